import type { Span } from "../documents/document.ts";

// A decision keeps the prose around its phrase. This file cuts that prose out, and says how alike two such quotes are.
// Only letters and digits are compared, because a site generator changes quotes, dashes and white space.

/** The prose on each side of a phrase. A line break ends a paragraph. */
export interface Surroundings {
  before: string;
  after: string;
}

/** A quote reaches this many characters past its sentence, which tells equal sentences apart. No side is cut shorter. */
const MARGIN = 24;
/** The most characters of its sentence that a quote keeps on each side. */
const REACH = 120;
/** Two sentences that share less than this are not one sentence before and after an edit. */
export const LEAST_LIKENESS = 0.45;
/** An edited sentence must be this much more like a quote than any other sentence is, or was. */
export const CLEAR_LEAD = 0.1;
/** The most that an edited sentence gets, so that it never ties with an unedited one. */
const EDITED = 0.9;
/** For a quote that stands whole in a longer sentence, as one typed by hand does. */
const CONTAINED = 0.95;
/** So many letters of a neighbour know it again. */
const NEIGHBOUR_LETTERS = 8;
/** The neighbouring sentences' share of a score. */
const NEIGHBOURS_SHARE = 0.2;

/** A full stop ends no sentence after an initial or a short title, as in "Mr.", nor before a small letter. */
const SENTENCE_END = /\n|[。！？]|(?<!(?<![\p{L}\p{N}])\p{Lu}\p{Ll}?)[.!?…]["'”’)\]]* (?!\p{Ll})/gu;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const WORD = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, "gu");
const IRREGULAR_SPACE = /\s{2,}|[^\S \n]/g;
const HIRAGANA = /^\p{sc=Hiragana}+$/u;

export const lettersOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "");

export const singleSpaced = (text: string): string =>
  text.replace(IRREGULAR_SPACE, (run) => (run.includes("\n") ? "\n" : " "));

/** Where the phrase's own sentence starts in the prose before it, or undefined if that prose has no end of a sentence. */
function sentenceStart(before: string): number | undefined {
  const last = [...before.matchAll(SENTENCE_END)].at(-1);
  return last && last.index + last[0].length;
}

function sentenceEnd(after: string): number | undefined {
  const end = after.search(SENTENCE_END);
  return end < 0 ? undefined : end;
}

/** The sentence around a span of prose, and a margin. Wrapping the lines anew does not change it. */
export function surroundingsAt(text: string, { start, end }: Span): Surroundings {
  // The slices are longer than needed, since runs of spaces shrink.
  const before = singleSpaced(text.slice(Math.max(0, start - 2 * REACH), start)).trimStart();
  const after = singleSpaced(text.slice(end, end + 2 * REACH)).trimEnd();
  const left = Math.min(REACH, before.length - (sentenceStart(before) ?? 0));
  const right = Math.min(REACH, sentenceEnd(after) ?? after.length);
  return {
    before: before.slice(-left - MARGIN).replace(/^\p{Cs}/u, ""),
    after: after.slice(0, right + MARGIN).replace(/\p{Cs}$/u, ""),
  };
}

/** The sentence around a span of prose, as a person is shown it. An ellipsis marks where a long one is cut. */
export function sentenceAt(text: string, span: Span): Surroundings {
  const { before, after } = surroundingsAt(text, span);
  const [start, end] = [sentenceStart(before), sentenceEnd(after)];
  const stop = /^[^\p{L}\p{N}\s]*/u.exec(after.slice(end ?? after.length))?.[0] ?? "";
  return {
    before: start === undefined && before.length > REACH ? before.replace(/^(?:\S{0,20} )?/, "…") : before.slice(start),
    after:
      end === undefined && after.length > REACH ? after.replace(/(?: \S{0,20})?$/, "…") : after.slice(0, end) + stop,
  };
}

/**
 * The words of a text, each with how much it tells. Short words are the common ones in any language, so they count
 * least. A script without spaces is taken two characters at a time.
 */
export function weighWords(text: string): Map<string, number> {
  const words = new Map<string, number>();
  for (const [word, unspaced] of text.normalize("NFKC").toLowerCase().matchAll(WORD)) {
    if (!unspaced) words.set(word, /\d/.test(word) ? 1 : Math.min(1, (word.length / 5) ** 2));
    for (let at = 0; unspaced && at < Math.max(1, word.length - 1); at++) {
      const pair = word.slice(at, at + 2);
      words.set(pair, HIRAGANA.test(pair) ? 0.2 : 0.5);
    }
  }
  return words;
}

function weightOf(words: Map<string, number>, among: Map<string, number> = words): number {
  let total = 0;
  for (const [word, weight] of words) if (among.has(word)) total += weight;
  return total;
}

const rounded = (share: number): number => Math.round(100 * share) / 100;

/** One side of a quote. */
interface Side {
  /** The part in the phrase's own sentence. */
  own: string;
  /** The letters of that part, and of the whole side. */
  ownLetters: string;
  letters: string;
  /** The sentence goes on past the quote. */
  isCut: boolean;
}

function sideOf(whole: string, own: string): Side {
  const isCut = own === whole && whole.length >= MARGIN;
  return { own, ownLetters: lettersOf(own), letters: lettersOf(whole), isCut };
}

/** A quote, taken apart once so that it can be compared with many. */
export class Sentence {
  readonly quote: Surroundings;
  private readonly left: Side;
  private readonly right: Side;
  private words?: Map<string, number>;

  constructor(quote: Surroundings) {
    const { before, after } = quote;
    this.quote = quote;
    this.left = sideOf(before, before.slice(sentenceStart(before) ?? 0));
    this.right = sideOf(after, after.slice(0, sentenceEnd(after)));
  }

  /** Equal sentences, with the phrase at the same place, have one key. */
  get key(): string {
    return `${this.left.ownLetters} ${this.right.ownLetters}`;
  }

  /** As `key`, for just the letters next to the phrase, which even the shortest quote has. */
  get nearKey(): string {
    return `${this.left.letters.slice(-MARGIN / 2)} ${this.right.letters.slice(0, MARGIN / 2)}`;
  }

  get opensWithPhrase(): boolean {
    return this.left.ownLetters === "";
  }

  /** The sentence's letters, with those of the phrase in their place. */
  lettersWith(phrase: string): string {
    return this.left.ownLetters + lettersOf(phrase) + this.right.ownLetters;
  }

  /**
   * Compares this quote with a mention in today's text. `likeness` is of the two sentences, from 0 to 1, and `score`
   * counts their neighbours too.
   */
  compare(mention: Sentence): { likeness: number; score: number; isEdited: boolean } {
    const { left, right } = this;
    const sameLeft = mention.left.letters.endsWith(left.letters);
    const sameRight = mention.right.letters.startsWith(right.letters);
    const isBare = left.ownLetters + right.ownLetters === "";
    const isEqual =
      (left.isCut ? mention.left.ownLetters.endsWith(left.ownLetters) : mention.left.ownLetters === left.ownLetters) &&
      (right.isCut
        ? mention.right.ownLetters.startsWith(right.ownLetters)
        : mention.right.ownLetters === right.ownLetters);
    const isContained = sameLeft && sameRight && left.letters + right.letters !== "";
    const neighbours =
      Number(left.isCut ? sameLeft : sameNeighbour(left, mention.left, marginBefore)) +
      Number(right.isCut ? sameRight : sameNeighbour(right, mention.right, marginAfter));
    // A cell or a list's item that is only the phrase has no sentence, so its neighbours must tell it.
    const isEdited = isBare ? !isEqual || neighbours < 2 : !isEqual && !isContained;
    let likeness = isEqual ? 1 : CONTAINED;
    if (isEdited) likeness = isBare ? this.nearnessTo(mention) : this.overlapWith(mention);
    const score = (1 - NEIGHBOURS_SHARE) * likeness + (NEIGHBOURS_SHARE * neighbours) / 2;
    return { likeness: rounded(likeness), score: rounded(score), isEdited };
  }

  /** A bare phrase is taken for a much edited sentence if what stood next to it on each side is still near. */
  private nearnessTo({ left, right }: Sentence): number {
    const before = lettersOf(this.quote.before.trim().split("\n").at(-1) ?? "").slice(-NEIGHBOUR_LETTERS);
    const after = lettersOf(this.quote.after.trim().split("\n")[0]).slice(0, NEIGHBOUR_LETTERS);
    return before + after !== "" && left.letters.includes(before) && right.letters.includes(after) ? LEAST_LIKENESS : 0;
  }

  /** Dice's coefficient of the sentences' words. The 1 in its divisor keeps a few short words from being a likeness. */
  private overlapWith(mention: Sentence): number {
    const { left, right } = this;
    // A cut may have split a word.
    this.words ??= weighWords(
      `${left.isCut ? left.own.replace(/^\S{1,12} /, "") : left.own} ${right.isCut ? right.own.replace(/ \S{1,12}$/, "") : right.own}`,
    );
    // Where this quote is cut, only as much of the mention counts, though an edit may have pushed words further out.
    const within = (times: number): Map<string, number> => {
      const before = left.isCut ? mention.left.own.slice(-times * left.own.length) : mention.left.own;
      const after = right.isCut ? mention.right.own.slice(0, times * right.own.length) : mention.right.own;
      return weighWords(`${before} ${after}`);
    };
    const theirs = within(1);
    const shared = weightOf(this.words, left.isCut || right.isCut ? within(2) : theirs);
    return Math.min(EDITED, (2 * shared) / (weightOf(this.words) + Math.max(shared, weightOf(theirs)) + 1));
  }
}

/** The letters of the sentence before, nearest first. */
const marginBefore = ({ letters, ownLetters }: Side): string =>
  [...letters.slice(0, letters.length - ownLetters.length)].reverse().join("");

const marginAfter = ({ letters, ownLetters }: Side): string => letters.slice(ownLetters.length);

/** Margins differ in length with their punctuation. An empty one is the document's edge, and matches only that. */
function sameNeighbour(quoted: Side, found: Side, marginOf: (side: Side) => string): boolean {
  const [shorter, longer] = [marginOf(quoted), marginOf(found)].sort((a, b) => a.length - b.length);
  return shorter === "" ? longer === "" : longer.startsWith(shorter);
}
