import { languagePlace } from "../../../index/index.ts";
import type { Manifest } from "../../../index/manifest.ts";
import type { ClueWeights } from "../../../learn/clues.ts";
import { shortLived } from "../../../slab.ts";
import { wordsOf } from "../../../text/words.ts";
import { type Anchor, type SettledMeaning, tokensOf } from "../../job.ts";
import { sumWeightsBy } from "../../meaning/features.ts";
import { endOfAnchor } from "../../meanings.ts";
import { englishUseOf } from "../shortlist.ts";
import type { ReaderWeighed } from "../stages.ts";
import { breadthOf, isMasked, isName, isOfSport, KIND_OF_THING, STANDING, TOPIC } from "./concept.ts";
import { ENDINGS } from "./endings.ts";
import type { Evidence, Feature } from "./feature.ts";
import { BOUNDS, NEIGHBOURS, USAGE, WRITING } from "./mention.ts";
import { MISTAKES } from "./mistakes.ts";
import { GUESS, NAMING, RIVALS } from "./naming.ts";

/** The benchmark leaves out one group at a time. */
export const FEATURE_GROUPS: Record<string, Feature[]> = {
  "How the phrase is written": WRITING,
  "The words beside it": NEIGHBOURS,
  "The bounds of names": BOUNDS,
  "How much the phrase is used": USAGE,
  "The rival meanings": RIVALS,
  "How the phrase names the concept": NAMING,
  "Known kinds of mistake": MISTAKES,
  "The kind of thing": KIND_OF_THING,
  "The concept's standing": STANDING,
  "The document's topic": TOPIC,
  "The last word of its title": Object.values(ENDINGS),
};

/** Training, linking and `explain` all read this one list. */
export const FEATURES: Feature[] = [GUESS, ...Object.values(FEATURE_GROUPS).flat()];

function turnToAnchor(evidence: Evidence, { mentions: own }: Anchor): void {
  const { mentions, cues } = evidence.job;
  evidence.lead = own[0];
  evidence.first = mentions.first[own[0]];
  evidence.last = mentions.last[own[0]];
  evidence.cues = 0;
  evidence.commonCues = -1;
  for (const mention of own) {
    evidence.cues |= cues.bits[mention];
    evidence.commonCues &= cues.bits[mention];
  }
}

function rivalsAmong(meanings: SettledMeaning[], start: number, end: number, own: number): SettledMeaning[] {
  const rivals: SettledMeaning[] = [];
  for (let place = start; place < end; place++) if (place !== own) rivals.push(meanings[place]);
  return rivals;
}

function writeRow(evidence: Evidence, rows: Float32Array, start: number): void {
  for (let column = 0; column < FEATURES.length; column++) rows[start + column] = FEATURES[column].of(evidence);
}

/** A row of `FEATURES` for each of the job's meanings. */
export function describeForReaders(job: ReaderWeighed, manifest: Manifest, endings: ClueWeights): Float32Array {
  const { meanings, context } = job;
  const rows = shortLived.floats(meanings.length * FEATURES.length);
  if (meanings.length === 0) return rows;
  let weight = 1;
  let ofTerms = 0;
  let breadth = 0;
  const languages = (manifest.pack?.places ?? Object.keys(manifest.languages)).length;
  let sport = 0;
  let concepts = 1;
  for (const { fit, anchor, concept, probability } of meanings) {
    concepts += probability;
    if (isOfSport(concept)) sport += Math.sqrt(probability);
    weight += fit * anchor.mentions.length;
    if (isName(concept)) continue;
    ofTerms += fit * anchor.mentions.length;
    breadth += fit * anchor.mentions.length * breadthOf(concept, languages);
  }
  const english = languagePlace(manifest, "en");
  // One object serves every row, since making one for each would cost as much as its features.
  const evidence: Evidence = {
    job,
    tokens: tokensOf(job),
    words: wordsOf(job.language),
    articles: manifest.counts.articles,
    englishLinks: manifest.languages.en?.links ?? 0,
    languages,
    weight,
    shareOfTerms: ofTerms / weight,
    breadth: breadth / (ofTerms + 1),
    sport: sport / concepts,
    kin: sumWeightsBy(meanings, context, ({ concept }) => concept.profile.sort),
    endings,
    meaning: meanings[0],
    rivals: [],
    support: context.supports[0],
    lead: 0,
    first: 0,
    last: 0,
    cues: 0,
    commonCues: 0,
    use: undefined,
  };
  for (let start = 0, end = 0; start < meanings.length; start = end) {
    end = endOfAnchor(meanings, start);
    turnToAnchor(evidence, meanings[start].anchor);
    for (let place = start; place < end; place++) {
      const meaning = meanings[place];
      evidence.meaning = meaning;
      evidence.rivals = rivalsAmong(meanings, start, end, place);
      evidence.support = context.supports[place];
      evidence.use = isMasked(meaning.concept) ? undefined : englishUseOf(meaning.concept, english);
      writeRow(evidence, rows, place * FEATURES.length);
    }
  }
  return rows;
}
