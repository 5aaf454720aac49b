import { extendLow } from "../text/hash.ts";
import { logistic } from "./odds.ts";

/*
 * Logistic regression on hashed clues, such as a pair of words. A row is a fixed number of clues, each the place of a
 * weight. Weights are stored as bytes, so that they stay in the processor's cache.
 */
const WEIGHTS = 1 << 16;
/** The log-odds of one step of a stored weight. */
const STEP = 1 / 64;
const LEARNING_RATE = 0.12;
/** AdaGrad's starting sum. It keeps a clue that is seen once from getting a large weight. */
const INERTIA = 1;
const FOLDS = 5;

export type ClueWeights = Int8Array | Float32Array;

/** The place of the weight for two values of one kind of clue. */
export function clueOf(kind: number, a: number, b: number): number {
  return extendLow(extendLow(kind, a), b) & (WEIGHTS - 1);
}

/** The log-odds that a row of clues adds. */
export function sumWeights(weights: ClueWeights, clues: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < clues.length; at++) sum += weights[clues[at]];
  return sum * STEP;
}

export function readWeights(stored: string): Int8Array {
  return new Int8Array(Buffer.from(stored, "base64"));
}

/** Logistic regression on clues, by AdaGrad. */
export class ClueRegression {
  readonly weights: Float32Array = new Float32Array(WEIGHTS);
  private readonly squares = new Float32Array(WEIGHTS).fill(INERTIA);

  learn(clues: Int32Array, logOdds: number, label: boolean): void {
    const { weights, squares } = this;
    const error = +label - logistic(logOdds + sumWeights(weights, clues));
    for (let at = 0; at < clues.length; at++) {
      squares[clues[at]] += error * error;
      weights[clues[at]] += ((LEARNING_RATE / STEP) * error) / Math.sqrt(squares[clues[at]]);
    }
  }

  /** Signed bytes, in base 64. */
  get stored(): string {
    const steps = Int8Array.from(this.weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight))));
    return Buffer.from(steps.buffer).toString("base64");
  }
}

/**
 * Learns in one pass what a first guess gets wrong. Trees that read its scores must see them as they will be on new
 * text, so each of five folds has a model that skips it.
 */
export class ClueLearner {
  private readonly whole = new ClueRegression();
  private readonly folds = Array.from({ length: FOLDS }, () => new ClueRegression());

  /** `key` is that of the row's document, and chooses its fold. */
  learn(key: number, clues: Int32Array, logOdds: number, label: boolean): void {
    for (let fold = 0; fold < FOLDS; fold++)
      (fold === key % FOLDS ? this.whole : this.folds[fold]).learn(clues, logOdds, label);
  }

  /** Weights that have not seen the document. */
  weightsFor(key: number): Float32Array {
    return this.folds[key % FOLDS].weights;
  }

  get stored(): string {
    return this.whole.stored;
  }
}
