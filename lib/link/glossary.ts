import { singleSpaced } from "../decisions/sentence.ts";
import { caseOf, hasCapital, LETTER_CASE } from "../text/letter-case.ts";
import { ROLE, wordsOf } from "../text/words.ts";
import { groupBy } from "./group-by.ts";
import { type GlossaryMentions, type Request, type TokenSpan, tokensOf } from "./job.ts";
import { oncePerList } from "./once-per-list.ts";
import { PhraseFinder } from "./phrase-finder.ts";
import { plainSpelling } from "./select/decision-matches.ts";

export interface GlossaryHit extends GlossaryMentions {
  /** As the glossary gives it, which may be an address. */
  title: string;
}

/** How a mention may differ from an entry's phrase, from least to most. */
const DIFFERENCE = { none: 0, letterCase: 1, other: 2 } as const;

const IN_CAPITALS = /^\p{Lu}+$/u;
/** In letters. A longer abbreviation seldom spells an everyday word. */
const LONGEST_LOOKALIKE = 4;

/** For each `DIFFERENCE`, what a spelling shares with those that differ by no more. `key` is that of its form. */
function keysOf(spelling: string, key: number): string[] {
  return [`${key} = ${spelling}`, `${key} ~ ${spelling.toLowerCase()}`, `${key}`];
}

const compile = oncePerList((glossary: Record<string, string>, language: string) => {
  const entries = Object.entries(glossary).filter(([, title]) => title !== "");
  const finder = new PhraseFinder(
    entries.map(([phrase]) => phrase),
    language,
  );
  // Each gives the number of an entry. Of two that fit equally well, the later wins.
  const ordinary = new Map<string, number>();
  const abbreviations = new Map<string, number>();
  entries.forEach(([phrase], entry) => {
    const spelling = plainSpelling(singleSpaced(phrase).trim());
    const table = IN_CAPITALS.test(spelling) ? abbreviations : ordinary;
    for (const key of keysOf(spelling, finder.keys[entry])) table.set(key, entry);
  });
  return { finder, ordinary, abbreviations, titles: entries.map(([, title]) => title) };
});

/** Whether a mention may stand for an entry in capitals. "Nato" may, but not "who", nor "Led" where a sentence starts. */
function mayAbbreviate(request: Request, [first]: TokenSpan, spelling: string): boolean {
  const tokens = tokensOf(request);
  if (IN_CAPITALS.test(spelling)) return true;
  if (!hasCapital(tokens, first) || wordsOf(request.language).roleOf(tokens, first) === ROLE.functionWord) return false;
  return caseOf(tokens, first) === LETTER_CASE.capital || spelling.length > LONGEST_LOOKALIKE;
}

/** The glossary's phrases in a document, longest first. Each mention goes to the entry that is spelt most like it. */
export function findGlossary(request: Request): GlossaryHit[] {
  const { document, options, language } = request;
  const { finder, ordinary, abbreviations, titles } = compile(options.glossary, language);
  const tokens = tokensOf(request);
  const mentions = finder.find(tokens).flatMap(({ key, span }) => {
    const spelling = plainSpelling(singleSpaced(document.text.slice(tokens.starts[span[0]], tokens.ends[span[1]])));
    const allowed = mayAbbreviate(request, span, spelling) ? abbreviations : undefined;
    const entries = keysOf(spelling, key).map((shared) => ordinary.get(shared) ?? allowed?.get(shared));
    const difference = entries.findIndex((entry) => entry !== undefined);
    const entry = entries[difference];
    if (entry === undefined) return [];
    // Any phrase has a capital where it starts a sentence.
    const isOpening = difference === DIFFERENCE.letterCase && caseOf(tokens, span[0]) === LETTER_CASE.unknown;
    return { entry, span, difference: isOpening ? DIFFERENCE.none : difference };
  });
  const hits = [...groupBy(mentions, ({ entry }) => entry)].map(([entry, own]) => ({
    title: titles[entry],
    spans: own.sort((a, b) => a.difference - b.difference).map(({ span }) => span),
    speltAlike: own.filter(({ difference }) => difference === DIFFERENCE.none).length,
  }));
  const lengthOf = ({ spans: [[start, end]] }: GlossaryHit): number => end - start;
  return hits.sort((a, b) => lengthOf(b) - lengthOf(a));
}
