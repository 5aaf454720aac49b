import { shortLived } from "../slab.ts";
import { KIND } from "./characters.ts";
import { isMark, isSpaced } from "./gaps.ts";
import { hasCapital } from "./letter-case.ts";
import { kindOf, SHAPE, type Tokens } from "./tokens.ts";
import { ROLE, type Words } from "./words.ts";

/** In tokens. */
const LONGEST_PLAIN_HEADING = 6;
const LEAST_HEADLINE_WORDS = 3;

/** A plain heading is a short line after an empty one, with no stop. In a headline, every word of substance has a capital. */
export const HEADING = { none: 0, plain: 1, headline: 2 } as const;

/** A text's lines. They are told from its prose alone, whatever its format. */
export interface Lines {
  /** For each token, its line. */
  numbers: Int32Array;
  /** The first token of each line, and one more entry past the last. */
  starts: number[];
  /** For each line, its `HEADING`. */
  headings: number[];
}

function isHeadline(tokens: Tokens, words: Words, start: number, end: number): boolean {
  let capitals = 0;
  for (let token = start; token < end; token++) {
    const kind = kindOf(tokens, token);
    if (hasCapital(tokens, token)) capitals++;
    else if (kind > KIND.number && kind < KIND.punctuation) return false;
    else if (kind === KIND.word && isSpaced(tokens, token) && words.roleOf(tokens, token) !== ROLE.functionWord)
      return false;
  }
  return capitals >= LEAST_HEADLINE_WORDS && !isMark(tokens, end - 1, ".");
}

function headingOf(tokens: Tokens, words: Words, start: number, end: number): number {
  if (isHeadline(tokens, words, start, end)) return HEADING.headline;
  const isShort = end > start && end - start <= LONGEST_PLAIN_HEADING;
  const standsApart = kindOf(tokens, start - 2) === KIND.lineBreak && kindOf(tokens, end - 1) !== KIND.punctuation;
  return isShort && standsApart ? HEADING.plain : HEADING.none;
}

/** The first line break from `start` on, or the number of tokens. */
function endOfLine({ count, shapes }: Tokens, start: number): number {
  let end = start;
  while (end < count && (shapes[end] & SHAPE.kind) !== KIND.lineBreak) end++;
  return end;
}

export function linesOf(tokens: Tokens, words: Words): Lines {
  const numbers = shortLived.integers(tokens.count);
  const starts = [0];
  const headings: number[] = [];
  for (let line = 0; starts[line] <= tokens.count; line++) {
    const end = endOfLine(tokens, starts[line]);
    numbers.fill(line, starts[line], end + 1);
    headings.push(headingOf(tokens, words, starts[line], end));
    starts.push(end + 1);
  }
  return { numbers, starts, headings };
}

/** The `HEADING` of the line that a token is in. */
export function headingAt({ headings, numbers }: Lines, token: number): number {
  return headings[numbers[token]];
}
