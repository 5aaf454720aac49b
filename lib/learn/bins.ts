import { checkRows, type Dataset } from "./dataset.ts";
import { seededRandom } from "./random.ts";

export const MAX_BINS = 128;
/** Enough rows to place each quantile to within a bin. */
const SAMPLED_ROWS = 4096;
/** Rows are binned this many at a time, so that they stay in the processor's cache from one column to the next. */
const BLOCK = 512;

/** One feature, with each row's value replaced by the number of thresholds below it. */
export interface BinnedColumn {
  feature: number;
  /** Ascending, and exact as 32-bit floats. A row's bin is above `b` just when its value is above `thresholds[b]`. */
  thresholds: Float32Array;
  bins: Uint8Array;
}

/** Bins each feature by its quantiles. A constant feature cannot split anything and is left out. */
export function binColumns({ features, width, labels }: Dataset): BinnedColumn[] {
  const rows = labels.length;
  checkRows(features, width, rows);
  // A random row from each stretch, since a fixed stride could fall in step with the rows' order.
  const random = seededRandom(0);
  const stride = Math.max(1, rows / SAMPLED_ROWS);
  const sampled = Int32Array.from({ length: Math.min(rows, SAMPLED_ROWS) }, (_, at) => (at + random()) * stride);
  const sample = new Float32Array(sampled.length);
  const columns: BinnedColumn[] = [];
  for (let feature = 0; feature < width; feature++) {
    for (let at = 0; at < sample.length; at++) sample[at] = features[sampled[at] * width + feature];
    const thresholds = chooseThresholds(sample.sort());
    if (thresholds.length > 0) columns.push({ feature, thresholds, bins: new Uint8Array(rows) });
  }
  const searchable = columns.map(({ thresholds }) => padded(thresholds));
  const tables = columns.map(() => new Uint8Array(1 << 16));
  for (let first = 0; first < rows; first += BLOCK) {
    columns.forEach(({ feature, bins }, column) => {
      assignBins(
        features.subarray(first * width + feature),
        width,
        searchable[column],
        tables[column],
        bins.subarray(first, first + BLOCK),
      );
    });
  }
  return columns;
}

/** Each bin takes an equal share of the rows still to place, so one very common value wastes no bins. */
function chooseThresholds(sorted: Float32Array): Float32Array {
  const changes: number[] = [];
  for (let at = 1; at < sorted.length; at++) if (sorted[at] !== sorted[at - 1]) changes.push(at);
  const thresholds: number[] = [];
  let binStart = 0;
  for (let change = 0; change < changes.length && thresholds.length < MAX_BINS - 1; change++) {
    const at = changes[change];
    const binsLeft = MAX_BINS - thresholds.length;
    const share = (sorted.length - binStart) / binsLeft;
    const nextRun = (changes[change + 1] ?? sorted.length) - at;
    if (changes.length - change < binsLeft || at - binStart >= share || nextRun >= share) {
      const middle = Math.fround((sorted[at - 1] + sorted[at]) / 2);
      thresholds.push(middle < sorted[at] ? middle : sorted[at - 1]);
      binStart = at;
    }
  }
  return Float32Array.from(thresholds);
}

/** Padding to a power of two lets a binary search run with no branch on the data. */
function padded(thresholds: Float32Array): Float32Array {
  const longer = new Float32Array(1 << (32 - Math.clz32(thresholds.length))).fill(Number.POSITIVE_INFINITY);
  longer.set(thresholds);
  return longer;
}

function binOf(value: number, thresholds: Float32Array): number {
  let bin = 0;
  for (let step = thresholds.length >> 1; step > 0; step >>= 1) bin += step & -+(value > thresholds[bin + step - 1]);
  return bin;
}

/*
 * A float's first 16 bits mostly settle its bin, so each column has a table by them, which is filled as values come. An
 * entry is the bin plus 1, or one of these.
 */
const [UNSEEN, UNSETTLED] = [0, 255];
const ends = new Float32Array(2);
const endBits = new Uint32Array(ends.buffer);

function entryOf(prefix: number, thresholds: Float32Array): number {
  endBits[0] = prefix << 16;
  endBits[1] = endBits[0] + 0xffff;
  const bin = binOf(ends[0], thresholds);
  return bin === binOf(ends[1], thresholds) ? bin + 1 : UNSETTLED;
}

function assignBins(
  values: Float32Array,
  stride: number,
  thresholds: Float32Array,
  table: Uint8Array,
  bins: Uint8Array,
): void {
  const bits = new Uint32Array(values.buffer, values.byteOffset, values.length);
  for (let row = 0; row < bins.length; row++) {
    const prefix = bits[row * stride] >>> 16;
    if (table[prefix] === UNSEEN) table[prefix] = entryOf(prefix, thresholds);
    bins[row] = table[prefix] === UNSETTLED ? binOf(values[row * stride], thresholds) : table[prefix] - 1;
  }
}
