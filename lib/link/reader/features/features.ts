import { languagePlace } from "../../../index/index.ts";
import type { Manifest } from "../../../index/manifest.ts";
import { isName } from "../../../index/profile.ts";
import { englishUseOf } from "../../../index/records.ts";
import type { ClueWeights } from "../../../learn/clues.ts";
import { shortLived } from "../../../slab.ts";
import { wordsOf } from "../../../text/words.ts";
import { LEAST_CONTEXT } from "../../context.ts";
import { type SettledMeaning, tokensOf } from "../../job.ts";
import { endOfAnchor } from "../../meanings.ts";
import type { ReaderTable, ReaderWeighed } from "../stages.ts";
import { breadthOf, describeKind, describeStanding, describeTopic, isMasked, isOfSport } from "./concept.ts";
import { describeEnding } from "./endings.ts";
import type { Evidence } from "./evidence.ts";
import type { Direction, Feature, Row } from "./feature.ts";
import { describeBounds, describeNeighbours, describeUsage, describeWriting } from "./mention.ts";
import { describeMistakes } from "./mistakes.ts";
import { describeGuess, describeNaming, describeRivals } from "./naming.ts";

export const MISTAKES = "Known kinds of mistake";

/** The groups of features, in the order of their columns. */
const GROUPS: [name: string, describe: (row: Row, evidence: Evidence) => void][] = [
  ["The first guess", describeGuess],
  ["How the phrase is written", describeWriting],
  ["The words beside it", describeNeighbours],
  ["The bounds of names", describeBounds],
  ["How much the phrase is used", describeUsage],
  ["The rival meanings", describeRivals],
  ["How the phrase names the concept", describeNaming],
  [MISTAKES, describeMistakes],
  ["The kind of thing", describeKind],
  ["The concept's standing", describeStanding],
  ["The document's topic", describeTopic],
  ["The last word of its title", describeEnding],
];

/** The groups that an ablation can leave out. The guess is what the others correct. */
export const GROUP_NAMES: string[] = GROUPS.slice(1).map(([name]) => name);

/** Training, linking and `explain` all read this one list. It is noted when the first meaning is described. */
let declared: Feature[] | undefined;

function declare(evidence: Evidence): Feature[] {
  const features: Feature[] = [];
  for (const [group, describe] of GROUPS)
    describe({ put: (id, label, direction) => features.push({ id, label, direction, group }) }, evidence);
  return features;
}

/** Keeps only the values, one row after another. */
class Values implements Row {
  readonly values: Float32Array;
  private at = 0;

  constructor(length: number) {
    this.values = shortLived.floats(length);
  }

  put(_id: string, _label: string, _direction: Direction, value: number): void {
    this.values[this.at++] = value;
  }
}

function sportOf({ concept, probability }: SettledMeaning): number {
  return isOfSport(concept) ? Math.sqrt(probability) : 0;
}

/** The anchor's meanings run from `start` to `end`. */
function turnToAnchor(evidence: Evidence, start: number, end: number): void {
  const { mentions, cues, meanings, context } = evidence.job;
  const own = meanings[start].anchor.mentions;
  let { concepts, ofSport } = evidence;
  evidence.ownWeight = 0;
  for (let place = start; place < end; place++) {
    const { fit, probability } = meanings[place];
    if (fit >= LEAST_CONTEXT && fit === context.supports[place].weight) evidence.ownWeight += fit;
    concepts -= probability;
    ofSport -= sportOf(meanings[place]);
  }
  evidence.sport = Math.max(0, ofSport) / concepts;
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

function describeMeaning(row: Row, evidence: Evidence): void {
  for (let group = 0; group < GROUPS.length; group++) GROUPS[group][1](row, evidence);
}

/** A row of features for each of the job's meanings. */
export function describeForReaders(job: ReaderWeighed, manifest: Manifest, endings: ClueWeights): ReaderTable {
  const { meanings, context } = job;
  if (meanings.length === 0) return { features: [], values: shortLived.floats(0) };
  let weight = 1;
  let ofTerms = 0;
  let breadth = 0;
  const languages = (manifest.pack?.places ?? Object.keys(manifest.languages)).length;
  let ofSport = 0;
  let concepts = 1;
  for (const meaning of meanings) {
    const { fit, anchor, concept, probability } = meaning;
    concepts += probability;
    ofSport += sportOf(meaning);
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
    breadth: breadth / (ofTerms + 1),
    concepts,
    ofSport,
    endings,
    meaning: meanings[0],
    rivals: [],
    support: context.supports[0],
    ownWeight: 0,
    sport: 0,
    lead: 0,
    first: 0,
    last: 0,
    cues: 0,
    commonCues: 0,
    use: undefined,
  };
  declared ??= declare(evidence);
  const rows = new Values(meanings.length * declared.length);
  for (let start = 0, end = 0; start < meanings.length; start = end) {
    end = endOfAnchor(meanings, start);
    turnToAnchor(evidence, start, end);
    for (let place = start; place < end; place++) {
      const meaning = meanings[place];
      evidence.meaning = meaning;
      evidence.rivals = rivalsAmong(meanings, start, end, place);
      evidence.support = context.supports[place];
      evidence.use = isMasked(meaning.concept) ? undefined : englishUseOf(meaning.concept, english);
      describeMeaning(rows, evidence);
    }
  }
  return { features: declared, values: rows.values };
}
