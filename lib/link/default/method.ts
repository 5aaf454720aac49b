import type { ModelFamily } from "../../index/index.ts";
import { type Classifier, prepareClassifier, type StoredClassifier } from "../feature-table.ts";
import { keepBestOfEachAnchor, type Method, tokensOf } from "../job.ts";
import { targetLanguages } from "../targets.ts";
import { describeProposals } from "./anchor-features.ts";
import { describeConcepts } from "./context-features.ts";
import { withLatinNames } from "./latin-names.ts";
import { addSecondReadings } from "./second-readings.ts";
import { surveyDocument } from "./survey.ts";
import { isLikely, isRanked, LEAST_CHANCE, setFits, TAIL_CEILING, worthReading } from "./tiers.ts";

export interface StoredDefaultModel {
  /** Signed bytes, in base 64. */
  wording: string;
  filter: StoredClassifier;
  ranker: StoredClassifier;
  threshold: number;
}

export interface DefaultModel {
  /** In steps of `WORDING_STEP`. As bytes they stay in the processor's cache. */
  wording: Int8Array;
  filter: Classifier;
  ranker: Classifier;
  threshold: number;
}

export const DEFAULT_MODEL: ModelFamily<StoredDefaultModel, DefaultModel> = {
  name: "default",
  prepare: ({ wording, filter, ranker, threshold }) => ({
    wording: new Int8Array(Buffer.from(wording, "base64")),
    filter: prepareClassifier(filter),
    ranker: prepareClassifier(ranker),
    threshold,
  }),
};

const FLOOR = 0.006;

/** Boosted trees twice: a filter on what anchors know, then a ranker that also sees the concepts and their context. */
export const defaultMethod: Method = {
  floor: () => FLOOR,
  recognise: (request, spots, index) => withLatinNames(spots, tokensOf(request), request.language, index),
  async shortlist(job, index) {
    const model = await index.model(DEFAULT_MODEL, job.language);
    const withTail = (job.options.minScore ?? model.threshold) <= TAIL_CEILING;
    const least = withTail ? LEAST_CHANCE.tail : LEAST_CHANCE.likely;
    const { proposals, table } = describeProposals(job, surveyDocument(job), model.wording, index.manifest, least);
    job.features = table.features;
    return worthReading(setFits(proposals, model.filter.predict(table)), withTail);
  },
  async disambiguate(job, index) {
    const model = await index.model(DEFAULT_MODEL, job.language);
    const ranked = job.choices.filter(isRanked);
    const { table, pools } = describeConcepts({ ...job, choices: ranked }, model.filter.names, index.manifest);
    const scores = model.ranker.predict(table);
    pools.forEach(({ choices }, row) => {
      const score = Math.min(scores[row], isLikely(choices[0]) ? 1 : TAIL_CEILING);
      // A concept's weaker anchors have a share of its score, so they give way to other readings.
      for (const choice of choices) choice.score = score * (choice.fit / choices[0].fit);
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
