import type { ModelFamily } from "../../index/index.ts";
import type { Manifest } from "../../index/manifest.ts";
import { readWeights } from "../../learn/clues.ts";
import { logistic } from "../../learn/odds.ts";
import type { Context } from "../context.ts";
import { type Classifier, prepareClassifier, type StoredClassifier } from "../feature-table.ts";
import type { Filtered, SettledMeaning } from "../job.ts";
import { endOfAnchor, settled } from "../meanings.ts";
import type { Company } from "./company.ts";
import { describeMeanings, isPlain, priorLogOdds } from "./features.ts";

export interface StoredMeaningModel {
  wording: string;
  trees: StoredClassifier;
}

/** The probability that a link on an anchor has a concept, given that there is a link. Both styles use it. */
export interface MeaningModel {
  wording: Int8Array;
  trees: Classifier;
}

export const MEANING_MODEL: ModelFamily<StoredMeaningModel, MeaningModel> = {
  name: "meaning",
  prepare: ({ wording, trees }) => ({ wording: readWeights(wording), trees: prepareClassifier(trees) }),
};

/** Gives each meaning its probability. Each is judged alone, so an anchor's are scaled down where they sum to more than 1. */
export function weighInContext(
  job: Filtered,
  context: Context,
  model: MeaningModel,
  manifest: Manifest,
  company?: Company,
): SettledMeaning[] {
  const { meanings } = job;
  const chances = model.trees.predict(describeMeanings(job, context, model.wording, manifest, company));
  const weighed: SettledMeaning[] = [];
  for (let start = 0, end = 0, row = 0; start < meanings.length; start = end) {
    end = endOfAnchor(meanings, start);
    if (isPlain(meanings, start)) {
      weighed.push(settled(meanings[start], logistic(priorLogOdds(meanings[start]))));
      continue;
    }
    let sum = 0;
    for (let rival = 0; rival < end - start; rival++) sum += chances[row + rival];
    for (let place = start; place < end; place++)
      weighed.push(settled(meanings[place], chances[row++] / Math.max(1, sum)));
  }
  return weighed;
}
