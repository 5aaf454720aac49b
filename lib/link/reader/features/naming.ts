import { titleOf } from "../../../index/lookup.ts";
import { shortTitle, TITLE_SHAPE } from "../../../index/profile.ts";
import { fameOf, isAttested, ORIGIN, shareOfFame } from "../../../index/records.ts";
import { LONGEST_FORM } from "../../../index/spotter.ts";
import { logOddsOf } from "../../../learn/odds.ts";
import { KIND } from "../../../text/characters.ts";
import { foldPhrase, formOf } from "../../../text/fold.ts";
import { isMark } from "../../../text/gaps.ts";
import { isSpeltAs } from "../../../text/spelling.ts";
import { kindOf } from "../../../text/tokens.ts";
import { abbreviates } from "../acronyms.ts";
import { CUE } from "../cues.ts";
import { WELL_KNOWN } from "../short-forms.ts";
import { isUnspaced } from "../unspaced-words.ts";
import { isName, similarShare } from "./concept.ts";
import { AGAINST, EITHER, type Evidence, type Feature, FOR, feature, has } from "./feature.ts";

/*
 * A wiki's links cannot teach how ordinary text names things, because editors write a name in full where they link it.
 * These features let the trees correct the meaning model for that.
 */

export const TITLED: number = ORIGIN.title | ORIGIN.redirect | ORIGIN.inflection;
export const NEARLY_TITLED: number = ORIGIN.shortTitle | ORIGIN.trimmed | ORIGIN.respelt;

/** In characters. */
const LONGEST_REST_OF_NAME = 6;

/** The model corrects this feature. It has no direction, since the meaning model is surer than ordinary text warrants. */
export const GUESS: Feature = feature("guess", "log-odds from the wiki's links", EITHER, ({ meaning }) =>
  logOddsOf(Math.min(0.95, Math.max(0.02, meaning.probability))),
);

function sumOver({ rivals }: Evidence, measure: (rival: Evidence["meaning"]) => number): number {
  let sum = 0;
  for (const rival of rivals) sum += measure(rival);
  return sum;
}

/** How it stands among the phrase's meanings. */
export const RIVALS: Feature[] = [
  feature("prior", "prior", FOR, ({ meaning }) => meaning.prior),
  feature("rivals", "probability of its rivals", AGAINST, (evidence) =>
    sumOver(evidence, (rival) => rival.probability),
  ),
  feature("best-known", "its share of the rivals' in-links", EITHER, (evidence) => {
    const own = evidence.meaning.candidate.inLinks + 1;
    return own / (own + sumOver(evidence, (rival) => rival.candidate.inLinks));
  }),
  feature(
    "rival-topic",
    "how much better a rival suits the document",
    EITHER,
    ({ job: { context }, rivals, support }) => {
      let best = 0;
      for (const { row } of rivals) best = Math.max(best, similarShare(context.supports[row], context));
      return best - similarShare(support, context);
    },
  ),
  feature(
    "short-names",
    "fame of all who go by the phrase, against its own",
    EITHER,
    ({ meaning: { anchor, candidate } }) => anchor.record.fame / (anchor.record.fame + fameOf(candidate)),
  ),
  feature("namesakes", "namesakes with a qualifier in their titles", AGAINST, ({ meaning: { anchor, candidate } }) => {
    let namesakes = 0;
    for (const other of anchor.record.candidates)
      namesakes += other === candidate ? 0 : has(other.origins, ORIGIN.shortTitle);
    return Math.log1p(namesakes);
  }),
  feature(
    "redirect",
    "is likely a redirect to a rival",
    EITHER,
    (evidence) =>
      has(evidence.meaning.candidate.origins, ORIGIN.unlisted) *
      sumOver(evidence, (rival) => (rival.candidate.origins & ORIGIN.unlisted ? 0 : rival.probability)),
  ),
  feature(
    "heir",
    "a rival is likely a redirect to it",
    FOR,
    (evidence) =>
      (1 - has(evidence.meaning.candidate.origins, ORIGIN.unlisted)) *
      sumOver(evidence, (rival) =>
        rival.candidate.origins & ORIGIN.unlisted || rival.concept.profile.shape === TITLE_SHAPE.unknown
          ? rival.probability
          : 0,
      ),
  ),
  feature("fame", "its fame among those with the short name", FOR, ({ meaning: { anchor, candidate } }) =>
    shareOfFame(anchor.record, candidate),
  ),
];

/** 1 where the phrase has a capital or none as the concept's name has, -1 where it is the other way, and else 0. */
export function caseAgreement({ candidate, concept }: Evidence["meaning"], cues: number): number {
  const { count, lowerCount } = candidate;
  if (cues & CUE.lowerCase) return lowerCount === 0 && (count > 1 || isName(concept)) ? -1 : +!isName(concept);
  if (!(cues & CUE.capital)) return 0;
  return 3 * lowerCount > count ? -1 : +isName(concept);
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
export const FAMOUS: Feature = feature(
  "famous",
  "is the title of a well-known name, and has no links to go by",
  FOR,
  (evidence) => {
    const {
      meaning: { anchor, candidate, concept },
      cues,
      articles,
      words,
    } = evidence;
    if (anchor.record.total > 0 || words.rules.lacksCapitals || cues & (CUE.lowerCase | CUE.opening)) return 0;
    return Number(
      has(candidate.origins, ORIGIN.title) === 1 && isName(concept) && candidate.inLinks >= WELL_KNOWN * articles,
    );
  },
);

/** Whether the phrase is a way to call this concept. */
export const NAMING: Feature[] = [
  feature("titled", "phrase is its title", FOR, ({ meaning: { candidate } }) =>
    candidate.origins & TITLED ? 2 : has(candidate.origins, NEARLY_TITLED),
  ),
  FAMOUS,
  feature("surname", "phrase is only its surname", EITHER, ({ meaning: { candidate } }) =>
    isAttested(candidate) ? 0 : has(candidate.origins, ORIGIN.surname),
  ),
  feature("trimmed", "phrase is its title without the word for its kind", EITHER, ({ meaning: { candidate } }) =>
    has(candidate.origins, ORIGIN.trimmed),
  ),
  feature("attested", "the wiki itself calls it so", EITHER, ({ meaning }) => +isAttested(meaning.candidate)),
  feature("once", "only one article calls it so", AGAINST, ({ meaning: { candidate } }) =>
    Number(candidate.count === 1 && (candidate.origins & ~ORIGIN.properName) === 0),
  ),
  feature("spelt", "spelt as in its title", FOR, ({ job, tokens, meaning, commonCues, first, last }) => {
    if (commonCues & CUE.headline) return 0;
    const spelt = isSpeltAs(meaning.candidate.spelling, job.document.text, tokens, first, last);
    return spelt < 0 ? 0 : 2 * spelt - 1;
  }),
  feature("gloss", "the English in brackets after it is its title", FOR, glossAgreement),
  feature("case-fit", "has the letter case of its name", FOR, ({ meaning, cues }) => caseAgreement(meaning, cues)),
  feature("person", "is a person, beside an honorific or an office", FOR, ({ meaning, cues }) =>
    isPerson(meaning) ? has(cues, CUE.honorific | CUE.office) : 0,
  ),
];
