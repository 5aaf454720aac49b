import type { Document, Span } from "../documents/document.ts";
import { estimateTokens } from "./model.ts";

/** A question holds about this many tokens of text, so that it fits a small model together with its answer. */
const PART_TOKENS = 1600;
/** A longer paragraph is cut at a sentence, or failing that at a space. */
const LONGEST_PASSAGE = 1500;
const PASSAGE = new RegExp(
  String.raw`[^\n]{1,${LONGEST_PASSAGE}}(?![^\n])|[^\n]{200,${LONGEST_PASSAGE}}(?:[.!?] |[。！？])|[^\n]{200,${LONGEST_PASSAGE}} |[^\n]{1,${LONGEST_PASSAGE}}`,
  "gu",
);
/** Stands for what is not sent. */
const GAP = "…";
const WORDY = /[\p{L}\p{N}]/u;

/** A paragraph of the prose, or a piece of a long one. */
export interface Passage extends Span {
  /** What the model is sent of it. */
  text: string;
  /** Whether a link can go anywhere in it. A heading, for one, is only context. */
  isOpen: boolean;
}

/**
 * For each character, how many closed regions hold it, and how many of those are more than a heading or a link's label.
 * Each of these two is closed once, so any further closing means code, an address or a passage where linking is off.
 */
function closings({ text, regions }: Document): { closed: Int32Array; withheld: Int32Array } {
  const [closed, withheld] = [new Int32Array(text.length + 1), new Int32Array(text.length + 1)];
  const add = (counts: Int32Array, { start, end }: Span, step: number): void => {
    counts[start] += step;
    counts[end] -= step;
  };
  for (const region of regions) {
    if (region.kind === "closed") for (const counts of [closed, withheld]) add(counts, region, 1);
    if (region.kind === "heading" || region.kind === "label") add(withheld, region, -1);
  }
  for (let at = 1; at < text.length; at++) {
    closed[at] += closed[at - 1];
    withheld[at] += withheld[at - 1];
  }
  return { closed, withheld };
}

/** The prose that a model may read, in order. */
export function passagesOf(document: Document): Passage[] {
  const { closed, withheld } = closings(document);
  const where = (counts: Int32Array, start: number, end: number, gap: string): string => {
    let text = "";
    for (let from = start, to = start; from < end; from = to) {
      while (to < end && counts[to] > 0 === counts[from] > 0) to++;
      text += counts[from] > 0 ? gap : document.text.slice(from, to);
    }
    return text;
  };
  return [...document.text.matchAll(PASSAGE)].flatMap(({ index: start, 0: { length } }) => {
    const end = start + length;
    const text = where(withheld, start, end, GAP).trim();
    return WORDY.test(text) ? { start, end, text, isOpen: WORDY.test(where(closed, start, end, "")) } : [];
  });
}

/** Cuts passages into parts of about equal size, each of at most about `most` tokens. */
export function partsOf(passages: Passage[], most: number = PART_TOKENS): Passage[][] {
  const sizes = passages.map(({ text }) => estimateTokens(text));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const share = total / Math.ceil(total / most);
  const parts: Passage[][] = [];
  let before = 0;
  passages.forEach((passage, place) => {
    const part = Math.floor((before + sizes[place] / 2) / share);
    parts[part] ??= [];
    parts[part].push(passage);
    before += sizes[place];
  });
  return parts.filter((part) => part.some(({ isOpen }) => isOpen));
}

/** The place of the first of the sorted items that `isPast` holds for. */
function firstPast<Item>(items: Item[], isPast: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The place of the passage that holds an offset of the prose, or -1. */
export function passageAt(passages: Passage[], offset: number): number {
  const place = firstPast(passages, ({ end }) => end > offset);
  return passages[place]?.start <= offset ? place : -1;
}

/** Those of the items, which are in reading order, that start in one of a part's passages. */
export function inPart<Item extends { start: number }>(items: Item[], part: Passage[]): Item[] {
  const from = (offset: number): number => firstPast(items, ({ start }) => start >= offset);
  return part.flatMap(({ start, end }) => items.slice(from(start), from(end)));
}
