import { isAlways } from "../decisions/change.ts";
import type { Decision, Quote } from "../decisions/decision.ts";
import type { Document, Span } from "../documents/document.ts";
import { sourceSpan } from "../documents/offsets.ts";
import { InputError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import type { LinkOptions } from "../link/options.ts";
import type { Linked } from "../link/pipeline.ts";
import type { Reading } from "../link/result.ts";
import { quoteAt, type Text } from "../link/select/phrase-mentions.ts";
import { tokenize } from "../text/tokens.ts";
import { readingOfDecision } from "./meanings.ts";

/** A phrase of a document: its span of the source, and the words by which a decision finds it again. */
export interface Place extends Span {
  quote: Quote;
}

/** A link, or a phrase whose link was rejected, as the page shows it. */
export interface Mark extends Place {
  reading: Reading;
  alternatives: Reading[];
  /** The titles of the document's other concepts that are most related to this one. */
  support: string[];
  isFromGlossary: boolean;
  /** A person's decision on it, or else a model's. */
  decision?: Decision;
  /** The decision that approves its phrase and concept in every document. */
  always?: Decision;
  /** On a site, with a model's decision: whether the linker would have done otherwise. */
  isDisputed?: boolean;
}

function placeOf(text: Text, { start, end }: Span): Place {
  return { start, end, quote: quoteAt(text, { start, end }) };
}

/** A document's links and rejections, in reading order. */
export async function marksOf(index: Index, { document, result }: Linked, options: LinkOptions): Promise<Mark[]> {
  const { language, links, decisions = [] } = result;
  const obeyed = decisions.flatMap(({ decision, start, end, stale }) =>
    start === undefined || end === undefined || stale ? [] : [{ decision, start, end }],
  );
  const byStart = (passes: (decision: Decision) => boolean): Map<number, Decision> =>
    new Map(obeyed.flatMap(({ decision, start }) => (passes(decision) ? [[start, decision]] : [])));
  const linkers = byStart((decision) => decision.verdict !== "rejected" && !isAlways(decision));
  const always = byStart(isAlways);
  const marks = links.map(
    ({ start, end, score, probability, concept, targets, alternatives, explanation, verdict, model }): Mark => ({
      ...placeOf({ document, language }, { start, end }),
      // A decision makes its link certain, which is no measure of how sure a model was.
      reading: { score, probability: model ? undefined : probability, concept, targets },
      alternatives,
      support: explanation?.support.map(({ title }) => title) ?? [],
      isFromGlossary: verdict !== undefined && !linkers.has(start) && !always.has(start),
      decision: linkers.get(start),
      always: always.get(start),
    }),
  );
  for (const { decision, ...span } of obeyed.filter(({ decision }) => decision.verdict === "rejected")) {
    const reading = await readingOfDecision(index, decision, { language, options });
    if (reading)
      marks.push({
        ...placeOf({ document, language }, span),
        reading,
        alternatives: [],
        support: [],
        isFromGlossary: false,
        decision,
      });
  }
  return withoutOverlaps(marks.sort((a, b) => a.start - b.start));
}

/** Links never overlap each other, but one may hold a rejected phrase. The link is then the one to show. */
function withoutOverlaps(sorted: Mark[]): Mark[] {
  const kept: Mark[] = [];
  for (const mark of sorted) {
    if (mark.start >= (kept.at(-1)?.end ?? 0)) kept.push(mark);
    else if (mark.decision?.verdict !== "rejected") kept[kept.length - 1] = mark;
  }
  return kept;
}

/**
 * Where a phrase that the reviewer chose can take a link. One that was selected at the prose offset `at` is widened
 * to whole words. One that was typed is looked for as whole words.
 */
export function findPlace(document: Document, language: string, phrase: string, at?: number): Place {
  const { text } = document;
  const { starts, ends, count } = tokenize(text, language);
  const [wordStarts, wordEnds] = [starts.subarray(0, count), ends.subarray(0, count)];
  if (at !== undefined && text.startsWith(phrase, at)) {
    const start = wordStarts[wordEnds.findIndex((end) => end > at)];
    const end = wordEnds[wordStarts.findLastIndex((start) => start < at + phrase.length)];
    const span = start < end && sourceSpan(document, start, end);
    if (span) return placeOf({ document, language }, span);
  } else {
    const [opens, closes] = [new Set(wordStarts), new Set(wordEnds)];
    const pattern = new RegExp(
      phrase.replace(/[^\p{L}\p{N}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`),
      "giu",
    );
    const mentions = [...text.matchAll(pattern)]
      .map(({ index, 0: found }) => ({ start: index, end: index + found.length }))
      .filter(({ start, end }) => opens.has(start) && closes.has(end));
    if (mentions.length === 0) throw new InputError(`The text has no “${phrase}”.`);
    for (const { start, end } of mentions) {
      const span = sourceSpan(document, start, end);
      if (span) return placeOf({ document, language }, span);
    }
  }
  throw new InputError(
    `“${phrase}” cannot take a link: it crosses markup, or is in a heading, code or another link. Choose other words.`,
  );
}
