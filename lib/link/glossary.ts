import { singleSpaced } from "../decisions/sentence.ts";
import { caseOf, hasCapital, LETTER_CASE } from "../text/letter-case.ts";
import { ROLE, wordsOf } from "../text/words.ts";
import { groupBy } from "./group-by.ts";
import { type GlossaryMentions, type Request, type TokenSpan, tokensOf } from "./job.ts";
import { oncePerList } from "./once-per-list.ts";
import { PhraseFinder } from "./phrase-finder.ts";
import { plainSpelling } from "./select/decision-matches.ts";

interface Entry {
  phrase: string;
  /** As the glossary gives it, which may be an address. */
  title: string;
}

/** How a mention may differ from an entry's phrase, from least to most. */
const DIFFERENCE = { none: 0, letterCase: 1, other: 2, anotherWord: 3 } as const;

const IN_CAPITALS = /^\p{Lu}+$/u;
const IN_LOWER_CASE = /^\p{Ll}+$/u;
/** In letters. A longer abbreviation seldom spells an everyday word. */
const LONGEST_LOOKALIKE = 4;

const compile = oncePerList((glossary: Record<string, string>, language: string) => {
  const entries = Object.entries(glossary)
    .filter(([, title]) => title !== "")
    .map(([phrase, title]): Entry => ({ phrase: plainSpelling(singleSpaced(phrase).trim()), title }));
  const finder = new PhraseFinder(
    entries.map(({ phrase }) => phrase),
    language,
  );
  return { finder, byKey: groupBy([...entries.keys()], (entry) => finder.keys[entry]), entries };
});

/** Whether a mention may stand for an entry in capitals. "Nato" may, but not "who", nor "Led" where a sentence starts. */
function mayAbbreviate(request: Request, first: number, spelling: string): boolean {
  const tokens = tokensOf(request);
  if (IN_CAPITALS.test(spelling)) return true;
  if (!hasCapital(tokens, first) || wordsOf(request.language).roleOf(tokens, first) === ROLE.functionWord) return false;
  return caseOf(tokens, first) === LETTER_CASE.capital || spelling.length > LONGEST_LOOKALIKE;
}

/** Unlike a quote's `lettersOf`, it drops the marks that no letter absorbs, such as the stress marks of Russian. */
const bareLettersOf = (spelling: string): string => spelling.toLowerCase().replace(/\P{L}/gu, "");

function differenceOf(request: Request, [first]: TokenSpan, spelling: string, { phrase }: Entry): number {
  if (spelling === phrase) return DIFFERENCE.none;
  if (IN_CAPITALS.test(phrase) && !mayAbbreviate(request, first, spelling)) return DIFFERENCE.anotherWord;
  if (spelling.toLowerCase() === phrase.toLowerCase()) return DIFFERENCE.letterCase;
  // A name is often written without its accents, but "rose" is not "rosé".
  const isWord = IN_LOWER_CASE.test(spelling) || IN_LOWER_CASE.test(phrase);
  return isWord && bareLettersOf(spelling) !== bareLettersOf(phrase) ? DIFFERENCE.anotherWord : DIFFERENCE.other;
}

/** The glossary's phrases in a document, longest first. Each mention goes to the entry that is spelt most like it. */
export function findGlossary(request: Request): (Entry & GlossaryMentions)[] {
  const { document, options, language } = request;
  const { finder, byKey, entries } = compile(options.glossary, language);
  const tokens = tokensOf(request);
  const mentions: { entry: Entry; span: TokenSpan; difference: number }[] = [];
  for (const { key, span } of finder.find(tokens)) {
    const spelling = plainSpelling(singleSpaced(document.text.slice(tokens.starts[span[0]], tokens.ends[span[1]])));
    let entry: Entry | undefined;
    let least: number = DIFFERENCE.other;
    // Of two that fit equally well, the later wins.
    for (const place of byKey.get(key) ?? []) {
      const difference = differenceOf(request, span, spelling, entries[place]);
      if (difference <= least) [entry, least] = [entries[place], difference];
    }
    // Any phrase has a capital where it starts a sentence.
    const isOpening = least === DIFFERENCE.letterCase && caseOf(tokens, span[0]) === LETTER_CASE.unknown;
    if (entry) mentions.push({ entry, span, difference: isOpening ? DIFFERENCE.none : least });
  }
  const hits = [...groupBy(mentions, ({ entry }) => entry)].map(([{ phrase, title }, own]) => ({
    phrase,
    title,
    spans: own.sort((a, b) => a.difference - b.difference).map(({ span }) => span),
    speltAlike: own.filter(({ difference }) => difference === DIFFERENCE.none).length,
  }));
  const lengthOf = ({ spans: [[start, end]] }: GlossaryMentions): number => end - start;
  return hits.sort((a, b) => lengthOf(b) - lengthOf(a));
}
