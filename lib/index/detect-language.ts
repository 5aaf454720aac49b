import { InputError } from "../errors.ts";
import { KIND } from "../text/characters.ts";
import { phraseTokens } from "../text/fold.ts";
import { formKey, seedOf } from "../text/hash.ts";
import { alphabetOf, countUnusualHan, type ScriptCounts, scriptCounter } from "../text/scripts.ts";
import { kindOf } from "../text/tokens.ts";
import { loadTrigrams, scoreTrigrams, type TrigramWeights } from "../text/trigrams.ts";
import type { Index } from "./index.ts";
import type { Manifest } from "./manifest.ts";
import { otherLanguage } from "./other-language.ts";
import { hasPhrase, type Spotter } from "./spotter.ts";

// Detection takes up to three steps, and stops at the first that is clear: the script, the commonest trigrams of each
// language, and the words that each language's spotter lacks. Scores are rough logarithms of likelihood.

const SAMPLE_SLICES = 16;
/** Short slices do for ordinary prose, and longer ones hold whole words. Text of few letters, or of mixed scripts, gets long ones. */
const SLICE_LENGTH = { short: 16, words: 64, long: 256 };
const LEAST_LETTERS = 100;
/** A language that trails by this much in trigrams is ruled out, and its spotter is not asked. */
const CLEAR_LEAD = 16;
/** A smaller lead than this is too close to call. */
const LEAST_LEAD = 0.5;
const UNKNOWN_WORD_COST = 10;
/** An index is built from the articles of the languages that it will be given, and from the titles of the others. */
const HAS_ARTICLES_BONUS = 9;
const DECLARED_BONUS = 5;
/** A Japanese headline or name may have no kana. One with more Han characters than this has some. */
const LONGEST_WITHOUT_KANA = 30;
/** With characters that both languages use, a text with more than this many is likelier to be Chinese. */
const USUAL_HAN_RUN = 7;

/** The text's language cannot be told. `candidates` are those that it could be in: none, when it is in another. */
export class UnclearLanguageError extends InputError {
  readonly candidates: string[];

  /** The name of the language that it seems to be in, where the index lacks that. */
  readonly lacking?: string;

  constructor(candidates: string[], known: string[], other?: string) {
    const lacking = other && new Intl.DisplayNames("en", { type: "language" }).of(other);
    const advice = 'its language with --from, or the "from" option.';
    super(
      lacking
        ? `The text seems to be in ${lacking} (${other}), which the index lacks. It has ${known.join(", ")}. ` +
            `Use an index with that language or, if the text is in one of these, name ${advice}`
        : candidates.length === 0
          ? `The text seems to be in none of the index's languages (${known.join(", ")}). Name ${advice}`
          : `The text could be in ${candidates.join(" or ")}. Name ${advice}`,
    );
    this.candidates = candidates;
    this.lacking = lacking;
  }
}

interface Guess {
  language: string;
  score: number;
}

/** What is worked out once for an index's languages. */
interface Detector {
  languages: string[];
  /** The languages that are written in each of the counter's alphabets. */
  byAlphabet: string[][];
  count(text: string): ScriptCounts;
  trigrams?: Map<string, TrigramWeights>;
}

const detectors = new WeakMap<Manifest, Detector>();

function detectorOf(manifest: Manifest): Detector {
  let detector = detectors.get(manifest);
  if (!detector) {
    const languages = Object.keys(manifest.languages);
    const written = languages.map(alphabetOf);
    const alphabets = [...new Set(written)].filter((alphabet) => alphabet !== undefined);
    const byAlphabet = alphabets.map((alphabet) => languages.filter((_, place) => written[place] === alphabet));
    detector = { languages, byAlphabet, count: scriptCounter(alphabets) };
    detectors.set(manifest, detector);
  }
  return detector;
}

function hasArticles(manifest: Manifest, language: string): boolean {
  return manifest.languages[language].articles > 0;
}

/** Slices from all over the text, because a page may open with menus or an abstract in another language. */
function slicesOf(text: string, length: number): string {
  if (text.length <= SAMPLE_SLICES * length) return text;
  const slices: string[] = [];
  for (let slice = 0; slice < SAMPLE_SLICES; slice++) {
    const start = Math.floor((slice * text.length) / SAMPLE_SLICES);
    slices.push(text.slice(start, start + length));
  }
  return slices.join(" ");
}

function eastAsianCount({ han, hiragana, katakana, hangul }: ScriptCounts): number {
  return han + hiragana + katakana + hangul;
}

function sampleOf(text: string, { count }: Detector): [sample: string, counts: ScriptCounts] {
  const short = slicesOf(text, SLICE_LENGTH.short);
  const counts = count(short);
  const eastAsian = eastAsianCount(counts);
  const isEnough = eastAsian === 0 ? counts.letters >= LEAST_LETTERS : eastAsian >= LEAST_LETTERS;
  if (isEnough || short === text) return [short, counts];
  const long = slicesOf(text, SLICE_LENGTH.long);
  return [long, count(long)];
}

/** Of languages that fit about equally, a pack takes those that it can link from. It has no spotter for the others. */
function preferSources({ pack }: Manifest, languages: string[]): string[] {
  const sources = languages.filter((language) => pack?.from.includes(language));
  return sources.length > 0 ? sources : languages;
}

function eastAsianLanguages(sample: string, counts: ScriptCounts): string[] {
  const { han, hiragana, katakana, hangul, chineseGrammar } = counts;
  const kana = hiragana + katakana;
  if (hangul > kana && 2 * hangul >= han) return ["ko"];
  // Chinese may quote many Japanese names. Japanese has 的 too, as in 目的, but its grammar has far more hiragana.
  const quotesJapanese = 2 * kana < han && chineseGrammar >= 3 && 10 * chineseGrammar > hiragana;
  if (10 * kana > han && !quotesJapanese) return ["ja"];
  if (han > LONGEST_WITHOUT_KANA) return ["zh"];
  const unusualInJapanese = countUnusualHan(sample, "euc-jp");
  const unusualInChinese = Math.min(countUnusualHan(sample, "gbk"), countUnusualHan(sample, "big5"));
  if (unusualInJapanese !== unusualInChinese) return [unusualInJapanese < unusualInChinese ? "ja" : "zh"];
  // A whole sentence of Japanese would have had kana.
  return han > USUAL_HAN_RUN || chineseGrammar > 0 || sample.includes("。") ? ["zh"] : ["ja", "zh"];
}

async function guessByTrigrams(sample: string, languages: string[], detector: Detector): Promise<Guess[]> {
  const { trigrams = await loadTrigrams(detector.languages) } = detector;
  detector.trigrams = trigrams;
  const listed = languages.filter((language) => trigrams.has(language));
  const scores = scoreTrigrams(
    sample,
    listed.map((language) => trigrams.get(language) as TrigramWeights),
  );
  // A language with no list of trigrams is not ruled out by them.
  return languages.map((language) => ({ language, score: scores[listed.indexOf(language)] ?? Math.max(0, ...scores) }));
}

/** The words that no phrase of the language starts with. */
function countUnknownWords(sample: string, language: string, spotter: Spotter): number {
  const tokens = phraseTokens(sample, language);
  const seed = seedOf(language);
  let unknown = 0;
  for (let token = 0; token < tokens.count; token++) {
    if (kindOf(tokens, token) === KIND.word && !hasPhrase(spotter, formKey(tokens, token, token, seed))) unknown++;
  }
  return unknown;
}

/** The best guess, and any that are too close to it. Unknown words only lower a score, so few spotters are needed. */
async function closestGuesses(index: Index, sample: string, all: Guess[]): Promise<string[]> {
  all.sort((a, b) => b.score - a.score);
  const close = all.filter(({ score }) => score > all[0].score - CLEAR_LEAD).map(({ language }) => language);
  const fitting = preferSources(index.manifest, close);
  if (fitting.length === 1 || index.manifest.pack?.from.includes(fitting[0]) === false) return fitting.slice(0, 1);
  const guesses = all.filter(({ language }) => fitting.includes(language));
  let best = Number.NEGATIVE_INFINITY;
  for (const guess of guesses) {
    const { language } = guess;
    if (guess.score > best - LEAST_LEAD) {
      guess.score -= UNKNOWN_WORD_COST * countUnknownWords(sample, language, await index.spotter(language));
    }
    best = Math.max(best, guess.score);
  }
  return guesses.filter(({ score }) => score > best - LEAST_LEAD).map(({ language }) => language);
}

/**
 * Which of the index's languages a text is in. `declared` is what its markup says, which tips a close case. A text
 * with no letters has no language to get wrong.
 */
export async function detectLanguage(index: Index, text: string, declared?: string): Promise<string> {
  const { manifest } = index;
  const detector = detectorOf(manifest);
  const { languages, byAlphabet } = detector;
  const [sample, counts] = sampleOf(text, detector);
  const eastAsian = eastAsianCount(counts);
  if (counts.letters + eastAsian === 0) {
    return manifest.pack?.from[0] ?? languages.find((language) => hasArticles(manifest, language)) ?? languages[0];
  }

  let fitting: string[];
  // An East Asian character says as much as a few letters. Its punctuation says more, as a quoted name has none.
  if (eastAsian > 0 && counts.letters <= 4 * (eastAsian + 3 * counts.widePunctuation)) {
    const possible = eastAsianLanguages(sample, counts);
    const known = possible.filter((language) => languages.includes(language));
    if (known.length === 0 && possible.length === 1) throw new UnclearLanguageError([], languages, possible[0]);
    fitting = preferSources(manifest, known);
  } else {
    fitting = byAlphabet.find((_, place) => 2 * counts.alphabets[place] >= counts.letters) ?? [];
    const other = fitting.length > 0 ? await otherLanguage(slicesOf(text, SLICE_LENGTH.words), fitting) : undefined;
    if (other) throw new UnclearLanguageError([], languages, other);
    if (fitting.length > 1) {
      const guesses = await guessByTrigrams(sample, fitting, detector);
      for (const guess of guesses) {
        if (hasArticles(manifest, guess.language)) guess.score += HAS_ARTICLES_BONUS;
        if (guess.language === declared?.toLowerCase().split(/[-_]/)[0]) guess.score += DECLARED_BONUS;
      }
      fitting = await closestGuesses(index, sample, guesses);
    }
  }
  if (fitting.length === 1) return fitting[0];
  throw new UnclearLanguageError(fitting.toSorted(), languages);
}
