import { isName } from "../../../index/profile.ts";
import { ORIGIN } from "../../../index/records.ts";
import { KIND } from "../../../text/characters.ts";
import { isMark } from "../../../text/gaps.ts";
import { hasCapital } from "../../../text/letter-case.ts";
import { kindOf } from "../../../text/tokens.ts";
import { ROLE } from "../../../text/words.ts";
import { CUE } from "../cues.ts";
import { WELL_KNOWN } from "../short-forms.ts";
import { isLanguage } from "./concept.ts";
import type { Evidence } from "./evidence.ts";
import { has } from "./feature.ts";
import { NEARLY_TITLED } from "./naming.ts";

/** In tokens. */
const LONGEST_LIST = 40;

/** The first or the last of the words with capitals that are listed with a token, as in "Dutch, French and German". */
function edgeOfList({ tokens, words }: Evidence, token: number, step: number): number {
  let edge = token;
  for (let next = token + step; Math.abs(next - token) < LONGEST_LIST; next += step) {
    if (isMark(tokens, next, ",/") || words.isIn("coordinators", tokens, next)) continue;
    if (next === token + step || !hasCapital(tokens, next)) break;
    edge = next;
  }
  return edge;
}

function isBeforeNoun({ tokens, words }: Evidence, token: number): boolean {
  return kindOf(tokens, token + 1) === KIND.word && words.roleOf(tokens, token + 1) !== ROLE.functionWord;
}

/** Whether a word such as "Polish" describes a noun, alone or in a list: "Polish and German soldiers". */
export function describesNoun(evidence: Evidence): boolean {
  return isBeforeNoun(evidence, edgeOfList(evidence, evidence.last, 1));
}

/** "Polish" leads to Poland and the Poles only because editors link it so. "Java" and "Celtic" are names of their own. */
function isNation({ candidate, concept }: Evidence["meaning"]): boolean {
  return !(candidate.origins & (ORIGIN.title | NEARLY_TITLED)) && isName(concept) && !isLanguage(concept);
}

/** Where a word stands as only a language does, as in "She speaks Polish": 1 for the language, and -1 for its nation. */
export function spokenAgreement(evidence: Evidence): number {
  const { job, tokens, words, articles, meaning, rivals, first, last } = evidence;
  if (first < last || rivals.length === 0 || !words.rules.beforePeoples) return 0;
  const language = isLanguage(meaning.concept) ? meaning : rivals.find(({ concept }) => isLanguage(concept));
  if (!language || isBeforeNoun(evidence, last)) return 0;
  const isCalledLanguage = job.company.finder.nearness(language.concept.profile.sort, first, last) === 2;
  if (!isCalledLanguage && words.isIn("beforePeoples", tokens, edgeOfList(evidence, first, -1) - 1)) return 0;
  if (language !== meaning) return isNation(meaning) ? -1 : 0;
  // A small language often shares its name with a town, "In Polish, Conrad wrote" looks like a list before a noun, and
  // "Polish the silver" has its capital from the sentence. None of these speaks for the language.
  const isNational = rivals.some((rival) => isNation(rival) && rival.candidate.inLinks >= WELL_KNOWN * articles);
  return isNational && !describesNoun(evidence) ? has(evidence.cues, CUE.capital) : 0;
}
