import { KIND } from "../../text/characters.ts";
import { isJoined, isMark, isSpaced, touches } from "../../text/gaps.ts";
import { casingOf, hasCapital, isAbbreviation, opensClause } from "../../text/letter-case.ts";
import { HEADING, headingAt, type Lines, linesOf } from "../../text/lines.ts";
import { kindOf, opensSentence, SHAPE, type Tokens } from "../../text/tokens.ts";
import { ROLE, type Words } from "../../text/words.ts";
import { CUE, cueOfRole } from "./cues.ts";

/** In letters: "Prof." is one, and "president." ends a sentence. */
const LONGEST_SHORTENED_HONORIFIC = 4;
const MOST_MARKS = 3;

/** The cues with a weaker one in place of `CUE.piece`, unless a hyphen binds the mention to its neighbour. */
function loosened(cues: number, isBound: boolean, weaker: number): number {
  return cues & CUE.piece && !isBound ? (cues ^ CUE.piece) | weaker : cues;
}

/** Reads the bounds of names from their capitals, in Latin, Cyrillic and other scripts that have them. */
export class CasedNames {
  readonly tokens: Tokens;
  readonly words: Words;
  readonly lines: Lines;
  private readonly hasCase: boolean;
  private lowerCaseWords: Set<number> | undefined = undefined;

  constructor(tokens: Tokens, words: Words) {
    this.tokens = tokens;
    this.words = words;
    this.lines = linesOf(tokens, words);
    // Among Han or Hangul, the few Latin words may well all be names, or none.
    this.hasCase = words.rules.lacksCapitals || casingOf(tokens).hasCase;
  }

  /** The `CUE` bits of a mention that starts with a word or a number. */
  cuesOf(first: number, last: number): number {
    const { tokens, words } = this;
    if (this.cutsWord(first, last)) return CUE.partOfWord;
    const around =
      (isSpaced(tokens, first) && this.isCommonWord(first - 1) ? CUE.afterWord : 0) |
      (isSpaced(tokens, last + 1) && this.isCommonWord(last + 1) ? CUE.beforeWord : 0);
    // "I have nothing" has no capital that a name would.
    const startsLower =
      !hasCapital(tokens, first) ||
      (first < last && kindOf(tokens, last) === KIND.word && words.roleOf(tokens, first) === ROLE.functionWord);
    if (startsLower && !hasCapital(tokens, last)) {
      const joined = isJoined(tokens, first) || isJoined(tokens, last + 1) ? CUE.piece : 0;
      const after = isSpaced(tokens, first) && words.isOfSubstance(tokens, first - 1) ? CUE.afterWord : 0;
      return around | after | joined | (this.hasCase ? CUE.lowerCase : 0);
    }
    if (this.namesNothing(first, last)) return CUE.namesNothing;
    const abbreviation = first === last && isAbbreviation(tokens, first) ? CUE.abbreviation : 0;
    const cues = around | abbreviation | this.cuesBefore(first, first === last) | this.cuesAfter(last);
    const isBound = isJoined(tokens, first) || isJoined(tokens, last + 1);
    // Here the neighbours would have their capitals anyway.
    if (words.rules.capitalisesNouns) return loosened(cues, isBound, 0) & ~(CUE.doubtful | CUE.runsOn);
    if (this.isInHeadline(first)) return loosened(cues, isBound, CUE.doubtful) & ~CUE.runsOn;
    const isTelling =
      !this.isOpening(first) || tokens.shapes[first] & SHAPE.innerCapital || (last > first && hasCapital(tokens, last));
    return (
      (abbreviation || last > first ? loosened(cues, isBound, CUE.nested) : cues) |
      (isTelling ? CUE.capital : CUE.opening)
    );
  }

  /** A word with a capital that is no honorific, office or function word, and so may be part of a name. */
  isNameWord(token: number): boolean {
    return hasCapital(this.tokens, token) && this.words.roleOf(this.tokens, token) === ROLE.other;
  }

  /** The word before a token, past the stop of "Mr." or of an initial. -1 where other punctuation parts them. */
  wordBefore(token: number): number {
    const { tokens } = this;
    if (kindOf(tokens, token - 1) === KIND.word)
      return isSpaced(tokens, token) || isJoined(tokens, token) ? token - 1 : -1;
    const word = token - 2;
    if (!isMark(tokens, token - 1, ".") || !hasCapital(tokens, word)) return -1;
    const length = tokens.ends[word] - tokens.starts[word];
    const isShortened = length <= LONGEST_SHORTENED_HONORIFIC && this.words.roleOf(tokens, word) >= ROLE.honorific;
    return length === 1 || isShortened ? word : -1;
  }

  isInHeadline(token: number): boolean {
    return headingAt(this.lines, token) === HEADING.headline;
  }

  /** Whether any word would have a capital here. */
  isOpening(token: number): boolean {
    let start = token;
    // A sentence may begin after a bracket that closes the one before, or inside marks of its own.
    while (token - start < MOST_MARKS && isMark(this.tokens, start - 1, ")]_*•\"'")) start--;
    return (opensClause(this.tokens, token) || opensSentence(this.tokens, start)) && this.wordBefore(token) < 0;
  }

  /** Whether the text has a word in lower case too. */
  isAlsoInLowerCase(token: number): boolean {
    const { tokens } = this;
    this.lowerCaseWords ??= new Set(
      tokens.lowHashes.subarray(0, tokens.count).filter((_, at) => !hasCapital(tokens, at)),
    );
    return this.lowerCaseWords.has(tokens.lowHashes[token]);
  }

  private isCommonWord(token: number): boolean {
    const { tokens, words } = this;
    return (
      kindOf(tokens, token) === KIND.word &&
      !hasCapital(tokens, token) &&
      words.roleOf(tokens, token) !== ROLE.functionWord
    );
  }

  /** "The", "Ms.", "H." and "Prime Minister" have capitals, and are no names. "US" and "The Who" are. */
  private namesNothing(first: number, last: number): boolean {
    const { tokens } = this;
    if (last === first + 1 && tokens.ends[last] - tokens.starts[first] === 2 && isMark(tokens, last, ".")) return true;
    let hasOffice = false;
    for (let token = first; token <= last; token++) {
      if (kindOf(tokens, token) === KIND.punctuation) continue;
      const role = this.words.roleOf(tokens, token);
      if (role === ROLE.other) return false;
      hasOffice ||= role !== ROLE.functionWord;
    }
    return hasOffice || first === last;
  }

  private isInnerApostrophe(mark: number): boolean {
    const { tokens } = this;
    return (
      isMark(tokens, mark, "'") &&
      touches(tokens, mark) &&
      touches(tokens, mark + 1) &&
      kindOf(tokens, mark - 1) === KIND.word &&
      kindOf(tokens, mark + 1) === KIND.word
    );
  }

  /** "Don" in "Don't", "Neill" in "O'Neill" and "Disney" in "Disney+". A possessive leaves its name whole. */
  private cutsWord(first: number, last: number): boolean {
    const { tokens } = this;
    if (this.isInnerApostrophe(first - 1) && (hasCapital(tokens, first - 2) || !hasCapital(tokens, first))) return true;
    if (isMark(tokens, last + 1, "+#")) return touches(tokens, last + 1) && hasCapital(tokens, last);
    if (!this.isInnerApostrophe(last + 1)) return this.isInnerApostrophe(last);
    return tokens.ends[last + 2] - tokens.starts[last + 2] > 1 || tokens.folded[tokens.starts[last + 2]] !== 0x73;
  }

  private cuesBefore(first: number, isOneWord: boolean): number {
    const { tokens, words } = this;
    if (!hasCapital(tokens, first)) return isJoined(tokens, first) ? CUE.piece : 0;
    if (isMark(tokens, first - 1, "&")) return this.isNameWord(first - 2) ? CUE.doubtful : 0;
    const before = this.wordBefore(first);
    if (before < 0) return 0;
    if (words.isIn("connectives", tokens, before)) {
      const head = this.wordBefore(before);
      if (isJoined(tokens, first)) return CUE.piece;
      if (!this.isNameWord(head)) return 0;
      // "Museum of Cleveland" is one name, and "Nick Rhodes of Duran Duran" is two.
      return this.isOpening(head) || this.isNameWord(this.wordBefore(head)) ? CUE.doubtful : CUE.piece;
    }
    if (!this.isNameWord(before)) return cueOfRole(words.roleOf(tokens, before));
    // A longer name is often led by a word that describes it, and a sentence's first word has a capital anyway.
    return isJoined(tokens, first) || (isOneWord && !this.isOpening(before)) ? CUE.piece : CUE.doubtful;
  }

  private cuesAfter(last: number): number {
    const { tokens } = this;
    const next = last + 1;
    if (!hasCapital(tokens, last)) return 0;
    const isLinked = this.words.isIn("connectives", tokens, next) || isMark(tokens, next, "&");
    if (isLinked && this.isNameWord(next + 1))
      return isJoined(tokens, next + 1) || touches(tokens, next) ? CUE.piece : CUE.doubtful;
    if (kindOf(tokens, next) === KIND.number && isJoined(tokens, next)) return CUE.piece;
    return this.isNameWord(next) && (isSpaced(tokens, next) || isJoined(tokens, next)) ? CUE.piece | CUE.runsOn : 0;
  }
}
