import { logistic } from "../../learn/forest.ts";
import { sumWeights, WORDING_CLUES, WORDING_STEP, WORDING_WEIGHTS } from "../../link/default/wording.ts";

/** One document's anchors: their clues, the log-odds of a link before wording counts, and whether editors linked them. */
export interface WordingExample {
  clues: Int32Array;
  offsets: Float32Array;
  labels: Uint8Array;
}

const LEARNING_RATE = 0.12;
/** AdaGrad's starting sum. It keeps a word that is seen once from getting a large weight. */
const INERTIA = 1;

/** Logistic regression, in one pass. */
export function trainWording(examples: WordingExample[]): Int8Array {
  const weights = new Float32Array(WORDING_WEIGHTS);
  const squares = new Float32Array(WORDING_WEIGHTS).fill(INERTIA);
  for (const { clues, offsets, labels } of examples) {
    for (let anchor = 0; anchor < labels.length; anchor++) {
      const at = anchor * WORDING_CLUES;
      const error = labels[anchor] - logistic(offsets[anchor] + sumWeights(weights, clues, at));
      for (let clue = at; clue < at + WORDING_CLUES; clue++) {
        squares[clues[clue]] += error * error;
        weights[clues[clue]] += ((LEARNING_RATE / WORDING_STEP) * error) / Math.sqrt(squares[clues[clue]]);
      }
    }
  }
  return new Int8Array(weights.map((steps) => Math.max(-127, Math.min(127, Math.round(steps)))));
}
