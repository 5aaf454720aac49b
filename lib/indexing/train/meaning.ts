import type { Manifest } from "../../index/manifest.ts";
import { type BoostingOptions, trainForest } from "../../learn/boosting.ts";
import { ClueLearner } from "../../learn/clues.ts";
import { contextOf } from "../../link/context.ts";
import { type Meaning, tokensOf } from "../../link/job.ts";
import { describeMeanings, isPlain, PRIOR_GUESS, priorLogOdds } from "../../link/meaning/features.ts";
import { MEANING_MODEL, type StoredMeaningModel } from "../../link/meaning/model.ts";
import { MEANING_CLUES, writeMeaningClues } from "../../link/meaning/wording.ts";
import { readerMethod } from "../../link/reader/method.ts";
import type { ReaderFiltered } from "../../link/reader/stages.ts";
import { type Example, firstCharacters } from "./examples.ts";
import type { Trainer } from "./trainer.ts";
import { TrainingSet } from "./training-set.ts";
import { ordinaryRequests } from "./variety.ts";

const TREES: BoostingOptions = {
  trees: 40,
  depth: 5,
  learningRate: 0.22,
  rowFraction: 0.7,
  columnFraction: 0.6,
  minLeafWeight: 10,
  l2: 20,
};
const MOST_TEXT = 8_000_000;

/** A text whose meanings have been read, with the editors' answer for those of the anchors that they linked. */
interface Answered {
  /** Its article's. */
  key: number;
  manifest: Manifest;
  job: ReaderFiltered;
  isRight: Map<Meaning, boolean>;
}

async function answer(example: Example): Promise<Answered[]> {
  const index = example.index();
  const answered: Answered[] = [];
  for (const { request, links } of ordinaryRequests(example)) {
    const job = await readerMethod.filter(await readerMethod.anchor(request, index), index);
    const forms = new Set(links.map(({ form }) => form));
    const concepts = new Set(links.map(({ concept }) => concept));
    const linked = job.meanings.filter(
      ({ anchor }, place) => forms.has(anchor.record.key) && !isPlain(job.meanings, place),
    );
    answered.push({
      key: example.article.key,
      manifest: index.manifest,
      job,
      isRight: new Map(linked.map((meaning) => [meaning, concepts.has(meaning.concept.id)])),
    });
  }
  return answered;
}

/**
 * Learns from linked anchors alone, so that it owes nothing to what editors care to link. A link to a page that is no
 * candidate makes every candidate wrong, which is how the model learns that none may fit.
 */
async function trainMeaning(examples: Example[]): Promise<StoredMeaningModel> {
  const texts: Answered[] = [];
  for (const example of firstCharacters(examples, MOST_TEXT)) texts.push(...(await answer(example)));
  const wording = new ClueLearner();
  const clues = new Int32Array(MEANING_CLUES);
  for (const { key, job, isRight } of texts) {
    for (const [meaning, label] of isRight) {
      writeMeaningClues(job, tokensOf(job), meaning, clues);
      wording.learn(key, clues, priorLogOdds(meaning), label);
    }
  }
  const set = new TrainingSet();
  for (const { key, manifest, job, isRight } of texts) {
    const context = contextOf(job, ({ fit }) => fit, manifest);
    const table = describeMeanings(job, context, wording.weightsFor(key), manifest);
    job.meanings
      .filter((_, place) => !isPlain(job.meanings, place))
      .forEach((meaning, row) => {
        const label = isRight.get(meaning);
        if (label !== undefined) set.add(table, row, label);
      });
  }
  const forest = trainForest(set.dataset, { ...TREES, guess: set.ids.indexOf(PRIOR_GUESS) });
  return { wording: wording.stored, trees: { features: set.ids, forest } };
}

export const meaningTrainer: Trainer = {
  family: MEANING_MODEL.name,
  train: async (examples) => ({ model: await trainMeaning(examples) }),
};
