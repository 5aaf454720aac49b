import pMap, { pMapIterable } from "p-map";
import type { BlobStore } from "../../storage/blob-store.ts";
import { READS_AT_ONCE } from "../scratch.ts";
import { blobsOf } from "./bundles.ts";
import { concatenate, decodeBatches, doublesOf, folderOf, partitionsOf, type Rows, type Shuffle } from "./rows.ts";

/** About how much a reader fetches ahead of the rows that it has used. */
const BYTES_AHEAD = 64 << 20;

interface Range {
  key: string;
  start: number;
  end: number;
}

async function rangeOf(work: BlobStore, key: string, partition: number): Promise<Range> {
  const [start, end] = doublesOf(await work.get(key, 8 * partition, 8 * partition + 16));
  return { key, start, end };
}

/** A partition's rows, a batch at a time, in the order of the steps and then of the writers' names. */
export async function* streamRows<Of extends Shuffle>(
  work: BlobStore,
  shuffle: Of,
  partition = 0,
): AsyncGenerator<Rows<Of>> {
  const keys = await blobsOf(work, shuffle);
  const all = await pMap(keys, (key) => rangeOf(work, key, partition), { concurrency: READS_AT_ONCE });
  const ranges = all.filter(({ start, end }) => start < end);
  const longest = ranges.reduce((most, { start, end }) => Math.max(most, end - start), 1);
  const concurrency = Math.min(READS_AT_ONCE, Math.ceil(BYTES_AHEAD / longest));
  for await (const bytes of pMapIterable(ranges, ({ key, start, end }) => work.get(key, start, end), { concurrency })) {
    yield* decodeBatches(shuffle, bytes);
  }
}

export async function readRows<Of extends Shuffle>(work: BlobStore, shuffle: Of, partition = 0): Promise<Rows<Of>> {
  const batches: Rows<Of>[] = [];
  for await (const rows of streamRows(work, shuffle, partition)) batches.push(rows);
  return concatenate(shuffle, batches);
}

/** Calls `visit` with each row's batch and its number there. It holds only a few batches at a time. */
export async function forEachRow<Of extends Shuffle>(
  work: BlobStore,
  shuffle: Of,
  partition: number,
  visit: (rows: Rows<Of>, row: number) => void,
): Promise<void> {
  for await (const rows of streamRows(work, shuffle, partition)) {
    for (let row = 0; row < rows.length; row++) visit(rows, row);
  }
}

/** One writer's rows of a shuffle that has one partition. */
export async function readWriterRows<Of extends Shuffle>(
  work: BlobStore,
  shuffle: Of,
  step: Of["steps"][number],
  writer: string,
): Promise<Rows<Of>> {
  const [bytes] = partitionsOf(await work.get(`${folderOf(shuffle, step)}/${writer}`));
  return concatenate(shuffle, [...decodeBatches(shuffle, bytes)]);
}
