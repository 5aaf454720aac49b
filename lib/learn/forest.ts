import { shortLived } from "../slab.ts";
import { type Heaps, layOut, sumLeaves, type Tree } from "./heaps.ts";
import type { Linear } from "./linear.ts";
import { logistic } from "./odds.ts";

/** Plain JSON. A row's log-odds are `bias`, plus its guess and its linear model, plus one leaf of each tree. */
export interface Forest {
  width: number;
  bias: number;
  /** The feature that holds a first guess at the log-odds, if any does. */
  guess?: number;
  linear?: Linear;
  trees: Tree[];
}

export interface CompiledForest {
  /** The log-odds before any feature is looked at. */
  baseline: number;
  /** The probability of each of the first `rows` rows of the row-major `features`. */
  predict(features: Float32Array, rows: number): Float32Array;
  /** How far the tests of each feature moved the row's log-odds. With `baseline` they sum to its prediction. */
  contributions(row: Float32Array): Float32Array;
}

const NO_LINEAR: Linear = { bias: 0, slopes: [], means: [] };

export function compileForest({ width, guess, trees, linear = NO_LINEAR, ...forest }: Forest): CompiledForest {
  const { slopes, means } = linear;
  const bias = forest.bias + linear.bias;
  const heaps = layOut(trees);
  return {
    baseline: trees.reduce((sum, tree) => sum + tree.values[0], bias),
    predict(features: Float32Array, rows: number): Float32Array {
      if (features.length < rows * width) {
        throw new RangeError(`Expected ${rows} rows of ${width} features, but got ${features.length} values.`);
      }
      const sums = sumLeaves(heaps, features, width, rows);
      const probabilities = shortLived.floats(rows);
      for (let row = 0; row < rows; row++) {
        let sum = bias + (guess === undefined ? 0 : features[row * width + guess]);
        for (let at = 0; at < slopes.length; at++) sum += slopes[at] * (features[row * width + at] - means[at]);
        probabilities[row] = logistic(sum + sums[row]);
      }
      return probabilities;
    },
    contributions(row: Float32Array): Float32Array {
      const shares = attribute(heaps, row, width);
      if (guess !== undefined) shares[guess] += row[guess];
      for (let at = 0; at < slopes.length; at++) shares[at] += slopes[at] * (row[at] - means[at]);
      return shares;
    },
  };
}

/** Credits each change of value along a row's path to the feature tested there. */
function attribute(heaps: Heaps, row: Float32Array, width: number): Float32Array {
  const { depth, stride, features, thresholds, values } = heaps;
  const shares = new Float32Array(width);
  for (let start = 0; start < values.length; start += stride) {
    for (let level = 0, node = 1; level < depth; level++) {
      const feature = features[start + node];
      const child = 2 * node + +(row[feature] > thresholds[start + node]);
      shares[feature] += values[start + child] - values[start + node];
      node = child;
    }
  }
  return shares;
}
