import { KIND } from "../text/characters.ts";
import { phraseTokens } from "../text/fold.ts";
import { wordCode } from "../text/spelling.ts";
import { kindOf } from "../text/tokens.ts";

/** How an English title is written, from the least like a name to the most. */
export const TITLE_SHAPE = {
  unknown: 0,
  /** "Green tea". */
  phrase: 1,
  /** "Caffeine" and "Kyoto" alike. */
  word: 2,
  /** "NATO", "University of Oxford", "Orlando, Florida". */
  name: 3,
  /** Two or three words, each with a capital, as people's names are. */
  personal: 4,
} as const;

/**
 * What a concept's English title says of the kind of thing that it is. English marks names with capitals, which Chinese,
 * Japanese and Korean do not, and a concept is a name or an everyday word in every language alike.
 */
export interface Profile {
  shape: number;
  /** The `wordCode` of the title's last word, which often names its kind: "(film)", "language", "F.C.". 0 if unknown. */
  sort: number;
  /** The share of English articles' mentions in mid-sentence that have a capital. -1 if there are none. */
  capitals: number;
}

/** Whether a concept is a name, by how English writes its title. */
export function isName({ profile }: { profile: Profile }): boolean {
  return profile.shape >= TITLE_SHAPE.name || profile.capitals > 0.8;
}

const QUALIFIER = / ?[(（][^()]*[)）]$|, \p{Lu}/u;
const PERSONAL_NAME =
  /^\p{Lu}[\p{L}.'’-]*(?: (?:\p{Lu}[\p{L}.'’-]*|de|da|di|van|von|der|bin))? (?:[ae]l-)?\p{Lu}[\p{L}'’-]*\p{Ll}$/u;

/** "Mercury (planet)" and "Orlando, Florida" are called "Mercury" and "Orlando". */
export function shortTitle(title: string): string {
  const cut = title.search(QUALIFIER);
  return cut > 0 ? title.slice(0, cut) : title;
}

export function looksPersonal(name: string): boolean {
  return PERSONAL_NAME.test(name);
}

/** The `wordCode` of a title's last word: "planet" in "Mercury (planet)". */
export function lastWordOf(title: string, language: string): number {
  const tokens = phraseTokens(title, language);
  const last = tokens.count - 1;
  return wordCode(tokens.lowHashes[kindOf(tokens, last) === KIND.punctuation ? Math.max(0, last - 1) : last]);
}

export function profileOf(englishTitle: string | undefined, capitals: number): Profile {
  if (!englishTitle) return { shape: TITLE_SHAPE.unknown, sort: 0, capitals };
  const short = shortTitle(englishTitle);
  const isPlace = englishTitle[short.length] === ",";
  const isProper = isPlace || /.\p{Lu}/u.test(short);
  const common = short.includes(" ") ? TITLE_SHAPE.phrase : TITLE_SHAPE.word;
  const shape = !isPlace && looksPersonal(short) ? TITLE_SHAPE.personal : isProper ? TITLE_SHAPE.name : common;
  return { shape, sort: lastWordOf(englishTitle, "en"), capitals };
}

/** One word: capitals in 200ths, plus 1 (8 bits) | sort (16 bits) | shape (4 bits). */
export function packProfile({ shape, sort, capitals }: Profile): number {
  return ((capitals < 0 ? 0 : 1 + Math.round(200 * capitals)) << 20) | (sort << 4) | shape;
}

export function unpackProfile(word: number): Profile {
  const capitals = word >> 20;
  return { shape: word & 15, sort: (word >> 4) & 0xffff, capitals: capitals === 0 ? -1 : (capitals - 1) / 200 };
}
