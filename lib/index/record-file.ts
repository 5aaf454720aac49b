import { crc32 } from "node:zlib";
import type { BlobStore } from "../storage/blob-store.ts";
import { FIRST_HASHED_KEY } from "../text/hash.ts";
import { grown } from "./grown.ts";
import { MOST_CONCEPTS } from "./id-sets.ts";
import type { Manifest } from "./manifest.ts";
import { damagedIndex, isIntact, keyAt, lengthAt, wordsOf } from "./record-words.ts";
import { readVersionFile } from "./version-file.ts";

/**
 * A record file is a hash table that finds a record with one read:
 *
 *   CRC-32 of the table | buckets | word offset of each bucket, and of the end | the records, bucket by bucket
 */
const WORDS_A_BUCKET = 128;
const LONGEST_LIKELY_BUCKET = 64 * WORDS_A_BUCKET;

/** Anchors fill the first half of an index's `partitions`, and concepts the second. Descriptions follow, in as many files. */
export function partitionOf(key: number, partitions: number): number {
  const half = partitions / 2;
  if (key >= FIRST_HASHED_KEY) return key % half;
  return key < MOST_CONCEPTS ? half + (key % half) : partitions + ((key - MOST_CONCEPTS) % half);
}

/** An index from before release 0.3.0 has no files of descriptions. */
export function hasDescriptions({ files, partitions }: Manifest): boolean {
  return partitionKey(partitions) in files;
}

/** The number of record files of every kind. */
export function recordFileCount(manifest: Manifest): number {
  return manifest.partitions + (hasDescriptions(manifest) ? manifest.partitions / 2 : 0);
}

export function partitionKey(partition: number): string {
  return `records/${String(partition).padStart(4, "0")}.bin`;
}

function bucketOf(key: number, buckets: number): number {
  return (Math.imul(key | 0, 0x9e3779b1) >>> 1) % buckets;
}

export class RecordFileWriter {
  count = 0;
  private bytes = new Uint8Array(1 << 16);
  private length = 0;

  add(record: Uint8Array): void {
    if (this.length + record.length > this.bytes.length) this.bytes = grown(this.bytes);
    this.bytes.set(record, this.length);
    this.length += record.length;
    this.count++;
  }

  finish(): Uint8Array {
    const records = new Int32Array(this.bytes.buffer, 0, this.length / 4);
    const buckets = Math.ceil(records.length / WORDS_A_BUCKET) || 1;
    const file = new Int32Array(buckets + 3 + records.length);
    const offsets = file.subarray(2, buckets + 3);
    file[1] = buckets;
    offsets[0] = buckets + 3;
    for (let at = 0; at < records.length; at += records[at + 1]) {
      offsets[bucketOf(keyAt(records, at), buckets) + 1] += records[at + 1];
    }
    for (let bucket = 0; bucket < buckets; bucket++) offsets[bucket + 1] += offsets[bucket];
    const next = offsets.slice();
    for (let at = 0; at < records.length; ) {
      const bucket = bucketOf(keyAt(records, at), buckets);
      for (const end = at + records[at + 1]; at < end; ) file[next[bucket]++] = records[at++];
    }
    file[0] = crc32(file.subarray(1, buckets + 3));
    return new Uint8Array(file.buffer);
  }
}

/** Gives the words from `start` up to `end` of one record file. They are valid until the next read of any. */
export type ReadWords = (start: number, end: number) => Int32Array;

function recordAt(words: Int32Array, at: number): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset + 4 * at, 4 * lengthAt(words, at));
}

function findIn(bucket: Int32Array, key: number): Uint8Array | undefined {
  for (let at = 0; at < bucket.length; at += lengthAt(bucket, at)) {
    if (keyAt(bucket, at) === key) return recordAt(bucket, at);
  }
  return undefined;
}

export class RecordFile {
  private readonly read: ReadWords;
  private readonly size: number;
  private readonly checksum: number;
  private readonly buckets: number;
  private table: Int32Array | undefined;
  /** Reading a whole table takes about as long as this many more reads of single buckets' offsets. */
  private readsBeforeTable: number;

  constructor(read: ReadWords, sizeInWords: number) {
    const [checksum, buckets] = read(0, 2);
    if (!(buckets > 0 && buckets < sizeInWords)) throw damagedIndex("a record file's header");
    this.read = read;
    this.size = sizeInWords;
    this.checksum = checksum;
    this.buckets = buckets;
    this.readsBeforeTable = buckets >> 9;
  }

  static inMemory(bytes: Uint8Array): RecordFile {
    const words = wordsOf(bytes);
    return new RecordFile((start, end) => words.subarray(start, end), words.length);
  }

  get(key: number): Uint8Array | undefined {
    const bucket = bucketOf(key, this.buckets);
    const early = !this.table && this.readsBeforeTable-- > 0 ? this.findWithoutTable(bucket, key) : undefined;
    if (early) return early;
    const offsets = this.offsets();
    const words = this.read(offsets[bucket], offsets[bucket + 1]);
    const record = findIn(words, key);
    if (record) return record;
    // A damaged key would look like a missing record.
    for (let at = 0; at < words.length; at += lengthAt(words, at)) {
      if (!isIntact(recordAt(words, at))) throw damagedIndex("a record");
    }
    return undefined;
  }

  *[Symbol.iterator](): Generator<[key: number, bytes: Uint8Array]> {
    const offsets = this.offsets();
    const words = this.read(offsets[0], offsets[this.buckets]);
    for (let at = 0; at < words.length; at += lengthAt(words, at)) yield [keyAt(words, at), recordAt(words, at)];
  }

  /** A record has its own checksum, so one that is found can be trusted. That there is none takes the checked table. */
  private findWithoutTable(bucket: number, key: number): Uint8Array | undefined {
    const offsets = this.read(2 + bucket, 4 + bucket);
    const length = offsets[1] - offsets[0];
    const isSound = offsets[0] > 0 && offsets[1] <= this.size && length > 0 && length <= LONGEST_LIKELY_BUCKET;
    return isSound ? findIn(this.read(offsets[0], offsets[1]), key) : undefined;
  }

  private offsets(): Int32Array {
    if (!this.table) {
      const table = this.read(1, this.buckets + 3);
      if ((crc32(table) | 0) !== this.checksum) throw damagedIndex("a record file's table");
      this.table = table.slice(1);
    }
    return this.table;
  }
}

/** Every record of one partition, after checking the whole file. */
export async function readPartition(blobs: BlobStore, manifest: Manifest, partition: number): Promise<RecordFile> {
  return RecordFile.inMemory(await readVersionFile(blobs, manifest, partitionKey(partition)));
}
