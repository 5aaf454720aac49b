// The reader's page bundles this file, so it imports nothing.

export const VERDICTS = ["approved", "rejected", "switched", "added"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The words by which a decision finds its mention again. */
export interface Quote {
  phrase: string;
  before: string;
  after: string;
  /** Where the document had the same sentence more than once: which of them this was, from 1, and how many there were. */
  repeat?: [turn: number, count: number];
  /** How much the likest other sentence with the phrase was like this one, from 0 to 1. */
  lookalike?: number;
}

/** What a reviewer decided about one link. It holds no offset and no id of an index, so it outlives both. */
export interface Decision extends Readonly<Partial<Quote>> {
  readonly document: string;
  readonly phrase: string;
  readonly verdict: Verdict;
  readonly title: string;
  readonly wikidata?: string;
  /** The concept's title in each language, as Wikipedia gave them. They serve where the index has none, or an older one. */
  readonly articles?: Readonly<Record<string, string>>;
  /** The language model that decided. Without one, a person did. */
  readonly model?: string;
  readonly note?: string;
}

/** Says which paragraphs of a document a model has read, so that it is not asked about them again. */
export interface Receipt {
  readonly document: string;
  readonly model: string;
  /** A short hash of each paragraph, with spaces between. */
  readonly read: string;
}

/** A line of a decisions file. */
export type Entry = Decision | Receipt;

export const isDecision = (entry: Entry): entry is Decision => !("read" in entry);

/** By document, the `read` of each of a model's receipts. */
export function receiptsIn(entries: readonly Entry[], model: string): Map<string, string> {
  return new Map(entries.flatMap((one) => (!isDecision(one) && one.model === model ? [[one.document, one.read]] : [])));
}

/** The `document` of a rejection or an approval that holds in every document. */
export const EVERYWHERE = "*";

/** Decisions to take out of a list, and decisions to put in. One that is put in replaces any on the same link. */
export interface DecisionChange<Kind extends Entry = Decision> {
  remove?: readonly Kind[];
  put?: readonly Kind[];
}

/** The rejection of a decision's concept in every document. */
export function rejectEverywhere({ phrase, title, wikidata, articles }: Decision): Decision {
  const concept = { title, ...(wikidata && { wikidata }), ...(articles && { articles }) };
  return { document: EVERYWHERE, phrase, verdict: "rejected", ...concept };
}

/** "Always": the approval of a decision's phrase in every document, wherever the linker reads it as that concept. */
export function approveAlways(decision: Decision): Decision {
  return { ...rejectEverywhere(decision), verdict: "approved" };
}

export const isAlways = ({ document, verdict }: Decision): boolean => document === EVERYWHERE && verdict === "approved";

/**
 * Two decisions with one key are about the same link. A file is kept in the order of its keys. A model's decision has
 * a key of its own, so it can never replace a person's.
 */
export function keyOfDecision(entry: Entry): string {
  if (!isDecision(entry)) return entry.document;
  const { document, phrase, title, wikidata, before = "", after = "", repeat, model } = entry;
  if (document === EVERYWHERE) return [document, wikidata ?? title, isAlways(entry) ? phrase : ""].join("\0");
  return [document, phrase, before, after, repeat?.[0] ?? "", model ? "model" : ""].join("\0");
}

/** The decisions after a change, with each new one in its place by key. The others keep their order. */
export function changeDecisions<Kind extends Entry>(
  decisions: readonly Kind[],
  { remove = [], put = [] }: DecisionChange<Kind>,
): Kind[] {
  const gone = new Set([...remove, ...put].map(keyOfDecision));
  const additions = [...new Map(put.map((decision) => [keyOfDecision(decision), decision]))].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  const changed: Kind[] = [];
  let next = 0;
  for (const decision of decisions) {
    const key = keyOfDecision(decision);
    while (next < additions.length && additions[next][0] <= key) changed.push(additions[next++][1]);
    if (!gone.has(key)) changed.push(decision);
  }
  return changed.concat(additions.slice(next).map(([, decision]) => decision));
}
