import { KIND } from "./characters.ts";
import { kindOf, SHAPE, type Tokens } from "./tokens.ts";

// What stands between a token and the one before it.

const GAP = SHAPE.afterSpace | SHAPE.afterJoiner;

/** Whether a token is one of these punctuation marks. */
export function isMark(tokens: Tokens, token: number, marks: string): boolean {
  return kindOf(tokens, token) === KIND.punctuation && isAmong(tokens.folded[tokens.starts[token]], marks);
}

function isAmong(unit: number, marks: string): boolean {
  for (let at = 0; at < marks.length; at++) if (marks.charCodeAt(at) === unit) return true;
  return false;
}

/** Nothing stands between a token and the one before it. */
export function touches(tokens: Tokens, token: number): boolean {
  return token < tokens.count && (tokens.shapes[token] & GAP) === 0;
}

/** Only a hyphen or a name's dot stands between a token and the one before it. A dash parts words, and is neither. */
export function isJoined(tokens: Tokens, token: number): boolean {
  if (token >= tokens.count || (tokens.shapes[token] & GAP) !== SHAPE.afterJoiner) return false;
  const isDash =
    tokens.starts[token] - tokens.ends[token - 1] > 1 || tokens.folded[tokens.starts[token] - 1] === 0x2014;
  return !isDash;
}

/** Only white space stands between a token and the one before it. */
export function isSpaced(tokens: Tokens, token: number): boolean {
  return token < tokens.count && (tokens.shapes[token] & GAP) === SHAPE.afterSpace;
}
