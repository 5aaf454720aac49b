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

/**
 * Logistic regression on clues, by AdaGrad. It may hold several models that learn from the same rows. All that they know
 * of a clue lies together, since fetching it from memory is most of the work.
 */
export class ClueRegression {
  /** For each clue and each model, the weight and then the sum of its squared errors. */
  private readonly cells: Float32Array;
  private readonly stride: number;

  constructor(models = 1) {
    this.stride = 2 * models;
    this.cells = new Float32Array(WEIGHTS * this.stride);
    for (let at = 1; at < this.cells.length; at += 2) this.cells[at] = INERTIA;
  }

  learn(clues: Int32Array, logOdds: number, label: boolean, model = 0): void {
    const { cells, stride } = this;
    let sum = 0;
    for (let at = 0; at < clues.length; at++) sum += cells[clues[at] * stride + 2 * model];
    const error = +label - logistic(logOdds + sum * STEP);
    for (let at = 0; at < clues.length; at++) {
      const cell = clues[at] * stride + 2 * model;
      cells[cell + 1] += error * error;
      cells[cell] += ((LEARNING_RATE / STEP) * error) / Math.sqrt(cells[cell + 1]);
    }
  }

  weightsOf(model: number): Float32Array {
    const weights = new Float32Array(WEIGHTS);
    for (let clue = 0; clue < WEIGHTS; clue++) weights[clue] = this.cells[clue * this.stride + 2 * model];
    return weights;
  }

  /** The first model's weights as signed bytes, in base 64. */
  get stored(): string {
    const steps = Int8Array.from(this.weightsOf(0), (weight) => Math.max(-127, Math.min(127, Math.round(weight))));
    return Buffer.from(steps.buffer).toString("base64");
  }
}

/**
 * Learns in one pass what a first guess gets wrong. Trees that read its scores must see them as they will be on new
 * text, so each of five folds has a model that skips it.
 */
export class ClueLearner {
  /** The first model sees every row, and then comes one for each fold. */
  private readonly models = new ClueRegression(1 + FOLDS);
  private folds: Float32Array[] | undefined;

  /** `key` is that of the row's document, and chooses its fold. */
  learn(key: number, clues: Int32Array, logOdds: number, label: boolean): void {
    const skipped = 1 + (key % FOLDS);
    for (let model = 0; model <= FOLDS; model++) if (model !== skipped) this.models.learn(clues, logOdds, label, model);
    this.folds = undefined;
  }

  /** Weights that have not seen the document. */
  weightsFor(key: number): Float32Array {
    this.folds ??= Array.from({ length: FOLDS }, (_, fold) => this.models.weightsOf(1 + fold));
    return this.folds[key % FOLDS];
  }

  get stored(): string {
    return this.models.stored;
  }
}
