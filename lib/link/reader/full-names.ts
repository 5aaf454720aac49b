import { isJoined } from "../../text/gaps.ts";
import { hasCapital } from "../../text/letter-case.ts";
import { nextWithShape, SHAPE, type Tokens } from "../../text/tokens.ts";
import { ROLE, type Words } from "../../text/words.ts";
import type { Anchor, Anchored } from "../job.ts";
import type { CasedNames } from "./cased-names.ts";

/** A name as the document writes it, without the honorifics and offices before it. */
export interface Name {
  first: number;
  last: number;
  /** Where those start, if it has any. */
  start: number;
  /** The longest mention that holds its last word, or -1. */
  mention: number;
}

/** A name of several words that shorter ones may stand for. It has no anchor where the index does not know it. */
export interface FullName {
  anchor: Anchor | undefined;
  hasRole: boolean;
}

const LEAST_INITIALS = 2;

/** The runs of words with capitals, outside headlines. */
export function findNames({ mentions }: Anchored, cased: CasedNames): Name[] {
  const { tokens, words } = cased;
  const names: Name[] = [];
  let next = 0;
  let furthest = -1;
  const nextCapital = (from: number): number => nextWithShape(tokens, SHAPE.capital, from);
  for (let first = nextCapital(0); first < tokens.count; first = nextCapital(first + 1)) {
    if (!cased.isNameWord(first) || cased.isInHeadline(first)) continue;
    let last = first;
    for (let word = first + 1; word <= last + 2; word++) {
      const isParticle = word === last + 2 && words.isIn("connectives", tokens, last + 1) && isJoined(tokens, word);
      if (cased.isNameWord(word) && (isParticle || cased.wordBefore(word) === last)) last = word;
    }
    for (; next < mentions.first.length && mentions.first[next] <= last; next++)
      if (furthest < 0 || mentions.last[next] > mentions.last[furthest]) furthest = next;
    const before = cased.wordBefore(first);
    const start = words.roleOf(tokens, before) >= ROLE.honorific ? before : first;
    names.push({ first, last, start, mention: furthest >= 0 && mentions.last[furthest] >= last ? furthest : -1 });
    first = last;
  }
  return names;
}

function isOneWord(tokens: Tokens, { first, last }: Name): boolean {
  for (let token = first + 1; token <= last; token++) if (!isJoined(tokens, token)) return false;
  return true;
}

function initialsOf(tokens: Tokens, first: number, last: number): string {
  let initials = "";
  for (let token = first; token <= last; token++) {
    if (hasCapital(tokens, token)) initials += String.fromCharCode(tokens.folded[tokens.starts[token]]);
  }
  return initials;
}

/** The full names of a document, by each way of shortening them. The one that was added last wins. */
export class FullNames {
  private readonly job: Anchored;
  private readonly tokens: Tokens;
  private readonly words: Words;
  private readonly byLastWord = new Map<number, FullName>();
  private readonly byFirstWord = new Map<number, FullName>();
  private readonly byInitials = new Map<string, FullName>();

  constructor(job: Anchored, { tokens, words }: CasedNames) {
    this.job = job;
    this.tokens = tokens;
    this.words = words;
  }

  /** Whether a name has several words, counting those of a known name that it ends. */
  isFull(name: Name): boolean {
    if (!isOneWord(this.tokens, name)) return true;
    if (name.mention < 0) return false;
    const { mentions, anchors } = this.job;
    const first = mentions.first[name.mention];
    // "Premier League" is a name of its own, and no league with an office.
    const isLinkedWithOffice =
      this.words.roleOf(this.tokens, name.start) === ROLE.office &&
      (anchors[mentions.anchor[name.mention]]?.record.links ?? 0) > 0;
    return first < name.start || (first < name.first && isLinkedWithOffice);
  }

  add(name: Name): void {
    const { tokens, job } = this;
    const { mention } = name;
    const isKnown = mention >= 0 && job.mentions.last[mention] > job.mentions.first[mention];
    const anchor = isKnown ? job.anchors[job.mentions.anchor[mention]] : undefined;
    const full = { anchor, hasRole: name.start < name.first };
    const first = anchor ? job.mentions.first[mention] : name.first;
    const last = anchor ? job.mentions.last[mention] : name.last;
    // Where every noun has a capital, a run of them is a name only if the index knows it.
    if (!anchor && this.words.rules.capitalisesNouns) return;
    const initials = initialsOf(tokens, first, last);
    if (initials.length >= LEAST_INITIALS) this.byInitials.set(initials, full);
    // "Michigan" is not short for "University of Michigan".
    if (isOneWord(tokens, name)) return;
    if (last === name.last && !this.words.isIn("qualifiers", tokens, first))
      this.byLastWord.set(tokens.lowHashes[last], full);
    this.byFirstWord.set(tokens.lowHashes[first], full);
  }

  /** The full name that a name of one word may be short for, and by which of its parts. */
  find({ first, last }: Name): { full: FullName; by: "initials" | "last word" | "first word" } | undefined {
    const { shapes, starts, ends, lowHashes } = this.tokens;
    const spelt =
      shapes[last] & SHAPE.innerCapital &&
      this.byInitials.get(this.job.document.text.slice(starts[first], ends[last]).toLowerCase());
    if (spelt) return { full: spelt, by: "initials" };
    const ended = this.byLastWord.get(lowHashes[last]);
    if (ended) return { full: ended, by: "last word" };
    const begun = this.byFirstWord.get(lowHashes[last]);
    return begun && { full: begun, by: "first word" };
  }
}
