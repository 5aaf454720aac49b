import { isName } from "../../../index/profile.ts";
import { capitalShare, keyphraseness } from "../../../index/records.ts";
import { KIND } from "../../../text/characters.ts";
import { kindOf } from "../../../text/tokens.ts";
import { CUE } from "../cues.ts";
import { keyphrasenessAs } from "../shortlist.ts";
import type { Evidence } from "./evidence.ts";
import { AGAINST, EITHER, FOR, has, type Row, UNWANTED } from "./feature.ts";
import { isDemonym } from "./mistakes.ts";

/** In letters, whether or not their accents are composed. A character of another script counts as several. */
function lengthOf({ tokens, first, last }: Evidence): number {
  const script = kindOf(tokens, last);
  if (script > KIND.number) return (last - first + 1) * (script === KIND.katakana ? 1.5 : 2.5);
  let length = 0;
  for (let at = tokens.starts[first]; at < tokens.ends[last]; at++) if (tokens.folded[at] !== 0) length++;
  return length;
}

function letterCaseOf({ cues, words, meaning }: Evidence): number {
  // Where every noun has a capital, the concept's English title says what the capital would.
  if (words.rules.capitalisesNouns && !(cues & CUE.lowerCase)) return isName(meaning.concept) ? 1 : -1;
  if (cues & CUE.capital) return 1;
  // A list gives a capital to each item, so a term that opens one is still a term in lower case.
  return cues & CUE.lowerCase || (cues & CUE.opening && !isName(meaning.concept)) ? -1 : 0;
}

/** How the phrase is written. */
export function describeWriting(row: Row, evidence: Evidence): void {
  const { tokens, words, first, last, commonCues } = evidence;
  const kind = kindOf(tokens, last);
  const script = kind <= KIND.number ? 0 : kind === KIND.katakana ? 1 : kind === KIND.hangul ? 2 : 3;
  let loose = 0;
  for (let token = first; token <= last; token++) if (words.isLoose(tokens, token)) loose++;
  row.put("case", "letter case", FOR, letterCaseOf(evidence));
  row.put("abbreviation", "is an abbreviation", EITHER, has(commonCues, CUE.abbreviation));
  row.put("script", "script", EITHER, script);
  row.put("length", "length", FOR, Math.log(lengthOf(evidence)));
  row.put("particles", "share of particles in it", AGAINST, loose / (last - first + 1));
}

/** What stands beside it. */
export function describeNeighbours(row: Row, evidence: Evidence): void {
  const { job, lead, commonCues } = evidence;
  const doubt = commonCues & CUE.nested ? 2 : has(commonCues, CUE.doubtful);
  row.put("doubtful", "may be part of a longer name", AGAINST, doubt);
  row.put("after-word", "follows a word of substance", AGAINST, has(commonCues, CUE.afterWord));
  row.put("before-word", "comes before a word of substance", AGAINST, has(commonCues, CUE.beforeWord));
  row.put("demonym", "is an adjective of a name, before a noun", UNWANTED, +isDemonym(evidence));
  row.put("before-han", "runs on into more characters", AGAINST, has(commonCues, CUE.beforeHan));
  row.put("crossed", "another phrase lies across its end", AGAINST, job.cues.crossing[lead]);
}

/** What the model of names' bounds says, where names have no capitals. */
export function describeBounds(row: Row, { job: { cues }, meaning, lead }: Evidence): void {
  const { mentions } = meaning.anchor;
  let sum = 0;
  for (let at = 0; at < mentions.length; at++) sum += cues.name[mentions[at]];
  row.put("cut", "chance that a name runs on past it", AGAINST, Math.max(0, cues.cut[lead]));
  row.put("name", "chance that it is a name here", FOR, sum < 0 ? 0.5 : sum / mentions.length);
}

/** How much the wiki makes of the phrase. */
export function describeUsage(row: Row, { meaning: { anchor, fit }, cues }: Evidence): void {
  const { record } = anchor;
  const alone = keyphraseness({ links: record.links, mentions: record.freeMentions });
  row.put("keyphraseness", "keyphraseness", EITHER, record.mentions > 0 ? keyphrasenessAs(record, cues) : -1);
  row.put("alone", "how often it is linked outside longer links", EITHER, Math.min(1, alone));
  row.put("fit", "its weight as context", EITHER, fit);
  row.put("phrase-capitals", "share of its mentions with a capital", FOR, capitalShare(record));
}
