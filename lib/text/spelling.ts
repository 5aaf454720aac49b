import { shortLived } from "../slab.ts";
import { SHAPE, type Tokens } from "./tokens.ts";

/** Typographic quotes and spaces spell a phrase as the plain ones do. */
function plainUnit(unit: number): number {
  if (unit < 0xa0) return unit;
  if (unit === 0x2018 || unit === 0x2019 || unit === 0x2bc) return 0x27;
  if (unit === 0x201c || unit === 0x201d) return 0x22;
  return unit === 0xa0 || unit === 0x2009 || unit === 0x202f ? 0x20 : unit;
}

/**
 * A 15-bit hash, never 0, of exactly how a phrase is written, but for the case of its first letter. Folding makes
 * "The Who" and "the who" one form; this tells which of them a mention and a title are. Width, composition and
 * Chinese script still make no difference.
 */
export function spellingOf(text: string, start = 0, end = text.length, isComposed = false): number {
  let hash = 0;
  for (let at = start; at < end; at++) {
    const unit = plainUnit(text.charCodeAt(at));
    if (!isComposed && ((unit >= 0x300 && unit < 0x370) || unit >= 0xff00)) {
      const composed = text.slice(start, end).normalize("NFKC");
      return spellingOf(composed, 0, composed.length, true);
    }
    // Cased alphabets and dashes.
    if (unit < 0x530 || (unit >= 0x2010 && unit <= 0x2015))
      hash = Math.imul(hash, 0x01000193) ^ (at === start ? unit | 0x20 : unit);
  }
  return Math.imul(hash, 0x9e3779b1) >>> 17 || 1;
}

/** A 15-bit hash, never 0, of a token's `lowHashes` entry. */
export function wordCode(lowHash: number): number {
  return Math.imul(lowHash, 0x9e3779b1) >>> 17 || 1;
}

/** Longer words in capitals are a dateline or emphasis, and shorter ones an abbreviation. */
const LONGEST_ABBREVIATION = 4;

/** 1 if tokens `first` to `last` have this `spellingOf`, and 0 if not. -1 if it is unknown or they are all capitals. */
export function isSpeltAs(spelling: number, text: string, tokens: Tokens, first: number, last: number): number {
  if (spelling === 0) return -1;
  const start = tokens.starts[first];
  const end = tokens.ends[last];
  if (spelling === spellingOf(text, start, end)) return 1;
  const isShouted = tokens.shapes[last] & SHAPE.innerCapital && end - start > LONGEST_ABBREVIATION;
  return isShouted ? -1 : 0;
}

const NEAR = 8;

/** Says whether a text has a word, and whether near a mention. */
export class WordFinder {
  private readonly tokens: Tokens;
  /** A bit for each `wordCode` in the text. */
  private readonly present = shortLived.bytes(1 << 12);

  constructor(tokens: Tokens) {
    this.tokens = tokens;
    const { count, lowHashes } = tokens;
    const { present } = this;
    for (let token = 0; token < count; token++) {
      const code = wordCode(lowHashes[token]);
      present[code >> 3] |= 1 << (code & 7);
    }
  }

  /** 2 where a word with this code is within a few tokens of a mention, 1 where it is anywhere in the text, else 0. */
  nearness(code: number, first: number, last: number): number {
    const { count, lowHashes } = this.tokens;
    if ((this.present[code >> 3] & (1 << (code & 7))) === 0) return 0;
    for (let token = Math.max(0, first - NEAR); token < Math.min(count, last + NEAR); token++) {
      if (wordCode(lowHashes[token]) === code) return 2;
    }
    return 1;
  }
}
