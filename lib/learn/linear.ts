import type { Dataset } from "./dataset.ts";
import type { LogLoss } from "./log-loss.ts";
import { sequence } from "./random.ts";

/** A row's log-odds are `bias`, plus each feature's slope times its distance from its mean. */
export interface Linear {
  bias: number;
  slopes: number[];
  means: number[];
}

export interface LinearOptions {
  /**
   * Fits a linear model before the trees, with this penalty on its slopes. It learns a rare feature from a few rows,
   * which trees cannot, since their leaves must be larger.
   */
  linearPenalty?: number;
  /** For each feature: 1 if no slope or split may let more of it lower the log-odds, -1 if none may let it raise them, else 0. */
  directions?: number[];
  /** For each feature with a direction, the least slope in that direction. The trees may still correct it. */
  leastSlopes?: number[];
}

const ROUNDS = 20;

const rounded = (value: number): number => Math.round(value * 1e5) / 1e5 + 0;

/**
 * Moves the loss's log-odds by the linear model with the least loss + penalty × Σ slope² / 2 whose slopes keep their
 * `directions`. It is found one slope at a time, which makes a direction as simple as stopping at 0.
 */
export function fitLinear(
  { features, width, labels }: Dataset,
  loss: LogLoss,
  { linearPenalty: penalty = 1, directions = [], leastSlopes = [] }: LinearOptions,
): Linear {
  const rows = sequence(labels.length);
  const { residuals, curvatures, logOdds } = loss;
  const slopes = new Array<number>(width).fill(0);
  const columns = slopes.map((_, column) => Float32Array.from(rows, (row) => features[row * width + column]));
  const zeros = new Float32Array(rows.length);
  let bias = 0;
  const move = (step: number, values: Float32Array, centre: number): void => {
    for (let row = 0; step !== 0 && row < rows.length; row++) {
      const change = step * (values[row] - centre);
      logOdds[row] += change;
      residuals[row] -= change * curvatures[row];
    }
    bias -= step * centre;
  };
  for (let round = 0; round < ROUNDS; round++) {
    // A round works on the parabola that fits the loss where the round starts.
    loss.differentiate(rows);
    const total = curvatures.reduce((sum, curvature) => sum + curvature, 0);
    move(residuals.reduce((sum, residual) => sum + residual, 0) / total, zeros, -1);
    columns.forEach((values, column) => {
      let [pull, sum, squares] = [0, 0, 0];
      for (let row = 0; row < rows.length; row++) {
        pull += residuals[row] * values[row];
        sum += curvatures[row] * values[row];
        squares += curvatures[row] * values[row] * values[row];
      }
      const best = slopes[column] + (pull - penalty * slopes[column]) / (squares - (sum * sum) / total + penalty);
      const direction = directions[column] ?? 0;
      const allowed = direction === 0 ? best : direction * Math.max(direction * best, leastSlopes[column] ?? 0);
      move(allowed - slopes[column], values, sum / total);
      slopes[column] = allowed;
    });
  }
  const means = columns.map((values) => values.reduce((sum, value) => sum + value, 0) / rows.length);
  const atMeans = slopes.reduce((sum, slope, column) => sum + slope * means[column], bias);
  return { bias: rounded(atMeans), slopes: slopes.map(rounded), means: means.map(rounded) };
}
