import { type Dataset, rowWeights, smoothedLogOdds } from "./dataset.ts";
import { logistic } from "./odds.ts";

/** Each row's log-odds so far, and the slopes of its loss there. */
export class LogLoss {
  readonly bias: number;
  readonly residuals: Float32Array;
  readonly curvatures: Float32Array;
  readonly #labels: Uint8Array;
  readonly #weights: Float32Array;
  readonly logOdds: Float64Array;

  constructor(data: Dataset, guess?: number) {
    this.#labels = data.labels;
    this.#weights = rowWeights(data);
    const positive = this.#weights.reduce((sum, weight, row) => sum + weight * data.labels[row], 0);
    const total = this.#weights.reduce((sum, weight) => sum + weight, 0);
    this.bias = guess === undefined ? smoothedLogOdds(positive, total) : 0;
    this.logOdds = new Float64Array(data.labels.length).map((_, row) =>
      guess === undefined ? this.bias : data.features[row * data.width + guess],
    );
    this.residuals = new Float32Array(data.labels.length);
    this.curvatures = new Float32Array(data.labels.length);
  }

  differentiate(rows: Int32Array): void {
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const probability = logistic(this.logOdds[row]);
      this.residuals[row] = this.#weights[row] * (this.#labels[row] - probability);
      this.curvatures[row] = this.#weights[row] * probability * (1 - probability);
    }
  }

  move(rows: Int32Array, logOdds: number): void {
    for (let at = 0; at < rows.length; at++) this.logOdds[rows[at]] += logOdds;
  }
}
