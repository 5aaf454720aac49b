import type { Tokens } from "./tokens.ts";

/** Keys below this are concept ids. Every hashed key is at or above it, and below 2^53. */
export const FIRST_HASHED_KEY = 2 ** 32;

/** A phrase's hash grows a token at a time, in two 32-bit lanes, so no n-gram is ever a string. */
export function extendLow(low: number, token: number): number {
  const mixed = Math.imul(low ^ token, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

export function extendHigh(high: number, token: number): number {
  const mixed = Math.imul(high + token, 0xc2b2ae35);
  return mixed ^ (mixed >>> 13);
}

export function joinLanes(low: number, high: number): number {
  return (high >>> 11 || 1) * FIRST_HASHED_KEY + (low >>> 0);
}

export function hashText(text: string, seed = 0): number {
  let low = extendLow(seed, 0x811c9dc5);
  let high = extendHigh(seed, 0x9e3779b1);
  for (let i = 0, { length } = text; i < length; i++) {
    low = extendLow(low, text.charCodeAt(i));
    high = extendHigh(high, text.charCodeAt(i));
  }
  return joinLanes(extendLow(low, text.length), extendHigh(high, text.length));
}

/** Both lanes start here, so that one spelling has another key in each language. */
export function seedOf(language: string): number {
  return hashText(language) | 0;
}

/** The key of the form of tokens `first` to `last`. */
export function formKey(tokens: Tokens, first: number, last: number, seed: number): number {
  let low = seed;
  let high = seed;
  for (let token = first; token <= last; token++) {
    low = extendLow(low, tokens.lowHashes[token]);
    high = extendHigh(high, tokens.highHashes[token]);
  }
  return joinLanes(low, high);
}
