import type { Manifest } from "../../index/manifest.ts";
import { fitLinear, type LinearModel } from "../../learn/regression.ts";
import { trainTree } from "../../learn/tree.ts";
import { findAnchors } from "../../link/anchor.ts";
import { type FeatureTable, prepareClassifier, type StoredClassifier } from "../../link/feature-table.ts";
import { LEAST_KEYPHRASENESS, meaningsByAnchor, shortlistCandidates } from "../../link/hits/candidates.ts";
import { disambiguateByClique } from "../../link/hits/disambiguate.ts";
import { describeCandidates, reduceAmbiguity } from "../../link/hits/filter.ts";
import { HITS_MODEL, HITS_RUNS, type HitsRun, hitsMethod, type StoredHitsModel } from "../../link/hits/method.ts";
import { PAIR_FEATURES, Pairs } from "../../link/hits/pairs.ts";
import { describePools } from "../../link/hits/ranker.ts";
import type { Filtered, Meaning } from "../../link/job.ts";
import { readMeanings } from "../../link/meanings.ts";
import { type Example, requestOf } from "./examples.ts";
import { scoreMethod } from "./score.ts";
import type { Trainer } from "./trainer.ts";
import { TrainingSet } from "./training-set.ts";

/** The most text to read. The number of articles binds where they are short, and of UTF-8 bytes where they are long. */
interface Budget {
  articles: number;
  bytes: number;
}
const TRAINING: Budget = { articles: 300, bytes: 1_000_000 };
const HELD_OUT: Budget = { articles: 50, bytes: 150_000 };
/** Pairs grow with the square of an article's links, and six coefficients need few. */
const MOST_PAIRED_LINKS = 12;
/** A leaf's share of keywords is its score. With J48's default of 2 rows, that is too noisy to rank by. */
const LEAST_RANKER_LEAF = 100;

/** An article whose candidates have been read and described. */
interface Described {
  job: Filtered;
  manifest: Manifest;
  table: FeatureTable;
  /** The concepts that editors linked. */
  concepts: Set<number>;
  /** The meanings of each anchor that editors linked, and the right ones among them. */
  linked: Meaning[][];
  right: Set<Meaning>;
}

function within(examples: Example[], { articles, bytes }: Budget): Example[] {
  let room = bytes;
  return examples.slice(0, articles).filter(({ article }) => {
    const hasRoom = room > 0;
    room -= Buffer.byteLength(article.text);
    return hasRoom;
  });
}

async function prepareDescribed(example: Example): Promise<Described> {
  const index = example.index();
  const anchored = await findAnchors(index, requestOf(example), LEAST_KEYPHRASENESS);
  const job: Filtered = { ...anchored, meanings: await readMeanings(index, anchored, shortlistCandidates(anchored)) };
  const table = describeCandidates(job, index.manifest);
  const { links } = example.article;
  const answers = new Set(links.map(({ form, concept }) => `${form} ${concept}`));
  const forms = new Set(links.map(({ form }) => form));
  const meanings = job.meanings.filter(({ anchor }) => forms.has(anchor.record.key));
  return {
    job,
    manifest: index.manifest,
    table,
    concepts: new Set(links.map(({ concept }) => concept)),
    linked: [...meaningsByAnchor(meanings).values()],
    right: new Set(meanings.filter(({ anchor, concept }) => answers.has(`${anchor.record.key} ${concept.id}`))),
  };
}

function grow(set: TrainingSet, leastLeaf?: number): StoredClassifier {
  return { features: set.ids, forest: trainTree(set.dataset, leastLeaf) };
}

/** HITS 3.3: a link's concept is right for its anchor, and the anchor's other candidates are wrong. */
function trainFilter(articles: Described[]): StoredClassifier {
  const set = new TrainingSet();
  for (const { linked, right, table } of articles) {
    for (const meaning of linked.flat()) set.add(table, meaning.row, right.has(meaning));
  }
  return grow(set);
}

/** HITS 3.5: a row for each pair of candidates of each pair of links, both ways round. */
function trainEdges(articles: Described[]): LinearModel {
  const features = new Float64Array(PAIR_FEATURES.length);
  const [rows, targets]: number[][] = [[], []];
  for (const { linked, manifest } of articles) {
    const anchors = linked.slice(0, MOST_PAIRED_LINKS).map((meanings) => meanings.map(({ concept }) => concept));
    const pairs = new Pairs(anchors, manifest.counts.articles);
    const { starts } = pairs;
    for (let anchor = 0; anchor < anchors.length; anchor++) {
      pairs.focus(anchor);
      for (let a = starts[anchor]; a < starts[anchor + 1]; a++) {
        for (let b = 0; b < starts[anchors.length]; b++) {
          const strength = b < starts[anchor] || b >= starts[anchor + 1] ? pairs.strength(a, b) : undefined;
          if (strength === undefined) continue;
          pairs.describe(a, b, features);
          for (const value of features) rows.push(value);
          targets.push(strength);
        }
      }
    }
  }
  return fitLinear(new Float32Array(rows), PAIR_FEATURES.length, targets);
}

/** HITS 3.7: of the concepts that the earlier stages leave, those that editors linked are the keywords. */
function trainRankers(articles: Described[], filter: StoredClassifier, edges: LinearModel): StoredClassifier[] {
  const classifier = prepareClassifier(filter);
  const sets = [false, true].map((hasSpecificity) => ({ hasSpecificity, set: new TrainingSet() }));
  for (const { job, manifest, table, concepts } of articles) {
    const fits = classifier.predict(table);
    for (const meaning of job.meanings) meaning.fit = fits[meaning.row];
    reduceAmbiguity(job, HITS_RUNS["hits-02"].leastFit);
    disambiguateByClique(job, edges.weights, manifest.counts.articles);
    for (const { hasSpecificity, set } of sets) {
      const described = describePools(job, table, manifest, hasSpecificity);
      for (const [row, [{ concept }]] of described.pools.entries()) {
        // The subject is never linked, whatever its score.
        if (concept.id !== job.subject.concept?.id) set.add(described.table, row, concepts.has(concept.id));
      }
    }
  }
  return sets.map(({ set }) => grow(set, LEAST_RANKER_LEAF));
}

export const hitsTrainer: Trainer = {
  family: HITS_MODEL.name,
  async train(examples) {
    const articles: Described[] = [];
    const training = examples.filter(({ isHeldOut }) => !isHeldOut);
    for (const example of within(training, TRAINING)) articles.push(await prepareDescribed(example));
    const filter = trainFilter(articles);
    const edges = trainEdges(articles);
    const [ranker, specificityRanker] = trainRankers(articles, filter, edges);
    const thresholds = { "hits-01": 0, "hits-02": 0, "hits-03": 0 };
    const model: StoredHitsModel = { filter, edges, ranker, specificityRanker, thresholds };
    const heldOut = examples.filter(({ isHeldOut }) => isHeldOut);
    for (const run of Object.keys(HITS_RUNS) as HitsRun[]) {
      thresholds[run] = (await scoreMethod(hitsMethod(run), HITS_MODEL, model, within(heldOut, HELD_OUT))).threshold;
    }
    // No `score`: the manifest's is the default method's.
    return { model };
  },
};
