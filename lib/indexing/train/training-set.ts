import { grown } from "../../index/grown.ts";
import type { Dataset } from "../../learn/dataset.ts";
import type { FeatureTable } from "../../link/feature-table.ts";

/** Collects chosen rows of many documents' feature tables. */
export class TrainingSet {
  ids: string[] = [];
  private values = new Float32Array(1 << 16);
  private readonly labels: number[] = [];
  private readonly weights: number[] = [];

  add(table: FeatureTable, row: number, label: boolean, weight = 1): void {
    const { width, values } = table;
    const at = this.labels.length * width;
    if (at + width > this.values.length) this.values = grown(this.values);
    for (let column = 0; column < width; column++) this.values[at + column] = values[row * width + column];
    this.ids = table.ids;
    this.labels.push(+label);
    this.weights.push(weight);
  }

  get dataset(): Dataset {
    const width = this.ids.length;
    return {
      features: this.values.subarray(0, this.labels.length * width),
      width,
      labels: Uint8Array.from(this.labels),
      weights: Float32Array.from(this.weights),
    };
  }
}
