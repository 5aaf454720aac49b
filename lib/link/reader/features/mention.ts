import { capitalShare, keyphraseness } from "../../../index/records.ts";
import { KIND } from "../../../text/characters.ts";
import { kindOf } from "../../../text/tokens.ts";
import { CUE } from "../cues.ts";
import { keyphrasenessAs } from "../shortlist.ts";
import { isName } from "./concept.ts";
import { AGAINST, EITHER, type Evidence, type Feature, FOR, feature, has } from "./feature.ts";

/** In letters, whether or not their accents are composed. A character of another script counts as several. */
function lengthOf({ tokens, first, last }: Evidence): number {
  const script = kindOf(tokens, last);
  if (script > KIND.number) return (last - first + 1) * (script === KIND.katakana ? 1.5 : 2.5);
  let length = 0;
  for (let at = tokens.starts[first]; at < tokens.ends[last]; at++) if (tokens.folded[at] !== 0) length++;
  return length;
}

/** How the phrase is written. */
export const WRITING: Feature[] = [
  feature("case", "letter case", FOR, ({ cues, words, meaning }) => {
    // Where every noun has a capital, the concept's English title says what the capital would.
    if (words.rules.capitalisesNouns && !(cues & CUE.lowerCase)) return isName(meaning.concept) ? 1 : -1;
    if (cues & CUE.capital) return 1;
    // A list gives a capital to each item, so a term that opens one is still a term in lower case.
    return -(has(cues, CUE.lowerCase) || has(cues, CUE.opening) * +!isName(meaning.concept));
  }),
  feature("opening", "only ever opens a sentence", AGAINST, ({ commonCues }) => has(commonCues, CUE.opening)),
  feature("headline", "stands only in a headline", AGAINST, ({ commonCues }) => has(commonCues, CUE.headline)),
  feature("abbreviation", "is an abbreviation", EITHER, ({ commonCues }) => has(commonCues, CUE.abbreviation)),
  feature("script", "script", EITHER, ({ tokens, last }) => {
    const script = kindOf(tokens, last);
    return script <= KIND.number ? 0 : script === KIND.katakana ? 1 : script === KIND.hangul ? 2 : 3;
  }),
  feature("words", "words", FOR, ({ tokens, first, last }) =>
    kindOf(tokens, last) <= KIND.number ? Math.min(4, last - first + 1) : 1,
  ),
  feature("length", "length", FOR, (evidence) => Math.log(lengthOf(evidence))),
  feature("particles", "share of particles in it", AGAINST, ({ tokens, words, first, last }) => {
    let loose = 0;
    for (let token = first; token <= last; token++) if (words.isLoose(tokens, token)) loose++;
    return loose / (last - first + 1);
  }),
];

export const BEFORE_HAN: Feature = feature("before-han", "runs on into more characters", AGAINST, ({ commonCues }) =>
  has(commonCues, CUE.beforeHan),
);

/** What stands beside it. */
export const NEIGHBOURS: Feature[] = [
  feature("doubtful", "may be part of a longer name", AGAINST, ({ commonCues }) =>
    commonCues & CUE.nested ? 2 : has(commonCues, CUE.doubtful),
  ),
  feature("after-word", "follows a word of substance", AGAINST, ({ commonCues }) => has(commonCues, CUE.afterWord)),
  feature("before-word", "comes before a word of substance", AGAINST, ({ commonCues }) =>
    has(commonCues, CUE.beforeWord),
  ),
  BEFORE_HAN,
  feature("crossed", "another phrase lies across its end", AGAINST, ({ job, lead }) => job.cues.crossing[lead]),
  feature("after-number", "follows a number", AGAINST, ({ tokens, first }) =>
    Number(kindOf(tokens, first - 1) === KIND.number || kindOf(tokens, first - 2) === KIND.number),
  ),
];

/** What the model of names' bounds says, where names have no capitals. */
export const BOUNDS: Feature[] = [
  feature("cut", "chance that a name runs on past it", AGAINST, ({ job, lead }) => Math.max(0, job.cues.cut[lead])),
  feature("name", "chance that it is a name here", FOR, ({ job, meaning: { anchor } }) => {
    let sum = 0;
    for (const mention of anchor.mentions) sum += job.cues.name[mention];
    return sum < 0 ? 0.5 : sum / anchor.mentions.length;
  }),
];

/** How much the document and the wiki make of the phrase. */
export const USAGE: Feature[] = [
  feature("density", "mentions here for each 100 tokens", FOR, ({ meaning: { anchor }, tokens }) => {
    return Math.log1p((100 * (anchor.mentions.length + anchor.shortForms.length - 1)) / (tokens.count + 50));
  }),
  feature("keyphraseness", "keyphraseness", EITHER, ({ meaning: { anchor }, cues }) =>
    anchor.record.mentions > 0 ? keyphrasenessAs(anchor.record, cues) : -1,
  ),
  feature("alone", "how often it is linked outside longer links", EITHER, ({ meaning: { anchor } }) =>
    Math.min(1, keyphraseness({ links: anchor.record.links, mentions: anchor.record.freeMentions })),
  ),
  feature("fit", "its weight as context", EITHER, ({ meaning }) => meaning.fit),
  feature("phrase-capitals", "share of its mentions with a capital", FOR, ({ meaning }) =>
    capitalShare(meaning.anchor.record),
  ),
];
