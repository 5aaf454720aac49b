import { createHash } from "node:crypto";
import { singleSpaced } from "../decisions/sentence.ts";
import type { Request } from "../link/job.ts";
import { styleOf } from "../link/methods.ts";
import { neverLinkOf } from "../link/never-link.ts";
import type { Passage } from "./passages.ts";

/** A cell, a list's item or a heading is shorter than this, and has no end of a sentence. */
const LONGEST_FRAGMENT = 80;
/** A changed one is asked about with at most this many of the others on each side. */
const FRAGMENTS_AROUND = 30;

const isFragment = (passage: Passage | undefined): boolean =>
  passage !== undefined && passage.text.length < LONGEST_FRAGMENT && !/[.!?。！？]\P{L}*$/u.test(passage.text);

/** Writes and reads the `read` of one document's receipt. */
export class Receipts {
  private readonly salt: string;

  /** A passage counts as read only under the options that shape the question, and the same means of confirming titles. */
  constructor(request: Request, isLive: boolean) {
    const { to, dates, repeatPerSection } = request.options;
    // Only Wikipedia can say whether an article that the index lacks is in a barred category, so a new one asks again.
    const barred = isLive ? neverLinkOf(request).categories.toSorted() : [];
    this.salt = JSON.stringify([to.toSorted(), styleOf(request), dates, repeatPerSection, isLive, ...barred]);
  }

  of(passages: Passage[]): string {
    return [...new Set(passages.map((passage) => this.hashOf(passage)))].join(" ");
  }

  unread(passages: Passage[], read: string): Set<Passage> {
    const hashes = new Set(read.split(" "));
    return new Set(passages.filter((passage) => !hashes.has(this.hashOf(passage))));
  }

  private hashOf({ text }: Passage): string {
    return createHash("sha256")
      .update(this.salt + singleSpaced(text))
      .digest("base64url")
      .slice(0, 8);
  }
}

/** Adds the rest of its table or list, and their heading, to each fragment, which alone would mean nothing. */
export function withWholeTables(passages: Passage[], some: Set<Passage>): Set<Passage> {
  const wider = new Set(some);
  passages.forEach((passage, place) => {
    if (!some.has(passage) || !passage.isOpen || !isFragment(passage)) return;
    for (const step of [-1, 1]) {
      for (let far = 1; far <= FRAGMENTS_AROUND && isFragment(passages[place + far * step]); far++) {
        wider.add(passages[place + far * step]);
      }
    }
  });
  return wider;
}
