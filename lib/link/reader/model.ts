import { shippedWeights } from "../../index/shipped.ts";
import { type ClueWeights, readWeights } from "../../learn/clues.ts";
import { type CompiledForest, compileForest, type Forest } from "../../learn/forest.ts";
import type { Feature } from "./features/feature.ts";

/**
 * What a reader wants. No wiki's links can teach it, so it ships with the package and no index holds it. Two sets of
 * trees read the same features, and a link's score is the product of what they say.
 */
export interface ReaderModel<Trees = CompiledForest, Weights = ClueWeights> {
  /** The ids of the features that the trees read, in order. */
  features: string[];
  /** The probability that the phrase has the meaning. */
  right: Trees;
  /** The probability that a reader wants the link, if it is right. */
  wanted: Trees;
  /** What both make of the last word of a concept's title. */
  endings: Weights;
  /** Names are harder to tell in a language without capitals, so it may take another score to be as precise. */
  thresholds: { cased: number; uncased: number };
}

export type StoredReaderModel = ReaderModel<Forest, string>;

export const READER_FAMILY = "reader";

export function prepareReaderModel({ right, wanted, endings, ...rest }: StoredReaderModel): ReaderModel {
  return { ...rest, right: compileForest(right), wanted: compileForest(wanted), endings: readWeights(endings) };
}

/** Refuses weights that were trained before the features changed. */
export function checkFeatures({ features: ids }: ReaderModel, features: Feature[]): void {
  if (features.length === 0 || (features.length === ids.length && features.every(({ id }, at) => id === ids[at])))
    return;
  throw new Error("The weights of the reader's style are for other features. Train them again: npm run weights.");
}

let shipped: Promise<ReaderModel> | undefined;

export function shippedReaderModel(): Promise<ReaderModel> {
  shipped ??= shippedWeights<StoredReaderModel>(READER_FAMILY).then(prepareReaderModel);
  return shipped;
}
