import { capitalShare } from "../../../index/records.ts";
import { KIND } from "../../../text/characters.ts";
import { isMark } from "../../../text/gaps.ts";
import { hashAt, kindOf } from "../../../text/tokens.ts";
import { CUE } from "../cues.ts";
import { keyphrasenessAs } from "../shortlist.ts";
import { isName } from "./concept.ts";
import { type Evidence, type Feature, feature, has } from "./feature.ts";

/** In letters, whether or not their accents are composed. A character of another script counts as several. */
function lengthOf({ tokens, first, last }: Evidence): number {
  const script = kindOf(tokens, last);
  if (script > KIND.number) return (last - first + 1) * (script === KIND.katakana ? 1.5 : 2.5);
  let length = 0;
  for (let at = tokens.starts[first]; at < tokens.ends[last]; at++) length += +(tokens.folded[at] !== 0);
  return length;
}

/** Whether a phrase that comes several times always has the same word of substance on one side. */
function keepsCompany({ job: { mentions }, tokens, meaning: { anchor }, commonCues, first, last }: Evidence): number {
  if (anchor.mentions.length < 2) return 0;
  const isAlways = (edges: readonly number[], step: number, lead: number): boolean =>
    anchor.mentions.every((mention) => hashAt(tokens, edges[mention] + step) === hashAt(tokens, lead + step));
  return +(
    (has(commonCues, CUE.afterWord) === 1 && isAlways(mentions.first, -1, first)) ||
    (has(commonCues, CUE.beforeWord | CUE.beforeHan) === 1 && isAlways(mentions.last, 1, last))
  );
}

/** How the phrase is written. */
export const WRITING: Feature[] = [
  feature("case", "letter case", 1, ({ cues, words, meaning }) => {
    // Where every noun has a capital, the concept's English title says what the capital would.
    if (words.rules.capitalisesNouns && !(cues & CUE.lowerCase)) return isName(meaning.concept) ? 1 : -1;
    return cues & CUE.capital ? 1 : -has(cues, CUE.lowerCase);
  }),
  feature("opening", "only ever opens a sentence", -1, ({ commonCues }) => has(commonCues, CUE.opening)),
  feature("headline", "stands only in a headline", -1, ({ commonCues }) => has(commonCues, CUE.headline)),
  feature("abbreviation", "is an abbreviation", 0, ({ commonCues }) => has(commonCues, CUE.abbreviation)),
  feature("script", "script", 0, ({ tokens, last }) => {
    const script = kindOf(tokens, last);
    return script <= KIND.number ? 0 : script === KIND.katakana ? 1 : script === KIND.hangul ? 2 : 3;
  }),
  feature("uncased", "the language has no capitals", 0, ({ words }) => +(words.rules.lacksCapitals ?? false)),
  feature("words", "words", 1, ({ tokens, first, last }) =>
    kindOf(tokens, last) <= KIND.number ? Math.min(4, last - first + 1) : 1,
  ),
  feature("length", "length", 1, (evidence) => Math.log(lengthOf(evidence))),
  feature("particles", "share of particles in it", -1, ({ tokens, words, first, last }) => {
    let loose = 0;
    for (let token = first; token <= last; token++) loose += +words.isLoose(tokens, token);
    return loose / (last - first + 1);
  }),
];

export const BEFORE_HAN: Feature = feature("before-han", "runs on into more characters", -1, ({ commonCues }) =>
  has(commonCues, CUE.beforeHan),
);

/** What stands beside it. */
export const NEIGHBOURS: Feature[] = [
  feature("doubtful", "may be part of a longer name", -1, ({ commonCues }) =>
    commonCues & CUE.nested ? 2 : has(commonCues, CUE.doubtful),
  ),
  feature("after-word", "follows a word of substance", -1, ({ commonCues }) => has(commonCues, CUE.afterWord)),
  feature("before-word", "comes before a word of substance", -1, ({ commonCues }) => has(commonCues, CUE.beforeWord)),
  BEFORE_HAN,
  feature("company", "always has the same word beside it", -1, keepsCompany),
  feature("crossed", "another phrase lies across its end", -1, ({ job, lead }) => job.cues.crossing[lead]),
  feature("after-number", "follows a number", -1, ({ tokens, first }) =>
    Number(kindOf(tokens, first - 1) === KIND.number || kindOf(tokens, first - 2) === KIND.number),
  ),
  feature("line", "length of its line", 0, ({ tokens, first, last }) => {
    let [start, end] = [first, last];
    while (first - start < 12 && kindOf(tokens, start - 1) !== KIND.lineBreak) start--;
    while (end - last < 12 && kindOf(tokens, end + 1) !== KIND.lineBreak) end++;
    return Math.min(12, end - start - (last - first)) / 12;
  }),
  feature("quoted", "stands in quotation marks", 1, ({ tokens, first, last }) =>
    Number(isMark(tokens, first - 1, `"'「『《〈(`) && isMark(tokens, last + 1, `"'」』》〉),.`)),
  ),
];

/** What the model of names' bounds says, where names have no capitals. */
export const BOUNDS: Feature[] = [
  feature("cut", "chance that a name runs on past it", -1, ({ job, lead }) => Math.max(0, job.cues.cut[lead])),
  feature("name", "chance that it is a name here", 1, ({ job, meaning: { anchor } }) => {
    let sum = 0;
    for (const mention of anchor.mentions) sum += job.cues.name[mention];
    return sum < 0 ? 0.5 : sum / anchor.mentions.length;
  }),
];

/** How much the document and the wiki make of the phrase. */
export const USAGE: Feature[] = [
  feature("mentions", "mentions here", 1, ({ meaning: { anchor } }) =>
    Math.log(anchor.mentions.length + anchor.shortForms.length),
  ),
  feature("density", "mentions here for each 100 tokens", 1, ({ meaning: { anchor }, tokens }) => {
    return Math.log1p((100 * (anchor.mentions.length - 1)) / (tokens.count + 50));
  }),
  feature("keyphraseness", "keyphraseness", 1, ({ meaning: { anchor }, cues }) =>
    anchor.record.mentions > 0 ? keyphrasenessAs(anchor.record, cues) : -1,
  ),
  feature("phrase-capitals", "share of its mentions with a capital", 1, ({ meaning }) =>
    capitalShare(meaning.anchor.record),
  ),
];
