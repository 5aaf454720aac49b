import { type BinnedColumn, binColumns, MAX_BINS } from "./bins.ts";
import type { Dataset } from "./dataset.ts";
import type { Forest } from "./forest.ts";
import { type Cut, type CutRule, Grower, type GrownNode, storeTree } from "./grower.ts";
import type { Tree } from "./heaps.ts";
import { amountOf, packRows, weightOf } from "./histogram.ts";
import { fitLinear, type LinearOptions } from "./linear.ts";
import { LogLoss } from "./log-loss.ts";
import { permutation, type Random, seededRandom } from "./random.ts";

export interface BoostingOptions extends LinearOptions {
  trees: number;
  depth: number;
  learningRate: number;
  /** The share of rows that each tree learns from. @default 1 */
  rowFraction?: number;
  /** The share of features that each tree may use. @default 1 */
  columnFraction?: number;
  /** The least Σ weight × p × (1 - p) in a leaf, to which an uncertain row adds a quarter. @default 1 */
  minLeafWeight?: number;
  /** Shrinks the values of light leaves. @default 1 */
  l2?: number;
  /** A feature that already guesses the log-odds. The trees then learn only its errors, so fewer are needed. */
  guess?: number;
  /** @default 1 */
  seed?: number;
}

/** Gradient-boosted trees for log loss, with a Newton step in each leaf. */
export function trainForest(data: Dataset, options: BoostingOptions): Forest {
  const { depth, learningRate, rowFraction = 1, columnFraction = 1, minLeafWeight = 1, l2 = 1, seed = 1 } = options;
  const columns = binColumns(data);
  const columnsPerTree = Math.ceil(columns.length * columnFraction);
  const loss = new LogLoss(data, options.guess);
  const linear = options.linearPenalty ? fitLinear(data, loss, options) : undefined;
  const count = data.labels.length;
  const grower = new Grower(
    { rows: count, columns: columnsPerTree, depth },
    newtonRule(minLeafWeight, l2, options.directions),
  );
  const step = (node: GrownNode): number => (learningRate * node.amount) / (node.weight + l2 || 1);
  const random = seededRandom(seed);
  const [drawn, passed] = [new Int32Array(count), new Int32Array(count)];
  const packed = new Float64Array(count);
  const trees: Tree[] = [];
  while (trees.length < options.trees) {
    const size = drawRows(drawn, passed, rowFraction, random);
    const rows = drawn.subarray(0, size);
    const chosen = Array.from(permutation(columns.length, random).subarray(0, columnsPerTree), (at) => columns[at]);
    loss.differentiate(rows);
    const sums = packRows(rows, loss.residuals, loss.curvatures, packed);
    const root = grower.grow(chosen, rows, sums, passed.subarray(0, count - size), (leaf, reached) =>
      loss.move(reached, step(leaf)),
    );
    trees.push(storeTree(root, step));
  }
  return { width: data.width, bias: loss.bias, guess: options.guess, linear, trees };
}

/** Deals every row number to the front of `drawn` or of `passed`, and gives the number drawn. */
function drawRows(drawn: Int32Array, passed: Int32Array, fraction: number, random: Random): number {
  let size = 0;
  for (let row = 0; row < drawn.length; row++) {
    drawn[size] = row;
    passed[row - size] = row;
    size += +(random() < fraction);
  }
  return size;
}

/** Takes the cut with the greatest Σ residual² / (curvature + l2) over its two sides, if that beats not cutting. */
function newtonRule(minLeafWeight: number, l2: number, directions: number[] = []): CutRule {
  return (histogram: Float64Array, columns: BinnedColumn[], total: number, unit: number): Cut | undefined => {
    const least = Math.max(1, minLeafWeight / unit);
    const penalty = l2 / unit;
    const amount = amountOf(total);
    const weight = weightOf(total);
    if (weight < 2 * least) return undefined;
    let bestGain = (amount * amount) / (weight + penalty);
    let best: Cut | undefined;
    for (let column = 0; column < columns.length; column++) {
      const cuts = columns[column].thresholds.length;
      const direction = directions[columns[column].feature] ?? 0;
      let left = 0;
      for (let bin = 0; bin < cuts; bin++) {
        left += histogram[column * MAX_BINS + bin];
        const leftWeight = weightOf(left);
        if (leftWeight < least) continue;
        if (weight - leftWeight < least) break;
        const leftAmount = amountOf(left);
        const rightAmount = amount - leftAmount;
        const gain =
          (leftAmount * leftAmount) / (leftWeight + penalty) +
          (rightAmount * rightAmount) / (weight - leftWeight + penalty);
        if (gain > bestGain) {
          const rise = rightAmount / (weight - leftWeight + penalty) - leftAmount / (leftWeight + penalty);
          if (direction * rise < 0) continue;
          bestGain = gain;
          best = { column, bin, left };
        }
      }
    }
    return best;
  };
}
