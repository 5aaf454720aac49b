import { rulesOf } from "../languages/languages.ts";
import { shortLived } from "../slab.ts";
import { characterTable, describeCluster, KIND, TRAIT } from "./characters.ts";

/** The bits of a token's shape, above its `KIND`. */
export const SHAPE = { kind: 7, capital: 8, innerCapital: 16, afterSpace: 32, afterJoiner: 64 } as const;

/**
 * A text's tokens, as columns. A run of letters and digits is one token. So is each Han, kana or Hangul character,
 * punctuation mark and line break: unsegmented text needs no segmenter. Only the first `count` places are valid.
 */
export interface Tokens {
  count: number;
  /** UTF-16 offsets in the text as given. */
  starts: Int32Array;
  ends: Int32Array;
  shapes: Uint8Array;
  /** Two independent hashes of the folded token. */
  lowHashes: Int32Array;
  highHashes: Int32Array;
  /** The folded text, unit for unit, with 0 where a unit was absorbed by the one before it. */
  folded: Uint16Array;
}

/** Attached characters past this many are ignored, which keeps a flood of accents linear. */
const LONGEST_CLUSTER = 8;

function tokensOver(folded: Uint16Array, room: number): Tokens {
  return {
    count: 0,
    starts: shortLived.integers(room),
    ends: shortLived.integers(room),
    lowHashes: shortLived.integers(room),
    highHashes: shortLived.integers(room),
    folded,
    shapes: shortLived.bytes(room),
  };
}

/** Room for the tokens of any text of this length. */
export function allocateTokens(characters: number): Tokens {
  return tokensOver(shortLived.units(characters), characters);
}

let traits = new Uint8Array(1024);
/** The text's UTF-16 units. One copy of them all is quicker than asking a string for each. */
let units = new Uint16Array(1024);
let unitBytes = Buffer.from(units.buffer);

/** Tokenises into `reused` where it has room, which saves an allocation for each short text. */
export function tokenize(text: string, language: string, reused?: Tokens): Tokens {
  const roomy = reused && reused.starts.length >= text.length ? reused : undefined;
  const folded = roomy?.folded ?? shortLived.units(text.length);
  if (traits.length < text.length) {
    traits = new Uint8Array(text.length);
    units = new Uint16Array(text.length);
    unitBytes = Buffer.from(units.buffer);
  }
  unitBytes.write(text, "utf16le");
  foldCharacters(text, rulesOf(language).hasTwoScripts === true, folded);
  const tokens = roomy ?? tokensOver(folded, Math.min(text.length, 2 * countBreaks(traits, text.length) + 1));
  tokens.count = splitTokens(text.length, traits, tokens);
  return tokens;
}

/** Folds the characters from `start` on that the table knows and that stand alone. Gives the place of the first other. */
function foldPlain(
  table: Int32Array,
  source: Uint16Array,
  start: number,
  end: number,
  folded: Uint16Array,
  kinds: Uint8Array,
): number {
  let at = start;
  for (; at < end; at++) {
    const entry = table[source[at]];
    kinds[at] = entry;
    folded[at] = entry >>> 16 || source[at];
    if (entry === 0 || (entry & TRAIT.kind) === KIND.attached) break;
  }
  return at;
}

function foldCharacters(text: string, chinese: boolean, folded: Uint16Array): void {
  const table = characterTable(chinese);
  const { length } = text;
  let base = 0;
  for (let start = 0; start < length; ) {
    const at = foldPlain(table, units, start, length, folded, traits);
    if (at === length) return;
    if (at > start) base = at - 1;
    if (traits[at] === 0) {
      table[units[at]] = describeCluster(text[at], chinese);
      // Read it again, now that it is known.
      start = at;
      continue;
    }
    if (at > base && at - base < LONGEST_CLUSTER && (traits[base] & TRAIT.kind) < KIND.lineBreak) {
      const cluster = describeCluster(text.slice(base, at + 1), chinese);
      traits[base] = cluster;
      if (cluster >>> 16) folded.fill(0, base + 1, at + 1)[base] = cluster >>> 16;
    }
    start = at + 1;
  }
}

/** Counts the characters that are no letter or digit. Each is at most a token, and starts at most one more. */
function countBreaks(kinds: Uint8Array, length: number): number {
  let breaks = 0;
  for (let at = 0; at < length; at++) breaks += (KIND.number - (kinds[at] & TRAIT.kind)) >>> 31;
  return breaks;
}

/** Gives the number of tokens. V8 compiles the loop while it first runs, and would throw that away at a store after it. */
function splitTokens(length: number, kinds: Uint8Array, tokens: Tokens): number {
  const { starts, ends, shapes, lowHashes, highHashes, folded } = tokens;
  let count = 0;
  let gap: number = SHAPE.afterSpace;
  let i = 0;
  while (i < length) {
    const kind = kinds[i] & TRAIT.kind;
    // CRLF is one line break.
    if (kind >= KIND.space || (folded[i] === 0x0d && i + 1 < length && folded[i + 1] === 0x0a)) {
      gap |= kind === KIND.joiner ? SHAPE.afterJoiner : SHAPE.afterSpace;
      i++;
      continue;
    }
    let shape = kind | gap | (kinds[i] & TRAIT.upperCase ? SHAPE.capital : 0);
    let low = Math.imul(0x811c9dc5 ^ folded[i], 0x01000193);
    let high = Math.imul(folded[i] + 1, 0x9e3779b1);
    starts[count] = i++;
    const isRun = kind <= KIND.number;
    for (; i < length; i++) {
      const next = kinds[i] & TRAIT.kind;
      if (isRun && (next === KIND.word || next === KIND.number))
        shape |= kinds[i] & TRAIT.upperCase ? SHAPE.innerCapital : 0;
      else if (next !== KIND.attached || kind === KIND.lineBreak) break;
      else if (folded[i] === 0) continue;
      low = Math.imul(low ^ folded[i], 0x01000193);
      high = Math.imul(((high << 13) | (high >>> 19)) + folded[i], 0x9e3779b1);
    }
    ends[count] = i;
    shapes[count] = shape;
    lowHashes[count] = low;
    highHashes[count++] = high;
    gap = kind === KIND.lineBreak ? SHAPE.afterSpace : 0;
  }
  return count;
}

export function kindOf(tokens: Tokens, token: number): number {
  return token >= 0 && token < tokens.count ? tokens.shapes[token] & SHAPE.kind : KIND.lineBreak;
}

/**
 * The first token from `from` on that has any of these `SHAPE` bits, or the number of tokens. A search that goes through
 * this leaves the loop over all tokens to it, so that V8 does not take the caller for hot and compile all that it calls.
 */
export function nextWithShape({ count, shapes }: Tokens, bits: number, from: number): number {
  let token = from;
  while (token < count && (shapes[token] & bits) === 0) token++;
  return token;
}

/** Whether a token opens a line or follows the end of a sentence, where a capital says nothing. */
export function opensSentence(tokens: Tokens, token: number): boolean {
  const kind = kindOf(tokens, token - 1);
  if (kind !== KIND.punctuation) return kind === KIND.lineBreak;
  const mark = tokens.folded[tokens.starts[token - 1]];
  return mark === 0x2e || mark === 0x21 || mark === 0x3f || mark === 0x3002;
}

/** A token's hash, or 0 past either end of the text. */
export function hashAt(tokens: Tokens, token: number): number {
  return token >= 0 && token < tokens.count ? tokens.lowHashes[token] : 0;
}
