import type { ModelFamily } from "../../index/index.ts";
import type { Manifest } from "../../index/manifest.ts";
import { type Classifier, prepareClassifier, type StoredClassifier } from "../feature-table.ts";
import { type Filtered, keepBestOfEachAnchor, type Method, type Scoring, tokensOf } from "../job.ts";
import { hasTarget, targetLanguages } from "../targets.ts";
import { describeProposals } from "./anchor-features.ts";
import { describeConcepts } from "./context-features.ts";
import { withLatinNames } from "./latin-names.ts";
import { lifted, liftOf, READERS_LIFT } from "./readers.ts";
import { addSecondReadings } from "./second-readings.ts";
import { surveyDocument } from "./survey.ts";
import { isLikely, LEAST_CHANCE, setFits, TAIL_CEILING, worthRanking, worthReading } from "./tiers.ts";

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

function scoreChoices(job: Filtered, { filter, ranker }: DefaultModel, manifest: Manifest): void {
  const { table, pools } = describeConcepts({ ...job, choices: worthRanking(job.choices) }, filter.names, manifest);
  const scores = ranker.predict(table);
  pools.forEach(({ choices }, row) => {
    // A concept's weaker anchors have a share of its score, so they give way to other readings.
    for (const choice of choices) choice.score = scores[row] * (choice.fit / choices[0].fit);
  });
  for (const choice of job.choices) {
    choice.score = Math.min(lifted(choice.score, liftOf(choice, job)), isLikely(choice) ? 1 : TAIL_CEILING);
  }
  if (!job.options.explain) return;
  job.scoring = {
    features: table.features,
    rows: new Map(pools.flatMap(({ choices }, row) => choices.map((choice) => [choice, row]))),
    lifts: new Map(job.choices.map((choice) => [choice, liftOf(choice, job)])),
  };
}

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
    scoreChoices(job, await index.model(DEFAULT_MODEL, job.language), index.manifest);
    // A reading with no article for these readers has served as context, and now gives way to one that has.
    const languages = targetLanguages(index.manifest, job.options);
    keepBestOfEachAnchor(job.choices, (choice) => choice.score - (hasTarget(choice, languages, job.options) ? 0 : 1));
    addSecondReadings(job, index.manifest.counts.articles);
  },
  threshold: async (index, language) => (await index.model(DEFAULT_MODEL, language)).threshold,
  async explain(job, choice, index) {
    const model = await index.model(DEFAULT_MODEL, job.language);
    const { features, rows, lifts } = job.scoring as Scoring;
    const row = rows.get(choice);
    const effect = lifts.get(choice);
    return [
      ...(row === undefined
        ? model.filter.explain(job.features as Float32Array, choice.row)
        : model.ranker.explain(features, row)),
      ...(effect ? [{ name: READERS_LIFT, value: 1, effect }] : []),
    ];
  },
};
