import { COPULA_BEFORE_BOUND_NOUN, NOUN_ENDING, WORD_ENDING } from "../languages/korean.ts";
import { KIND } from "./characters.ts";
import { formOf } from "./fold.ts";
import { touches } from "./gaps.ts";
import { formKey } from "./hash.ts";
import { kindOf, type Tokens } from "./tokens.ts";

const LONGEST_ENDING = 8;

function continuesWord(tokens: Tokens, token: number): boolean {
  return kindOf(tokens, token) === KIND.hangul && kindOf(tokens, token - 1) === KIND.hangul && touches(tokens, token);
}

const CLOSING_MARKS = Array.from(`)]"'」』》〉>%`, (mark) => mark.charCodeAt(0));

/** Hangul that touches a word in any script, or the bracket or quote that closes one, is that word's ending. */
export function startsKoreanWord(tokens: Tokens, token: number): boolean {
  if (!touches(tokens, token)) return true;
  if (kindOf(tokens, token - 1) !== KIND.punctuation) return false;
  return !(touches(tokens, token - 1) && CLOSING_MARKS.includes(tokens.folded[tokens.starts[token - 1]]));
}

/** A text has few distinct endings. Each has one of this many slots for its verdict, which the latest takes. */
const SLOTS = 1 << 12;

/** A test of whether the rest of a token's word matches a pattern. */
function restOfWordIs(ending: RegExp): (tokens: Tokens, token: number) => boolean {
  const keys = new Float64Array(SLOTS);
  const verdicts = new Uint8Array(SLOTS);
  return (tokens, token) => {
    let last = token;
    while (last - token < LONGEST_ENDING && continuesWord(tokens, last + 1)) last++;
    if (last === token) return true;
    const key = formKey(tokens, token + 1, last, 0);
    const slot = key & (SLOTS - 1);
    if (keys[slot] !== key) {
      keys[slot] = key;
      verdicts[slot] = +ending.test(formOf(tokens, token + 1, last));
    }
    return verdicts[slot] === 1;
  };
}

/** Whether a noun can end at `token`: the rest of its word is nothing but a suffix, particles and the copula. */
export const endsKoreanNoun: (tokens: Tokens, token: number) => boolean = restOfWordIs(NOUN_ENDING);

/** As `endsKoreanNoun`, but with no suffix that would make another word of the noun. */
export const endsKoreanWord: (tokens: Tokens, token: number) => boolean = restOfWordIs(WORD_ENDING);

/** Whether the syllable at `token`, which ends a word, is the copula, as the noun that follows it shows. */
export function endsWithCopula(tokens: Tokens, token: number): boolean {
  let last = token + 1;
  while (last - token < LONGEST_ENDING && continuesWord(tokens, last + 1)) last++;
  return COPULA_BEFORE_BOUND_NOUN.test(formOf(tokens, token, last));
}
