import { shortLived } from "../slab.ts";
import { KIND } from "../text/characters.ts";
import { endsKoreanNoun, startsKoreanWord } from "../text/hangul.ts";
import { extendHigh, extendLow, FIRST_HASHED_KEY, joinLanes, seedOf } from "../text/hash.ts";
import { SHAPE, type Tokens } from "../text/tokens.ts";
import { KeyTable } from "./key-table.ts";

/**
 * Which phrases are anchors in one language: an open-addressed hash table that is used as read. A slot is
 *
 *   fingerprint (24 bits) | rarity (7 bits) | prefix (1 bit)
 *
 * With "new york times" as the only form, "new" and "new york" have the prefix bit and rarity 0, so a scan reads on
 * past them and stops at "new car". A false match costs one record read and nothing more.
 */
export type Spotter = Int32Array;

export const LONGEST_FORM = 32;
/** The entry of a phrase that only starts a longer form. */
export const PREFIX_ENTRY = 1;
const RARITY = 0xfe;
const LOAD = 0.7;
/** Below this keyphraseness are words like "the". A spotter has such a form only if it is a short name, and then as 0. */
export const LEAST_SPOTTED = 0.002;

/** The entry of a form: its keyphraseness in eighths of a halving. */
export function formEntry(keyphraseness: number): number {
  return Math.min(127, Math.max(1, 1 + Math.floor(-8 * Math.log2(keyphraseness)))) << 1;
}

const KEYPHRASENESSES = Float32Array.from({ length: 128 }, (_, rarity) => 2 ** ((1 - rarity) / 8));

/** The greatest keyphraseness that has this entry. */
export function entryKeyphraseness(entry: number): number {
  return KEYPHRASENESSES[entry >> 1];
}

export function spotterBytes(entries: number): number {
  return 4 * (Math.ceil(entries / LOAD) + 16);
}

export function emptySpotter(entries: number): Spotter {
  return new Int32Array(spotterBytes(entries) / 4);
}

function fingerprintOf(low: number, high21: number): number {
  return (high21 << 11) | ((low & 7) << 8);
}

function homeOf(spotter: Spotter, low: number): number {
  return ((low >>> 1) * (spotter.length / 0x80000000)) | 0;
}

/** The slot that has this fingerprint, or the empty one where it belongs. */
function probe(spotter: Spotter, low: number, fingerprint: number): number {
  let slot = homeOf(spotter, low);
  while (spotter[slot] !== 0 && (spotter[slot] & ~0xff) !== fingerprint) if (++slot === spotter.length) slot = 0;
  return slot;
}

export function addEntry(spotter: Spotter, key: number, entry: number): void {
  const fingerprint = fingerprintOf(key | 0, Math.floor(key / FIRST_HASHED_KEY));
  const slot = probe(spotter, key | 0, fingerprint);
  const old = spotter[slot];
  const rarity = Math.min(old & RARITY || 0x100, entry & RARITY || 0x100) & RARITY;
  spotter[slot] = fingerprint | rarity | ((old | entry) & PREFIX_ENTRY);
}

/** Whether a phrase is a form or the start of one. */
export function hasPhrase(spotter: Spotter, key: number): boolean {
  return spotter[probe(spotter, key | 0, fingerprintOf(key | 0, Math.floor(key / FIRST_HASHED_KEY)))] !== 0;
}

/** Calls `emit` with the key of each proper prefix of the form that `tokens` spell. */
export function forEachPrefix(tokens: Tokens, seed: number, emit: (key: number) => void): void {
  let low = seed;
  let high = seed;
  for (let token = 0; token < tokens.count - 1; token++) {
    low = extendLow(low, tokens.lowHashes[token]);
    high = extendHigh(high, tokens.highHashes[token]);
    emit(joinLanes(low, high));
  }
}

const PREFETCHED = 128;
/** Only written, so that the compiler cannot drop the reads that feed it. */
const sink = new Int32Array(1);

/**
 * Touches the slots of the next unigrams and bigrams. A scan branches on each slot and so waits for memory at each;
 * this loop has no such branch, so the processor fetches many at once.
 */
function prefetch(spotter: Spotter, { count, lowHashes }: Tokens, first: number, seed: number): void {
  let bits = 0;
  for (let token = first; token < Math.min(first + PREFETCHED, count - 1); token++) {
    const low = extendLow(seed, lowHashes[token]);
    bits ^= spotter[homeOf(spotter, low)] ^ spotter[homeOf(spotter, extendLow(low, lowHashes[token + 1]))];
  }
  sink[0] = bits;
}

/** Every mention of every form, ordered by first token and then by length. */
export interface Spots {
  /** The distinct forms' keys. */
  forms: KeyTable;
  /** For each mention: its form's number in `forms`, its first and last token, and its form's `formEntry`. */
  form: number[];
  first: number[];
  last: number[];
  entry: number[];
}

export function emptySpots(expectedForms: number): Spots {
  return { forms: new KeyTable(expectedForms + 1), form: [], first: [], last: [], entry: [] };
}

/** Mentions must be added in order. */
export function addMention(spots: Spots, key: number, first: number, last: number, entry = formEntry(1)): void {
  spots.form.push(spots.forms.add(key));
  spots.first.push(first);
  spots.last.push(last);
  spots.entry.push(entry);
}

/** Copies mentions from some spots to others, and looks each form up only once. */
class Copier {
  private readonly from: Spots;
  private readonly to: Spots;
  /** For each form of `from`, its number in `to` plus 1, or 0 until it has one. */
  private readonly numbers: Int32Array;

  constructor(from: Spots, to: Spots) {
    this.from = from;
    this.to = to;
    this.numbers = shortLived.integers(from.forms.size);
  }

  copy(mention: number): void {
    const { from, to, numbers } = this;
    const form = from.form[mention];
    if (numbers[form] === 0) numbers[form] = 1 + to.forms.add(from.forms.keyAt(form));
    to.form.push(numbers[form] - 1);
    to.first.push(from.first[mention]);
    to.last.push(from.last[mention]);
    to.entry.push(from.entry[mention]);
  }
}

/** The mentions that pass a test, and only their forms. */
export function someSpots(spots: Spots, isKept: (mention: number) => boolean): Spots {
  const kept = emptySpots(spots.forms.size);
  const copier = new Copier(spots, kept);
  for (let mention = 0; mention < spots.form.length; mention++) if (isKept(mention)) copier.copy(mention);
  return kept;
}

/** The mentions of both. Where both have one over the same tokens, that of `own` stays. */
export function mergeSpots(own: Spots, added: Spots): Spots {
  if (added.form.length === 0) return own;
  const merged = emptySpots(own.forms.size + added.forms.size);
  const fromOwn = new Copier(own, merged);
  const fromAdded = new Copier(added, merged);
  let next = 0;
  for (let mention = 0; mention < own.form.length; mention++) {
    for (; next < added.form.length; next++) {
      const lead = added.first[next] - own.first[mention] || added.last[next] - own.last[mention];
      if (lead > 0) break;
      if (lead < 0) fromAdded.copy(next);
    }
    fromOwn.copy(mention);
  }
  while (next < added.form.length) fromAdded.copy(next++);
  return merged;
}

export interface SpotOptions {
  /** The only tokens at which a mention may begin. */
  starts?: number[];
  /** A floor of its own for mentions that begin with a word in lower case. */
  lowerCaseFloor?: number;
  /** The same for those that begin in Han, kana or Hangul. */
  uncasedFloor?: number;
  /** Also finds the forms that are below every floor and are short names, unless they are in lower case. */
  withShortNames?: boolean;
}

/** Finds the n-grams that are in the lexicon (HITS 3.3), leaving out those whose keyphraseness is clearly below `floor`. */
export function spot(
  spotter: Spotter,
  tokens: Tokens,
  language: string,
  floor = LEAST_SPOTTED,
  { starts, lowerCaseFloor = floor, uncasedFloor = floor, withShortNames = false }: SpotOptions = {},
): Spots {
  const { count, lowHashes, highHashes, shapes } = tokens;
  const places = starts?.length ?? count;
  const spots = emptySpots(places >> 3);
  const seed = seedOf(language);
  // In an array, or V8 moves each logarithm into the loop.
  const rarests = [formEntry(lowerCaseFloor), formEntry(uncasedFloor), formEntry(floor)];
  for (let place = 0; place < places; place++) {
    const first = starts ? starts[place] : place;
    if (!starts && first % PREFETCHED === 0) prefetch(spotter, tokens, first, seed);
    if ((shapes[first] & SHAPE.kind) === KIND.hangul && !startsKoreanWord(tokens, first)) continue;
    const isLowerCase = (shapes[first] & (SHAPE.kind | SHAPE.capital | SHAPE.innerCapital)) === KIND.word;
    const rarest = rarests[isLowerCase ? 0 : (shapes[first] & SHAPE.kind) > KIND.number ? 1 : 2];
    const shortName = withShortNames && !isLowerCase ? RARITY : 0;
    let low = seed;
    let high = seed;
    for (let last = first; last < count; last++) {
      low = extendLow(low, lowHashes[last]);
      high = extendHigh(high, highHashes[last]);
      const entry = spotter[probe(spotter, low, fingerprintOf(low, high >>> 11 || 1))];
      const rarity = entry & RARITY;
      if (rarity !== 0 && (rarity <= rarest || rarity === shortName)) {
        if ((shapes[last] & SHAPE.kind) !== KIND.hangul || endsKoreanNoun(tokens, last)) {
          addMention(spots, joinLanes(low, high), first, last, rarity);
        }
      }
      if ((entry & PREFIX_ENTRY) === 0) break;
    }
  }
  return spots;
}
