import { crc32 } from "node:zlib";
import { IndexError } from "../errors.ts";
import { compileForest, type Forest } from "../learn/forest.ts";
import { shortLived } from "../slab.ts";
import type { Explanation } from "./result.ts";

const WIDEST_ROW = 128;

/** Rows of features as plain data, which one stage can pass to the next. */
export interface FeatureRows {
  /** For each column, the name that stored models know it by. It never changes. */
  ids: string[];
  /** For each column, what `explain` calls it. */
  labels: string[];
  values: Float32Array;
}

/**
 * Collects rows of features. A feature is declared by the one `put` that computes it, so training, linking and `explain`
 * all read the same list. A wiki has links enough to teach in which direction each works, so none declares one. A value
 * that is not known is -1.
 */
export class FeatureTable implements FeatureRows {
  rows = 0;
  /** Known once the first row has ended. */
  width = 0;
  readonly ids: string[] = [];
  readonly labels: string[] = [];
  private readonly expectedRows: number;
  private room = shortLived.floats(WIDEST_ROW);
  private at = 0;

  /** Room for `expectedRows` is made once their width is known. */
  constructor(expectedRows = 0) {
    this.expectedRows = expectedRows;
  }

  put(id: string, label: string, value: number): void {
    if (this.rows === 0) this.addColumn(id, label);
    this.room[this.at++] = value;
  }

  /** Apart from `put`, so that V8 does not compile it into every use of that. */
  private addColumn(id: string, label: string): void {
    this.ids.push(id);
    this.labels.push(label);
  }

  /** Starts a row with one of another table's. */
  putRow({ ids, labels, values }: FeatureRows, row: number): void {
    if (this.rows === 0) {
      this.ids.push(...ids);
      this.labels.push(...labels);
    }
    this.room.set(values.subarray(row * ids.length, (row + 1) * ids.length), this.at);
    this.at += ids.length;
  }

  /** Starts a row with the first `columns` of the one before it. */
  repeat(columns: number): void {
    const { room, at, width } = this;
    for (let to = at; to < at + columns; to++) room[to] = room[to - width];
    this.at += columns;
  }

  /** The number of features put in the row so far. */
  get column(): number {
    return this.at - this.rows * this.width;
  }

  /** Gives the number of the row that has ended. */
  endRow(): number {
    this.width ||= this.at;
    if (this.at + this.width > this.room.length) {
      const larger = shortLived.floats(Math.max(2 * this.at, (this.expectedRows + 1) * this.width));
      larger.set(this.values);
      this.room = larger;
    }
    return this.rows++;
  }

  get values(): Float32Array {
    return this.room.subarray(0, this.at);
  }

  get plain(): FeatureRows {
    return { ids: this.ids, labels: this.labels, values: this.values };
  }
}

/** Trees, with the ids of the features that they read. */
export interface StoredClassifier {
  features: string[];
  forest: Forest;
}

/** Indexes that 0.1.0 and 0.2.0 built list the features by the labels that they then had. */
interface LabelledClassifier {
  names: string[];
  forest: Forest;
}

/** Those indexes hold only these six lists. Each entry leads from the `checksumOf` its labels to that of its ids. */
const IDS_OF_LABELS = new Map([
  [0xf213a5dd, 0x51602b98], // The editor's filter
  [0x52a75eaa, 0x4f15457b], // The editor's ranker
  [0x12853f9c, 0x0a56183f], // The meaning model
  [0xef07580a, 0x6643382e], // HITS's filter
  [0x5f6c5df2, 0x207e073f], // HITS's ranker
  [0xe652e5ca, 0xa67a79ec], // HITS's ranker with specificity
]);

function checksumOf(list: string[]): number {
  return crc32(list.join("\n"));
}

export interface Classifier {
  predict(table: FeatureTable): Float32Array;
  explain(rows: FeatureRows, row: number): Explanation["features"];
}

export function prepareClassifier(stored: StoredClassifier | LabelledClassifier): Classifier {
  const compiled = compileForest(stored.forest);
  const expected = "names" in stored ? IDS_OF_LABELS.get(checksumOf(stored.names)) : checksumOf(stored.features);
  let isChecked = false;
  return {
    predict(table) {
      isChecked ||= checksumOf(table.ids) === expected;
      if (table.rows > 0 && !isChecked) {
        throw new IndexError("The index's models read other features than this release computes. Build it again.");
      }
      return compiled.predict(table.values, table.rows);
    },
    explain({ labels, values }, row) {
      const own = values.subarray(row * labels.length, (row + 1) * labels.length);
      const effects = compiled.contributions(own);
      return labels.map((name, column) => ({ name, value: own[column], effect: effects[column] }));
    },
  };
}

export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : -1;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}
