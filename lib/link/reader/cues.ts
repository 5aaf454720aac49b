import { ROLE } from "../../text/words.ts";

/** What a mention's own letters and its neighbours say of it. These are bits. */
export const CUE = {
  /** It ends or starts inside a word: "Don" in "Don't", or part of a run of katakana. */
  partOfWord: 1 << 0,
  /** It is a function word, an office or a single Han, kana or Hangul character. */
  namesNothing: 1 << 1,
  /** Capitals, a hyphen or a dot show that the name or the word goes on. */
  piece: 1 << 2,
  /** It may go on. */
  doubtful: 1 << 3,
  /** With `piece`: it follows the dot in a name, as a surname does. */
  afterDot: 1 << 4,
  /** It has a capital where only a name would. */
  capital: 1 << 5,
  lowerCase: 1 << 6,
  /** It is one word with capitals inside it. */
  abbreviation: 1 << 7,
  /** It has a capital that any word would have there. */
  opening: 1 << 8,
  /** Its line is a heading or a headline. */
  heading: 1 << 9,
  honorific: 1 << 10,
  office: 1 << 11,
  /** A word of substance stands right before it, or right after it, so the two may be one term. */
  afterWord: 1 << 12,
  beforeWord: 1 << 13,
  /** A Han character that is no word alone touches its end. */
  beforeHan: 1 << 14,
  /** The grammar after it shows that its last syllable is the ending of a shorter word. */
  inflected: 1 << 15,
  /** It is an abbreviation or several words, and so a name by itself, though capitals show that a longer one holds it. */
  nested: 1 << 16,
  /** The word after it has a capital too. A name's last word says what it is, so the whole is some other thing. */
  runsOn: 1 << 17,
} as const;

export function cueOfRole(role: number): number {
  return role === ROLE.honorific ? CUE.honorific : role === ROLE.office ? CUE.office : 0;
}
