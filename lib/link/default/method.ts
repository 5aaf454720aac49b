import type { ModelFamily } from "../../index/index.ts";
import { keyphraseness } from "../../index/records.ts";
import { type Classifier, prepareClassifier, type StoredClassifier } from "../feature-table.ts";
import { keepBestOfEachAnchor, type Method, type Proposal, tokensOf } from "../job.ts";
import { targetLanguages } from "../targets.ts";
import { describeProposals } from "./anchor-features.ts";
import { describeConcepts } from "./context-features.ts";
import { withLatinNames } from "./latin-names.ts";
import { addSecondReadings } from "./second-readings.ts";
import { surveyDocument } from "./survey.ts";
import { WORDING_STEP } from "./wording.ts";

export interface StoredDefaultModel {
  /** Signed bytes, in base 64. */
  wording: string;
  filter: StoredClassifier;
  ranker: StoredClassifier;
  threshold: number;
}

export interface DefaultModel {
  wording: Float32Array;
  filter: Classifier;
  ranker: Classifier;
  threshold: number;
}

export const DEFAULT_MODEL: ModelFamily<StoredDefaultModel, DefaultModel> = {
  name: "default",
  prepare: ({ wording, filter, ranker, threshold }) => ({
    wording: new Float32Array(new Int8Array(Buffer.from(wording, "base64"))).map((steps) => steps * WORDING_STEP),
    filter: prepareClassifier(filter),
    ranker: prepareClassifier(ranker),
    threshold,
  }),
};

/** From this probability at the filter, a proposal goes to the ranker. Below it, that probability is its score. */
const LEAST_RANKED = 0.04;
const FLOOR = 0.006;
/** The least keyphraseness × prior of a proposal that may be ranked, and of one in the tail. */
export const LEAST_CHANCE = { ranked: 0.0125, tail: 0.001 };
const LEAST_KEPT = 0.002;
/** An anchor this likely keeps its weaker readings, as alternatives. */
const LEAST_WITH_ALTERNATIVES = 0.15;

export function isRanked({ fit }: Proposal): boolean {
  return fit >= LEAST_RANKED;
}

export function setFits(proposals: Proposal[], fits: Float32Array): Proposal[] {
  for (const proposal of proposals) {
    const mayBeRanked = proposal.prior >= LEAST_CHANCE.ranked / keyphraseness(proposal.anchor.record);
    proposal.fit = proposal.score = Math.min(fits[proposal.row], mayBeRanked ? 1 : 0.99 * LEAST_RANKED);
  }
  return proposals;
}

/** Weak proposals change no other score, so they are only read where they could be shown. */
function worthReading(proposals: Proposal[], wantsTail: boolean): Proposal[] {
  const ranked = wantsTail ? new Set(proposals.filter(isRanked).map(({ candidate }) => candidate.concept)) : undefined;
  const hasStrongRival = (place: number, step: number): boolean => {
    for (let other = place + step; proposals[other]?.anchor === proposals[place].anchor; other += step) {
      if (proposals[other].fit >= LEAST_WITH_ALTERNATIVES) return true;
    }
    return false;
  };
  return proposals.filter((proposal, place) => {
    if (isRanked(proposal) || proposal.fit < LEAST_KEPT) return isRanked(proposal);
    return hasStrongRival(place, -1) || hasStrongRival(place, 1) || ranked?.has(proposal.candidate.concept) === false;
  });
}

/** Boosted trees twice: a filter on what anchors know, then a ranker that also sees the concepts and their context. */
export const defaultMethod: Method = {
  floor: () => FLOOR,
  recognise: (request, spots, index) => withLatinNames(spots, tokensOf(request), request.language, index),
  async shortlist(job, index) {
    const model = await index.model(DEFAULT_MODEL, job.language);
    const wantsTail = (job.options.minScore ?? model.threshold) < LEAST_RANKED;
    const least = wantsTail ? LEAST_CHANCE.tail : LEAST_CHANCE.ranked;
    const { proposals, table } = describeProposals(job, surveyDocument(job), model.wording, index.manifest, least);
    job.features = table.features;
    return worthReading(setFits(proposals, model.filter.predict(table)), wantsTail);
  },
  async disambiguate(job, index) {
    const model = await index.model(DEFAULT_MODEL, job.language);
    const ranked = job.choices.filter(isRanked);
    const { table, pools } = describeConcepts({ ...job, choices: ranked }, model.filter.names, index.manifest);
    const scores = model.ranker.predict(table);
    pools.forEach(({ choices }, row) => {
      // A concept's weaker anchors have a share of its score, so they give way to other readings.
      for (const choice of choices) choice.score = scores[row] * (choice.fit / choices[0].fit);
    });
    // A reading with no article for these readers has served as context, and now gives way to one that has.
    const languages = targetLanguages(index.manifest, job.options);
    keepBestOfEachAnchor(job.choices, ({ score, concept }) => (concept.languages & languages ? score : score - 1));
    addSecondReadings(job, index.manifest.counts.articles);
    if (job.options.explain)
      job.rankerRows = {
        features: table.features,
        rows: new Map(pools.flatMap(({ choices }, row) => choices.map((choice) => [choice, row]))),
      };
  },
  threshold: async (index, language) => (await index.model(DEFAULT_MODEL, language)).threshold,
  async explain(job, choice, index) {
    const model = await index.model(DEFAULT_MODEL, job.language);
    const row = job.rankerRows?.rows.get(choice);
    return job.rankerRows && row !== undefined
      ? model.ranker.explain(job.rankerRows.features, row)
      : model.filter.explain(job.features as Float32Array, choice.row);
  },
};
