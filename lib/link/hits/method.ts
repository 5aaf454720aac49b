import type { ModelFamily } from "../../index/index.ts";
import type { LinearModel } from "../../learn/regression.ts";
import { findAnchors } from "../anchor.ts";
import { type Classifier, type FeatureRows, prepareClassifier, type StoredClassifier } from "../feature-table.ts";
import type { Anchored, Disambiguated, Filtered, Method, RankedMeaning } from "../job.ts";
import { chanceOf, keepBestOfEachAnchor, ranked, readMeanings, settled } from "../meanings.ts";
import { priorMethod } from "../prior.ts";
import { LEAST_KEYPHRASENESS, shortlistCandidates } from "./candidates.ts";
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

/** The ranker reads some of the filter's features again. */
interface FilterFeatures {
  filterFeatures: FeatureRows;
}

/** A meaning that lost the clique would be linked as often as its anchor is, times the chance that it is the right one. */
function scoreAlternatives(meanings: RankedMeaning[]): void {
  const scores = new Map(meanings.filter(({ lostAt }) => !lostAt).map(({ anchor, score }) => [anchor, score]));
  for (const meaning of meanings) {
    if (meaning.lostAt === "disambiguate") meaning.score = (scores.get(meaning.anchor) ?? 0) * meaning.fit;
  }
}

/** One of the three runs that HITS submitted to NTCIR-9. */
export function hitsMethod(run: HitsRun, { filter = true, clique = true, ranker = true }: HitsParts = {}): Method {
  const settings = HITS_RUNS[run];
  const method: Method<Anchored, Filtered & FilterFeatures, Disambiguated & FilterFeatures> = {
    anchor: (request, index) => findAnchors(index, request, LEAST_KEYPHRASENESS),
    async filter(anchored, index) {
      const job = { ...anchored, meanings: await readMeanings(index, anchored, shortlistCandidates(anchored)) };
      const table = describeCandidates(job, index.manifest);
      if (filter) {
        const fits = (await index.model(HITS_MODEL, job.language)).filter.predict(table);
        for (const meaning of job.meanings) meaning.fit = fits[meaning.row];
      }
      reduceAmbiguity(job, filter ? settings.leastFit : 0);
      return { ...job, filterFeatures: table.plain };
    },
    async disambiguate(filtered, index) {
      // The clique gives no probability. The filter's is of just this: that a link on the anchor has the concept.
      const job = { ...filtered, meanings: filtered.meanings.map((meaning) => settled(meaning, meaning.fit)) };
      const { edges } = await index.model(HITS_MODEL, job.language);
      if (clique) disambiguateByClique(job, edges.weights, index.manifest.counts.articles);
      else keepBestOfEachAnchor(job.meanings, "disambiguate", ({ fit }) => fit);
      return job;
    },
    async rank(disambiguated, index) {
      const job = { ...disambiguated, meanings: disambiguated.meanings.map((meaning) => ranked(meaning, 0)) };
      const model = await index.model(HITS_MODEL, job.language);
      const hasSpecificity = settings.ranker === "specificityRanker";
      const { pools, table } = describePools(job, job.filterFeatures, index.manifest, hasSpecificity);
      const scores = model[settings.ranker].predict(table);
      for (const [row, pool] of pools.entries()) for (const meaning of pool) meaning.score = scores[row];
      scoreAlternatives(job.meanings);
      // One tree gives few distinct scores, and links of equal score keep the order of their meanings.
      job.meanings.sort((a, b) => chanceOf(b) - chanceOf(a));
      const rows = new Map(pools.map(([{ concept }], row) => [concept.id, row]));
      return {
        ...job,
        featuresOf: ({ concept }) => model[settings.ranker].explain(table, rows.get(concept.id) ?? 0),
      };
    },
    threshold: async (index, language) => (await index.model(HITS_MODEL, language)).thresholds[run],
  };
  return ranker ? method : { ...method, rank: priorMethod.rank, threshold: priorMethod.threshold };
}
