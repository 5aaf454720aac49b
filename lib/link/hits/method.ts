import type { ModelFamily } from "../../index/index.ts";
import type { LinearModel } from "../../learn/regression.ts";
import { type Classifier, prepareClassifier, type StoredClassifier } from "../feature-table.ts";
import { chanceOf, type Disambiguated, keepBestOfEachAnchor, type Method } from "../job.ts";
import { priorMethod } from "../prior.ts";
import { LEAST_KEYPHRASENESS, proposeCandidates } from "./candidates.ts";
import { disambiguateByClique } from "./disambiguate.ts";
import { describeCandidates, reduceAmbiguity } from "./filter.ts";
import { describePools } from "./ranker.ts";

/** The paper's Table 4: the filter's threshold, and whether the ranker sees specificity. */
export const HITS_RUNS = {
  "hits-01": { leastFit: 0.4, ranker: "ranker" },
  "hits-02": { leastFit: 0.1, ranker: "ranker" },
  "hits-03": { leastFit: 0.1, ranker: "specificityRanker" },
} as const;
export type HitsRun = keyof typeof HITS_RUNS;

export interface HitsModel<Tree = Classifier> {
  filter: Tree;
  /** From `PAIR_FEATURES` to `coocP`. */
  edges: LinearModel;
  ranker: Tree;
  specificityRanker: Tree;
  /** Each run's default `minScore`. */
  thresholds: Record<HitsRun, number>;
}
export type StoredHitsModel = HitsModel<StoredClassifier>;

export const HITS_MODEL: ModelFamily<StoredHitsModel, HitsModel> = {
  name: "hits",
  prepare: (stored) => ({
    ...stored,
    filter: prepareClassifier(stored.filter),
    ranker: prepareClassifier(stored.ranker),
    specificityRanker: prepareClassifier(stored.specificityRanker),
  }),
};

/** The parts that can be switched off, to measure what each adds. The other parts keep their models. */
export interface HitsParts {
  /** Without it, every candidate stays and its prior is its fit. The overlap rule still holds. @default true */
  filter?: boolean;
  /** Without it, each anchor takes the candidate that fits best. @default true */
  clique?: boolean;
  /** Without it, the score is keyphraseness × prior, as in the `prior` method. @default true */
  ranker?: boolean;
}

/** A reading that lost the clique would be linked as often as its anchor is, times the chance that it is the right one. */
function scoreAlternatives({ choices }: Disambiguated): void {
  const scores = new Map(choices.filter(({ lostAt }) => !lostAt).map(({ anchor, score }) => [anchor, score]));
  for (const choice of choices) {
    if (choice.lostAt === "disambiguate") choice.score = (scores.get(choice.anchor) ?? 0) * choice.fit;
  }
}

/** One of the three runs that HITS submitted to NTCIR-9. */
export function hitsMethod(run: HitsRun, { filter = true, clique = true, ranker = true }: HitsParts = {}): Method {
  const settings = HITS_RUNS[run];
  const method: Method = {
    floor: () => LEAST_KEYPHRASENESS,
    shortlist: async (job) => proposeCandidates(job),
    async filter(job, index) {
      const table = describeCandidates(job, index.manifest);
      job.features = table.features;
      if (filter) {
        const fits = (await index.model(HITS_MODEL, job.language)).filter.predict(table);
        for (const choice of job.choices) choice.fit = fits[choice.row];
      }
      reduceAmbiguity(job, filter ? settings.leastFit : 0);
    },
    async disambiguate(job, index) {
      if (!clique) return keepBestOfEachAnchor(job.choices, ({ fit }) => fit);
      const { edges } = await index.model(HITS_MODEL, job.language);
      disambiguateByClique(job, edges.weights, index.manifest.counts.articles);
    },
    async rank(job, index) {
      const model = await index.model(HITS_MODEL, job.language);
      const hasSpecificity = settings.ranker === "specificityRanker";
      const { pools, table } = describePools(job, model.filter.names, index.manifest, hasSpecificity);
      const scores = model[settings.ranker].predict(table);
      job.features = table.features;
      for (const [row, pool] of pools.entries()) {
        for (const choice of pool) [choice.row, choice.score] = [row, scores[row]];
      }
      scoreAlternatives(job);
      // One tree gives few distinct scores, and links of equal score keep the order of their choices.
      job.choices.sort((a, b) => chanceOf(b) - chanceOf(a));
    },
    threshold: async (index, language) => (await index.model(HITS_MODEL, language)).thresholds[run],
    async explain(job, choice, index) {
      const model = await index.model(HITS_MODEL, job.language);
      return model[settings.ranker].explain(job.features as Float32Array, choice.row);
    },
  };
  if (ranker) return method;
  return {
    ...method,
    async rank({ choices }) {
      for (const choice of choices) choice.score = chanceOf(choice);
    },
    threshold: priorMethod.threshold,
    explain: priorMethod.explain,
  };
}
