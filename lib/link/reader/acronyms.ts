import { KIND } from "../../text/characters.ts";
import { formOf } from "../../text/fold.ts";
import { isMark } from "../../text/gaps.ts";
import { kindOf, nextWithShape, SHAPE, type Tokens } from "../../text/tokens.ts";
import type { TokenSpan } from "../job.ts";
import { isUnspaced } from "./unspaced-words.ts";

/** In letters. */
const LONGEST_ACRONYM = 8;
/** A long form in Han, kana or Hangul is looked for in this many characters. */
const LONGEST_UNSPACED_FORM = 16;
const QUOTES = "\"'「」";

/** The first token from `from` on that may be an acronym, or the number of tokens. */
export function nextAcronym(tokens: Tokens, from: number): number {
  return nextWithShape(tokens, SHAPE.innerCapital, from);
}

/** The form of a word in capitals, without the ending of its plural. Undefined for any other token. */
export function acronymAt(text: string, tokens: Tokens, token: number): string | undefined {
  if (kindOf(tokens, token) !== KIND.word || !(tokens.shapes[token] & SHAPE.innerCapital)) return undefined;
  const word = text.slice(tokens.starts[token], tokens.ends[token]).normalize("NFKC").replace(/s$/, "");
  const lowerCaseLetters = word.match(/\p{Ll}/gu)?.length ?? 0;
  return word.length <= LONGEST_ACRONYM && 2 * lowerCaseLetters < word.length ? word.toLowerCase() : undefined;
}

/**
 * Where in `words` the shortest stretch starts that ends with them and holds an acronym's letters in order, the first
 * at the start of a word (Schwartz and Hearst, 2003). -1 if there is none.
 */
function startOfLetters(acronym: string, words: string): number {
  let at = words.length;
  for (let letter = acronym.length - 1; letter >= 0 && at >= 0; letter--) {
    do at = at === 0 ? -1 : words.lastIndexOf(acronym[letter], at - 1);
    while (letter === 0 && at > 0 && words[at - 1] !== " ");
  }
  return at;
}

/** Whether an acronym could be made of these words, which are folded. */
export function abbreviates(acronym: string, words: string): boolean {
  return startOfLetters(acronym, words) >= 0;
}

function isInPhrase(tokens: Tokens, token: number): boolean {
  return kindOf(tokens, token) <= KIND.number || isMark(tokens, token, "&',");
}

/** The long form that ends at `last` and starts no earlier than `earliest`. */
function longFormOf(acronym: string, tokens: Tokens, earliest: number, last: number): TokenSpan | undefined {
  let first = last;
  if (isUnspaced(tokens, last)) {
    // Letters cannot be matched with another script's, so all the words before the bracket stand for it.
    while (first > earliest && last - first < LONGEST_UNSPACED_FORM && isUnspaced(tokens, first - 1)) first--;
    return [first, last];
  }
  const mostWords = Math.min(acronym.length + 5, 2 * acronym.length + 1);
  const initials: string[] = [];
  let shortest: TokenSpan | undefined;
  for (; first >= earliest && last - first < mostWords && isInPhrase(tokens, first); first--) {
    initials.unshift(formOf(tokens, first, first)[0]);
    if (first === last || initials[0] !== acronym[0]) continue;
    // A form whose words begin with the letters beats a shorter one that only holds them.
    if (abbreviates(acronym, initials.join(" "))) return [first, last];
    if (abbreviates(acronym, formOf(tokens, first, last))) shortest ??= [first, last];
  }
  return shortest;
}

/** The next token in one direction that is no quotation mark. */
function beside(tokens: Tokens, token: number, step: number): number {
  return isMark(tokens, token + step, QUOTES) ? token + 2 * step : token + step;
}

/** The long form that the brackets after an acronym hold, or open with. */
function longFormAfter(acronym: string, tokens: Tokens, open: number): TokenSpan | undefined {
  const first = beside(tokens, open, 1);
  for (let last = first; last - first < 2 * LONGEST_ACRONYM && isInPhrase(tokens, last); last++) {
    const next = beside(tokens, last, 1);
    const form = isMark(tokens, next, "),;:") && longFormOf(acronym, tokens, first, last);
    if (form && (isMark(tokens, next, ")") || (form[0] === first && !isUnspaced(tokens, last)))) return form;
  }
  return undefined;
}

/** The acronyms that a text defines, as in "long form (LF)" or "LF (long form)", each with its first long form. */
export function findDefinitions(text: string, tokens: Tokens): Map<string, TokenSpan> {
  const definitions = new Map<string, TokenSpan>();
  for (let token = nextAcronym(tokens, 0); token < tokens.count; token = nextAcronym(tokens, token + 1)) {
    const [before, after] = [beside(tokens, token, -1), beside(tokens, token, 1)];
    // After Han, kana or Hangul, where no letters can be matched, "(HTML/CSS)" is taken for a list.
    const ends = isUnspaced(tokens, before - 1) ? "),;、" : "),;、/";
    const isInside = isMark(tokens, before, "(") && isMark(tokens, after, ends);
    const acronym = (isInside || isMark(tokens, after, "(")) && acronymAt(text, tokens, token);
    if (!acronym || definitions.has(acronym)) continue;
    const form = isInside
      ? longFormOf(acronym, tokens, 0, beside(tokens, before, -1))
      : longFormAfter(acronym, tokens, after);
    if (form) definitions.set(acronym, form);
  }
  return definitions;
}
