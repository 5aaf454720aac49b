import { titleOf } from "../../../index/lookup.ts";
import { isName, shortTitle, TITLE_SHAPE } from "../../../index/profile.ts";
import { type Candidate, fameOf, isAttested, ORIGIN, shareOfFame } from "../../../index/records.ts";
import { LONGEST_FORM } from "../../../index/spotter.ts";
import { logOddsOf } from "../../../learn/odds.ts";
import { KIND } from "../../../text/characters.ts";
import { foldPhrase, formOf } from "../../../text/fold.ts";
import { isMark } from "../../../text/gaps.ts";
import { kindOf } from "../../../text/tokens.ts";
import { abbreviates } from "../acronyms.ts";
import { CUE } from "../cues.ts";
import { WELL_KNOWN } from "../short-forms.ts";
import { isUnspaced } from "../unspaced-words.ts";
import { similarShare } from "./concept.ts";
import type { Evidence } from "./evidence.ts";
import { AGAINST, EITHER, FOR, has, type Row } from "./feature.ts";

/*
 * A wiki's links cannot teach how ordinary text names things, because editors write a name in full where they link it.
 * These features let the trees correct the meaning model for that.
 */

export const TITLED: number = ORIGIN.title | ORIGIN.redirect | ORIGIN.inflection;
export const NEARLY_TITLED: number = ORIGIN.shortTitle | ORIGIN.trimmed | ORIGIN.respelt;

/** In characters. */
const LONGEST_REST_OF_NAME = 6;

/** The id of the feature that the model corrects. */
export const GUESS = "guess";

/** How far the meaning model is trusted is a ratio of weights: that of the other concepts and `least`, to that of the prior. */
const TRUST = { least: 0.5, prior: 2 };

/**
 * The meaning model learnt from whole articles, where a meaning that nothing supports is wrong. In one sentence nothing
 * supports any, so the fewer other concepts a text has, the more the prior counts. The feature has no direction, since
 * that model is also surer than ordinary text warrants.
 */
export function describeGuess(row: Row, { job: { context }, meaning, ownWeight }: Evidence): void {
  const trust = TRUST.least + context.weight - ownWeight;
  const guess = (trust * meaning.probability + TRUST.prior * meaning.prior) / (trust + TRUST.prior);
  row.put(GUESS, "log-odds from the wiki's links", EITHER, logOddsOf(Math.min(0.95, Math.max(0.02, guess))));
}

function countNamesakes({
  anchor: {
    record: { candidates },
  },
  candidate,
}: Evidence["meaning"]): number {
  let namesakes = 0;
  for (let at = 0; at < candidates.length; at++)
    if (candidates[at] !== candidate) namesakes += has(candidates[at].origins, ORIGIN.shortTitle);
  return namesakes;
}

/** How it stands among the phrase's meanings. */
export function describeRivals(row: Row, evidence: Evidence): void {
  const { job, meaning, rivals, support } = evidence;
  const {
    anchor: { record },
    candidate,
  } = meaning;
  let inLinks = 0;
  let similar = 0;
  // The probabilities of the rivals that have a page of their own, and of those that are likely redirects.
  let ofPages = 0;
  let ofRedirects = 0;
  for (let at = 0; at < rivals.length; at++) {
    const rival = rivals[at];
    const isUnlisted = rival.candidate.origins & ORIGIN.unlisted;
    inLinks += rival.candidate.inLinks;
    similar = Math.max(similar, similarShare(job.context.supports[rival.row], evidence));
    if (!isUnlisted) ofPages += rival.probability;
    if (isUnlisted || rival.concept.profile.shape === TITLE_SHAPE.unknown) ofRedirects += rival.probability;
  }
  const isUnlisted = candidate.origins & ORIGIN.unlisted;
  const own = fameOf(candidate);
  row.put("prior", "prior", FOR, meaning.prior);
  row.put("best-known", "its share of the rivals' in-links", EITHER, own / (own + inLinks));
  row.put(
    "rival-topic",
    "how much better a rival suits the document",
    EITHER,
    similar - similarShare(support, evidence),
  );
  row.put(
    "short-names",
    "fame of all who go by the phrase, against its own",
    EITHER,
    record.fame / (record.fame + own),
  );
  row.put("namesakes", "namesakes with a qualifier in their titles", AGAINST, Math.log1p(countNamesakes(meaning)));
  row.put("redirect", "is likely a redirect to a rival", EITHER, isUnlisted ? ofPages : 0);
  row.put("heir", "a rival is likely a redirect to it", FOR, isUnlisted ? 0 : ofRedirects);
  row.put("fame", "its fame among those with the short name", FOR, shareOfFame(record, candidate));
}

/** 1 where the phrase has a capital or none as the concept's name has, -1 where it is the other way, and else 0. */
export function caseAgreement({ candidate, concept }: Evidence["meaning"], cues: number): number {
  const { count, lowerCount } = candidate;
  if (cues & CUE.lowerCase) return lowerCount === 0 && (count > 1 || isName(concept)) ? -1 : +!isName(concept);
  if (!(cues & CUE.capital)) return 0;
  return 3 * lowerCount > count ? -1 : +isName(concept);
}

export function isOnlySurname(candidate: Candidate): boolean {
  return (candidate.origins & ORIGIN.surname) !== 0 && !isAttested(candidate);
}

export function isPerson({ candidate, concept }: Evidence["meaning"]): boolean {
  return concept.profile.shape === TITLE_SHAPE.personal || (candidate.origins & ORIGIN.surname) !== 0;
}

export function foldedTitle({ meaning, job }: Evidence, language: string): string {
  return foldPhrase(shortTitle(titleOf(meaning.concept, language)), job.language);
}

/** 1 where brackets after a phrase in another script give the concept's English title, and -1 where they give more or other words. */
function glossAgreement(evidence: Evidence): number {
  const { tokens, first, last } = evidence;
  if (!isUnspaced(tokens, first)) return 0;
  let open = last + 1;
  while (open - last <= LONGEST_REST_OF_NAME && isUnspaced(tokens, open)) open++;
  if (!isMark(tokens, open, "(") || kindOf(tokens, open + 1) !== KIND.word) return 0;
  let close = open + 1;
  while (close - open < LONGEST_FORM && kindOf(tokens, close) <= KIND.number) close++;
  const [gloss, title] = [formOf(tokens, open + 1, close - 1), foldedTitle(evidence, "en")];
  if (open > last + 1) return -Number(gloss !== title && gloss.includes(title));
  const isAcronym = !gloss.includes(" ") && abbreviates(gloss, title);
  return isAcronym || gloss.startsWith(title) || title.startsWith(gloss) ? 1 : -1;
}

/** Where the index has only a language's titles, no links say that "Paris" is nearly always the city. */
function isFamous({ meaning: { anchor, candidate, concept }, cues, articles, words }: Evidence): boolean {
  if (anchor.record.total > 0 || words.rules.lacksCapitals || cues & (CUE.lowerCase | CUE.opening)) return false;
  return (candidate.origins & ORIGIN.title) !== 0 && isName(concept) && candidate.inLinks >= WELL_KNOWN * articles;
}

/** Whether the phrase is a way to call this concept. */
export function describeNaming(row: Row, evidence: Evidence): void {
  const { meaning, cues } = evidence;
  const { origins, count } = meaning.candidate;
  const isAddressed = cues & (CUE.honorific | CUE.office) && isPerson(meaning);
  row.put("titled", "phrase is its title", FOR, origins & TITLED ? 2 : has(origins, NEARLY_TITLED));
  row.put("famous", "is the title of a well-known name, and has no links to go by", FOR, +isFamous(evidence));
  row.put("surname", "phrase is only its surname", EITHER, +isOnlySurname(meaning.candidate));
  row.put("trimmed", "phrase is its title without the word for its kind", EITHER, has(origins, ORIGIN.trimmed));
  row.put("attested", "the wiki itself calls it so", EITHER, +isAttested(meaning.candidate));
  row.put("once", "only one article calls it so", AGAINST, +(count === 1 && (origins & ~ORIGIN.properName) === 0));
  row.put("gloss", "the English in brackets after it is its title", FOR, glossAgreement(evidence));
  row.put("case-fit", "has the letter case of its name", FOR, caseAgreement(meaning, cues));
  row.put("person", "is a person, beside an honorific or an office", FOR, isAddressed ? 1 : 0);
}
