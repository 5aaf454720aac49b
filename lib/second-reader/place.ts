import { lettersOf } from "../decisions/sentence.ts";
import type { Span } from "../documents/document.ts";
import { type Ranked, type TokenSpan, tokensOf } from "../link/job.ts";
import { wantsEveryMention } from "../link/select/bars.ts";
import { mentionsSpelt } from "../link/select/decision-matches.ts";
import { keyOfSpan, LinkSpace } from "../link/select/link-space.ts";
import { mentionsOfPhrase } from "../link/select/phrase-mentions.ts";
import { cutsKatakana } from "../link/select/whole-words.ts";
import type { Confirmed } from "./confirm.ts";
import { inPart, type Passage } from "./passages.ts";
import type { Proposal } from "./proposals.ts";

/** No name is longer, and a model that copies a whole sentence must not make a link of it. */
const LONGEST_PHRASE = 120;
const MARKED = /^(.*)\[\[(.+)\]\](.*)$/s;

/** One pair of an answer, with the part that it is about. */
export interface Choice {
  phrase: string;
  part: Passage[];
  /** Absent where the title could not be confirmed. The phrase is still a name, and no link goes inside it. */
  confirmed?: Confirmed;
}

export interface Placed {
  span: TokenSpan;
  source: Span;
  confirmed: Confirmed;
}

/** The mentions in its part that a choice may mean. A marked phrase means only those with the words around it. */
function mentionsOf(job: Ranked, { phrase: given, part }: Choice): { spans: TokenSpan[]; isMarked: boolean } {
  const [marked, before = "", phrase = given, after = ""] = MARKED.exec(given) ?? [];
  if (given.length > 2 * LONGEST_PHRASE || phrase.length > LONGEST_PHRASE) return { spans: [], isMarked: false };
  const { text } = job.document;
  const isMarkedOne = ({ start, end }: Span): boolean =>
    lettersOf(text.slice(Math.max(0, start - 2 * before.length), start)).endsWith(lettersOf(before)) &&
    lettersOf(text.slice(end, end + 2 * after.length)).startsWith(lettersOf(after));
  const mentions = inPart(mentionsOfPhrase(job, phrase).all, part).filter((one) => !marked || isMarkedOne(one));
  const spelt = mentionsSpelt(job, phrase.trim(), mentions);
  // Models change a phrase's case or width, but only where the text has no exact mention may another stand in.
  const others = mentions.map(({ span }) => span).filter((span) => !cutsKatakana(tokensOf(job), span));
  return { spans: spelt.length > 0 ? spelt : others, isMarked: marked !== undefined };
}

/** Tells whether a span overlaps a longer one of these. */
function insideTest(job: Ranked, spans: TokenSpan[]): (span: TokenSpan) => boolean {
  const longest = new Uint8Array(tokensOf(job).count);
  for (const [first, last] of spans) {
    for (let token = first; token <= last; token++) longest[token] = Math.max(longest[token], last - first + 1);
  }
  return ([first, last]) => Math.max(longest[first], longest[last]) > last - first + 1;
}

/**
 * Finds each confirmed choice a mention that can take a link: the one that was proposed, or else the first that is no
 * piece of a longer name. Where a concept may be linked again, it gets one in each section, or all of them.
 */
export function place(job: Ranked, choices: Choice[], proposals: Proposal[], taken: TokenSpan[]): Placed[] {
  const space = new LinkSpace(job);
  for (const span of taken) space.take(span);
  const found = choices.map((choice) => ({ ...choice, ...mentionsOf(job, choice) }));
  const proposed = new Set(proposals.map(({ span }) => keyOfSpan(span)));
  const isInChoice = insideTest(
    job,
    found.flatMap(({ spans }) => spans),
  );
  const isInProposal = insideTest(
    job,
    [...new Set(proposals.map(({ phrase }) => phrase))].flatMap((phrase) => mentionsSpelt(job, phrase)),
  );
  const rank = (span: TokenSpan): number => (proposed.has(keyOfSpan(span)) ? 0 : isInProposal(span) ? 2 : 1);
  const isEveryMention = wantsEveryMention(job);

  const placed: Placed[] = [];
  for (const { spans, isMarked, confirmed } of found.sort((a, b) => Number(b.isMarked) - Number(a.isMarked))) {
    const sections = new Set<number>();
    for (const span of spans.filter((one) => isMarked || !isInChoice(one)).sort((a, b) => rank(a) - rank(b))) {
      const source = space.freeSpan(span);
      if (!confirmed || !source || (!isEveryMention && sections.has(space.sectionOf(span)))) continue;
      sections.add(space.sectionOf(span));
      space.take(span);
      placed.push({ span, source, confirmed });
    }
  }
  return placed;
}
