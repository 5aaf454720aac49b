import { titleOf } from "../../../index/lookup.ts";
import { isName, TITLE_SHAPE } from "../../../index/profile.ts";
import { namesOf } from "../../../index/record-codec.ts";
import { type Candidate, capitalShare, isAttested, ORIGIN } from "../../../index/records.ts";
import { KIND } from "../../../text/characters.ts";
import { isSpaced } from "../../../text/gaps.ts";
import { isSpeltAs } from "../../../text/spelling.ts";
import { kindOf } from "../../../text/tokens.ts";
import { abbreviates, acronymAt } from "../acronyms.ts";
import { CUE } from "../cues.ts";
import { isLanguage } from "./concept.ts";
import type { Evidence } from "./evidence.ts";
import { AGAINST, has, type Row } from "./feature.ts";
import { describesNoun, spokenAgreement } from "./languages.ts";
import { caseAgreement, foldedTitle, isOnlySurname, isPerson, NEARLY_TITLED, TITLED } from "./naming.ts";

/** The value of a sign that leaves next to no doubt. Weaker signs have 1 or 2. */
export const SURE = 4;

/** A shorter acronym, or one with a digit, is seldom a word too, and often has its letters from another language. */
const SPELLS_A_WORD = /^\p{L}{4,}$/u;

/** In tokens, as in "PARIS, May 3 (Reuters) -". */
const LONGEST_DATELINE = 10;

/** A dateline gives a place its name in capitals, and ends in a dash or a colon. */
function opensDateline({ job, tokens, first }: Evidence): boolean {
  const end = tokens.ends[Math.min(tokens.count - 1, first + LONGEST_DATELINE)];
  return (
    kindOf(tokens, first - 1) === KIND.lineBreak &&
    /[:–—]|\s-|--/.test(job.document.text.slice(tokens.starts[first], end))
  );
}

/** Whether a word in capitals is neither spelt as the concept's name is, nor made of that name's letters. */
function isStrayAcronym(evidence: Evidence): boolean {
  const { job, tokens, meaning, first, last } = evidence;
  const acronym = acronymAt(job.document.text, tokens, first);
  if (!acronym || isSpeltAs(meaning.candidate.spelling, job.document.text, tokens, first, last) === 1) return false;
  const title = foldedTitle(evidence, "en");
  const words = title.split(" ");
  // "PRs" is a plural, and not PRS.
  const { form } = meaning.anchor.record;
  if (form === `${acronym}s` && words.includes(form)) return !SPELLS_A_WORD.test(acronym);
  if (words.some((word) => word === acronym || (SPELLS_A_WORD.test(acronym) && word.startsWith(acronym)))) {
    const isDateline = isName(meaning.concept) && opensDateline(evidence);
    return !isDateline && !/\p{Lu}{2}/u.test(titleOf(meaning.concept, "en"));
  }
  return SPELLS_A_WORD.test(acronym) && !abbreviates(acronym, title);
}

/**
 * Whether the text gives a long form for the acronym that has little in common with the concept's title. That says less
 * where the long form is in a language in which the concept has no title.
 */
function otherDefinition(evidence: Evidence): number {
  const { job, tokens, first, last } = evidence;
  const acronym = first === last && acronymAt(job.document.text, tokens, first);
  const definition = acronym && job.definitions.get(acronym);
  if (!definition) return 0;
  const isSpelt = abbreviates(acronym, definition);
  const language = isSpelt && evidence.words.rules.lacksCapitals ? "en" : job.language;
  if (!isSpelt && namesOf(evidence.meaning.concept, language).length === 0) return 1;
  const title = foldedTitle(evidence, language);
  // A run of letters must be longer than a run of characters to say as much.
  const size = isSpelt ? 4 : 2;
  let shared = 0;
  for (let at = 0; at + size <= title.length; at++) shared += +definition.includes(title.slice(at, at + size));
  const runs = Math.max(0, title.length - size + 1);
  return SURE * +(shared <= ((isSpelt ? 2 : 1) * runs) / 3);
}

/** "President Trump" and "Mr Poland" are people, and フランス大統領 is the office of a place. */
function doubtOfThing({ meaning, rivals, cues, first, last }: Evidence): number {
  if (!(cues & (CUE.honorific | CUE.office)) || isPerson(meaning)) return 0;
  // An emperor may have only one name, so an office says less than an honorific.
  if (cues & CUE.capital && first === last) return cues & CUE.honorific ? SURE : 2;
  if (!rivals.some(isPerson)) return has(cues, CUE.honorific) * has(cues, CUE.capital);
  return isName(meaning.concept) ? has(cues, CUE.honorific | CUE.capital) : SURE;
}

/** With no capital, honorific or office, トランプ is the cards that have it as their title, and nobody's surname. */
function isBareSurname({ meaning: { candidate }, rivals, cues }: Evidence): boolean {
  if (!isOnlySurname(candidate)) return false;
  if (cues & (CUE.honorific | CUE.office | CUE.capital | CUE.opening)) return false;
  return rivals.some((rival) => rival.candidate.origins & ORIGIN.title && !isName(rival.concept));
}

/** Whether a word with a capital that is not the concept's title describes the word after it, as "Roman" does. */
function isAdjectiveOf(candidate: Candidate, cues: number): boolean {
  const isOwnName = candidate.origins & ORIGIN.title || !isAttested(candidate) || cues & CUE.abbreviation;
  return !isOwnName && has(cues, CUE.capital | CUE.opening) + has(cues, CUE.beforeWord) === 2;
}

/** "Dutch" in "Dutch oven", and not "Obama" in "Obama said": a surname is a word of its title. */
export function isDemonym(evidence: Evidence): boolean {
  const { job, meaning, first, last, commonCues } = evidence;
  if (first < last || !isAdjectiveOf(meaning.candidate, commonCues) || !isName(meaning.concept)) return false;
  return !foldedTitle(evidence, job.language).split(" ").includes(meaning.anchor.record.form);
}

/** "Byzantine fault tolerance" is one term, whether or not the index knows it. */
function startsLongerTerm({ job: { mentions }, meaning, lead, first, last, commonCues }: Evidence): boolean {
  if (first < last || !isAdjectiveOf(meaning.candidate, commonCues)) return false;
  for (let next = lead + 1; next < mentions.first.length && mentions.first[next] <= last + 1; next++)
    if (mentions.last[next] > last + 1) return true;
  return false;
}

/** Whether a term of several words in lower case follows an adjective with a capital, and so is the end of a longer term. */
function endsLongerTerm({ job: { mentions, anchors, cues }, lead, first, last, commonCues }: Evidence): boolean {
  const before = lead - 1;
  if (first === last || before < 0 || !(commonCues & CUE.lowerCase) || mentions.first[before] !== first - 1)
    return false;
  const record = anchors[mentions.anchor[before]]?.record;
  // "Giant container ship" has its capital only from the sentence.
  if (!record?.candidates.length || (cues.bits[before] & CUE.opening && capitalShare(record) < 0.5)) return false;
  return isAdjectiveOf(record.candidates[0], cues.bits[before]);
}

/** 西弗吉尼亚 is not Virginia. The 北 of 台北 ends a word of its own, and says nothing of the next. */
function followsQualifier({ tokens, words, first }: Evidence): boolean {
  if (kindOf(tokens, first - 1) !== KIND.han || !words.isIn("qualifiers", tokens, first - 1)) return false;
  return kindOf(tokens, first - 2) !== KIND.han || words.isLoose(tokens, first - 2);
}

/** A word may have a capital for many reasons, but "mercury" is hardly ever the planet. */
function doubtOfCase({ meaning, rivals, cues, commonCues }: Evidence): number {
  const yields = caseAgreement(meaning, cues) < 0 && rivals.some((rival) => caseAgreement(rival, cues) > 0);
  return yields ? (commonCues & CUE.lowerCase ? SURE : 1) : 0;
}

/** The shorter an acronym, the more things share it, and the likelier a page with only that title only lists them. */
function barenessOf({ anchor, candidate, concept }: Evidence["meaning"]): number {
  const isBare = (candidate.origins & (ORIGIN.title | ORIGIN.unlisted)) === ORIGIN.title && concept.outLinkCount === 0;
  return isBare && concept.inLinkCount <= 1 ? Math.max(0, (5 - anchor.record.form.length) / 3) : 0;
}

/** "One direction" ends in a word that lacks the name's capital. "Macy's" and "Warner Bros." do not. */
function endsInLowerCase({ meaning: { concept }, tokens, first, last }: Evidence): boolean {
  const isWord = last > first && isSpaced(tokens, last) && kindOf(tokens, last) === KIND.word;
  return isWord && concept.profile.shape >= TITLE_SHAPE.name;
}

/** Kinds of mistake that are rare in the judged texts, and plain once they are looked for. */
export function describeMistakes(row: Row, evidence: Evidence): void {
  const { job, meaning, rivals, cues, commonCues, first, last } = evidence;
  const { candidate, concept } = meaning;
  const isAcronym = commonCues & CUE.abbreviation;
  const otherCase = rivals.length > 0 ? doubtOfCase(evidence) : 0;
  const stray = isAcronym && isStrayAcronym(evidence) ? (candidate.count > 1 ? 1 : SURE) : 0;
  const defined = job.definitions.size > 0 ? otherDefinition(evidence) : 0;
  const bareness = isAcronym ? barenessOf(meaning) : 0;
  const opening = commonCues & CUE.opening ? SURE * +endsInLowerCase(evidence) : 0;
  const isLowered = (cues & CUE.lowerCase) !== 0 && isName(concept) && candidate.lowerCount <= 1;
  const isDescription = isLowered && !(candidate.origins & (TITLED | NEARLY_TITLED));
  // People do type "perl" for Perl, but "say my name" is seldom the song.
  const isLoweredPhrase = isLowered && last > first;
  const isPeople = first === last && isLanguage(concept) && describesNoun(evidence);
  const spoken = spokenAgreement(evidence);
  // What speaks against the nation speaks for its language too.
  const notSpoken = spoken < 0 ? SURE : -2 * spoken;
  // "NHS Direct" is not the NHS, nor the "Isaac Newton Medal" a man.
  const runsOn = SURE * has(commonCues, CUE.runsOn);
  const termStart = SURE * +startsLongerTerm(evidence);
  const termEnd = SURE * +endsLongerTerm(evidence);
  row.put("no-person", "is no person, beside an honorific or an office", AGAINST, doubtOfThing(evidence));
  row.put("bare-surname", "is only a surname, and a word too", AGAINST, +isBareSurname(evidence));
  row.put("other-case", "a rival has this letter case, and it does not", AGAINST, otherCase);
  row.put("stray-acronym", "is in capitals, and no acronym of it", AGAINST, stray);
  row.put("defined-otherwise", "the text defines the acronym otherwise", AGAINST, defined);
  row.put("bare-acronym", "its title is a bare acronym that hardly anything links", AGAINST, bareness);
  row.put("sentence-start", "opens a sentence, and has no other sign of a name", AGAINST, opening);
  row.put("description", "only describes a name, in lower case", AGAINST, +isDescription);
  row.put("lower-case-name", "is several words in lower case, and the concept is a name", AGAINST, +isLoweredPhrase);
  row.put("people", "is a language, and describes the next word", AGAINST, +isPeople);
  row.put("spoken", "is a nation, and the word stands as a language does", AGAINST, notSpoken);
  row.put("name-start", "capitals show that a name goes on after it", AGAINST, runsOn);
  row.put("compass", "follows a point of the compass", AGAINST, SURE * +followsQualifier(evidence));
  row.put("term-start", "is an adjective, and a known term of several words follows it", AGAINST, termStart);
  row.put("term-end", "is a term of several words, and an adjective with a capital leads it", AGAINST, termEnd);
}
