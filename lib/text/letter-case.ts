import { KIND } from "./characters.ts";
import { isMark, touches } from "./gaps.ts";
import { kindOf, opensSentence, SHAPE, type Tokens } from "./tokens.ts";

export const LETTER_CASE = { unknown: 0, lower: 1, capital: 2 } as const;

/** A text with fewer words than this may be all in one case by chance. */
const LEAST_WORDS_IN_ONE_CASE = 4;

export function hasCapital(tokens: Tokens, token: number): boolean {
  return kindOf(tokens, token) === KIND.word && (tokens.shapes[token] & (SHAPE.capital | SHAPE.innerCapital)) !== 0;
}

function hasInnerCapital(tokens: Tokens, token: number): boolean {
  return kindOf(tokens, token) === KIND.word && (tokens.shapes[token] & SHAPE.innerCapital) !== 0;
}

/** A word with capitals inside it, among words that have none. */
export function isAbbreviation(tokens: Tokens, token: number): boolean {
  return hasInnerCapital(tokens, token) && !hasInnerCapital(tokens, token - 1) && !hasInnerCapital(tokens, token + 1);
}

/** Whether any word would have a capital here: at the start of a sentence or a quotation, or after a colon. */
export function opensClause(tokens: Tokens, token: number): boolean {
  if (kindOf(tokens, token - 1) !== KIND.punctuation) return kindOf(tokens, token - 1) === KIND.lineBreak;
  if (isMark(tokens, token - 1, "\"'")) return touches(tokens, token) || opensSentence(tokens, token - 1);
  return opensSentence(tokens, token) || isMark(tokens, token - 1, ":");
}

/** What a token's first letter says of whether it is a name. */
export function caseOf(tokens: Tokens, token: number): number {
  const shape = tokens.shapes[token];
  if ((shape & SHAPE.kind) !== KIND.word) return LETTER_CASE.unknown;
  if ((shape & SHAPE.capital) === 0) return LETTER_CASE.lower;
  return shape & SHAPE.innerCapital || !opensClause(tokens, token) ? LETTER_CASE.capital : LETTER_CASE.unknown;
}

/** The share of a text's words that have a capital, or -1 if it has no words, and whether their case says anything. */
export function casingOf({ count, shapes }: Tokens): { capitals: number; hasCase: boolean } {
  let words = 0;
  let capitals = 0;
  for (let token = 0; token < count; token++) {
    words += (shapes[token] & SHAPE.kind) === KIND.word ? 1 : 0;
    capitals += shapes[token] & SHAPE.capital ? 1 : 0;
  }
  // Where all the words are in one case, it says nothing of which are names.
  const hasCase = capitals > 0 && (capitals < words || words < LEAST_WORDS_IN_ONE_CASE);
  return { capitals: words > 0 ? capitals / words : -1, hasCase };
}
