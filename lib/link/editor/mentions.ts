import { keyphraseness } from "../../index/records.ts";
import { shortLived } from "../../slab.ts";
import { caseOf, LETTER_CASE } from "../../text/letter-case.ts";
import { HEADING, headingAt, type Lines, linesOf } from "../../text/lines.ts";
import { wordsOf } from "../../text/words.ts";
import { type Anchor, type Anchored, tokensOf } from "../job.ts";
import { findOverlaps, type Overlaps } from "../overlaps.ts";

export interface EditorAnchored extends Anchored {
  overlaps: Overlaps;
  lines: Lines;
  /** One for each anchor, in order. */
  uses: AnchorUse[];
}

/** How a document uses one anchor. */
export interface AnchorUse {
  anchor: Anchor;
  /** The mention that would carry its link, and that one's tokens. */
  lead: number;
  first: number;
  last: number;
  /** Of all its mentions. */
  firstToken: number;
  lastToken: number;
  /** Its mentions that no likelier anchor contains, and those of them in lower case and with a telling capital. */
  free: number;
  lower: number;
  capital: number;
}

function overlapsOf({ mentions, anchors }: Anchored): Overlaps {
  const strengths = shortLived.floats(mentions.first.length);
  for (let mention = 0; mention < strengths.length; mention++) {
    const anchor = anchors[mentions.anchor[mention]];
    if (anchor) strengths[mention] = keyphraseness(anchor.record);
  }
  return findOverlaps(mentions, strengths);
}

/** Sums up each anchor's mentions, and gives it the good ones first: those that are free and in no heading. */
export function withUses(job: Anchored): EditorAnchored {
  const overlaps = overlapsOf(job);
  const tokens = tokensOf(job);
  const lines = linesOf(tokens, wordsOf(job.language));
  const { first, last } = job.mentions;
  const uses: AnchorUse[] = [];
  const anchors = job.anchors.map((found) => {
    if (!found) return undefined;
    const { record, shortForms, isGiven } = found;
    const mentions = found.mentions.slice();
    const anchor = { record, mentions, shortForms, isGiven };
    const strength = keyphraseness(record);
    const firstToken = first[mentions[0]];
    const lastToken = first[mentions[mentions.length - 1]];
    let good = 0;
    let free = 0;
    let lower = 0;
    let capital = 0;
    for (let place = 0; place < mentions.length; place++) {
      const mention = mentions[place];
      if (overlaps.outer[mention] > Math.min(0.2, 0.7 * strength)) continue;
      const letterCase = caseOf(tokens, first[mention]);
      free++;
      lower += +(letterCase === LETTER_CASE.lower);
      capital += +(letterCase === LETTER_CASE.capital);
      if (headingAt(lines, first[mention]) !== HEADING.none) continue;
      mentions[place] = mentions[good];
      mentions[good++] = mention;
    }
    const lead = mentions[0];
    uses.push({ anchor, lead, first: first[lead], last: last[lead], firstToken, lastToken, free, lower, capital });
    return anchor;
  });
  return { ...job, anchors, overlaps, lines, uses };
}
