import type { Language } from "../languages/language.ts";
import { rulesOf } from "../languages/languages.ts";
import { KIND } from "./characters.ts";
import { foldPhrase, formOf, phraseTokens } from "./fold.ts";
import { endsKoreanWord } from "./hangul.ts";
import { isAbbreviation } from "./letter-case.ts";
import { hashAt, kindOf, type Tokens } from "./tokens.ts";

/** What a word beside a name is, by the lists of its `Language`. */
export const ROLE = { other: 0, functionWord: 1, honorific: 2, office: 3 } as const;

const MONTH = 4;

const WORD_LISTS = ["connectives", "qualifiers", "coordinators", "beforePeoples"] as const;
type WordList = (typeof WORD_LISTS)[number];

/** An honorific or an office in a script whose every character is a token. */
interface Ending {
  form: string;
  role: number;
}

/** A language's lists, ready to be asked of tokens. Each is keyed by the hash of a word's first token. */
export class Words {
  readonly rules: Language;
  /** A `ROLE`, with the bit `MONTH` for a month. */
  private readonly roles = new Map<number, number>();
  private readonly endings = new Map<number, Ending[]>();
  private readonly lists: Record<WordList, Set<number>>;
  private readonly looseCharacters: Set<number>;

  constructor(language: string) {
    this.rules = rulesOf(language);
    const { functionWords, honorifics, offices, months, looseCharacters = "" } = this.rules;
    const listed = (list = ""): string[] => list.match(/\S+/g) ?? [];
    const hashOf = (word: string): number => phraseTokens(word, language).lowHashes[0];
    const lists = { functionWord: functionWords, honorific: honorifics, office: offices };
    for (const name of ["functionWord", "office", "honorific"] as const) {
      for (const word of listed(lists[name])) {
        const hash = hashOf(word);
        this.roles.set(hash, ROLE[name]);
        if (!this.rules.lacksCapitals) continue;
        this.endings.set(hash, [
          ...(this.endings.get(hash) ?? []),
          { form: foldPhrase(word, language), role: ROLE[name] },
        ]);
      }
    }
    const sets = WORD_LISTS.map((name) => [name, new Set(listed(this.rules[name]).map(hashOf))]);
    this.lists = Object.fromEntries(sets);
    for (const hash of listed(months).map(hashOf)) this.roles.set(hash, (this.roles.get(hash) ?? ROLE.other) | MONTH);
    this.looseCharacters = new Set([...looseCharacters.replace(/\s/g, "")].map(hashOf));
  }

  /** The role of a word in a script with capitals. */
  roleOf(tokens: Tokens, token: number): number {
    if (kindOf(tokens, token) !== KIND.word) return ROLE.other;
    const listed = this.roles.get(tokens.lowHashes[token]) ?? ROLE.other;
    const role = listed & ~MONTH;
    // "WHO" and "US" only spell a function word.
    if (role === ROLE.functionWord) return isAbbreviation(tokens, token) ? ROLE.other : role;
    // "In June" is a date, and "met June" a person.
    return listed & MONTH && this.spellsFunctionWord(hashAt(tokens, token - 1)) ? ROLE.functionWord : role;
  }

  private spellsFunctionWord(hash: number): boolean {
    return ((this.roles.get(hash) ?? ROLE.other) & ~MONTH) === ROLE.functionWord;
  }

  /** The honorific or office in Han, kana or Hangul that starts at a token. 선수 is none in 선수권. */
  endingFrom(tokens: Tokens, token: number): Ending | undefined {
    const endings = token < tokens.count ? this.endings.get(tokens.lowHashes[token]) : undefined;
    return endings?.find(({ form }) => {
      const last = Math.min(tokens.count, token + form.length) - 1;
      return formOf(tokens, token, last) === form && endsKoreanWord(tokens, last);
    });
  }

  /** A word in a script with capitals that is no honorific, office or function word. */
  isOfSubstance(tokens: Tokens, token: number): boolean {
    return kindOf(tokens, token) === KIND.word && this.roleOf(tokens, token) === ROLE.other;
  }

  isIn(list: WordList, tokens: Tokens, token: number): boolean {
    return this.lists[list].has(hashAt(tokens, token));
  }

  isLoose(tokens: Tokens, token: number): boolean {
    return this.looseCharacters.size > 0 && this.looseCharacters.has(tokens.lowHashes[token]);
  }
}

const compiled = new Map<string, Words>();

export function wordsOf(language: string): Words {
  const words = compiled.get(language) ?? new Words(language);
  compiled.set(language, words);
  return words;
}
