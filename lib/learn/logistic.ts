import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { checkRows, type Dataset, rowWeights } from "./dataset.ts";
import { logistic } from "./odds.ts";

const MOST_STEPS = 50;
const SETTLED = 1e-6;

/**
 * The weights with the least log loss + `penalty` × Σ weight² / 2, by Newton's method. The penalty must be positive,
 * which keeps them finite where the classes can be separated. For a bias, add a constant feature.
 */
export function fitLogistic(data: Dataset, penalty: number): number[] {
  const { features, width, labels } = data;
  checkRows(features, width, labels.length);
  const counts = rowWeights(data);
  let weights = new Array<number>(width).fill(0);
  for (let round = 0; round < MOST_STEPS; round++) {
    const slope = weights.map((weight) => penalty * weight);
    const curvature = Matrix.eye(width, width, penalty).to2DArray();
    labels.forEach((label, row) => {
      const values = features.subarray(row * width, (row + 1) * width);
      const chance = logistic(values.reduce((sum, value, column) => sum + value * weights[column], 0));
      const spread = counts[row] * chance * (1 - chance);
      for (let a = 0; a < width; a++) {
        slope[a] += counts[row] * (chance - label) * values[a];
        for (let b = 0; b < width; b++) curvature[a][b] += spread * (values[a] * values[b]);
      }
    });
    const step = new CholeskyDecomposition(curvature).solve(Matrix.columnVector(slope)).to1DArray();
    weights = weights.map((weight, column) => weight - step[column]);
    if (step.every((change) => Math.abs(change) < SETTLED)) break;
  }
  return weights;
}
