import type { Source } from "../wiki/source.ts";

/*
 * What a build costs, from the sizes of its files alone, since it must be known before any is downloaded. The rates are
 * fitted to measured builds: `npm run bench -- build` prints estimates beside measurements.
 */

export type Input = Pick<Source, "kind" | "size" | "compression">;

export interface Costs {
  diskBytes: number;
  indexBytes: number;
  cpuSeconds: number;
  memoryBytes(threads: number): number;
  seconds(cores: number): number;
}

/** For each byte of a file once it is decompressed. */
interface Rates {
  /** How many such bytes a compressed one gives. */
  expansion: { bzip2: number; gzip: number };
  /** Bytes of disk at the build's peak, and of the index. */
  disk: number;
  index: number;
  /** Bytes of the tables that each thread holds whole. */
  tables: number;
  cpuMicroseconds: number;
}

const RATES: Record<Input["kind"], Rates> = {
  pages: { expansion: { bzip2: 4, gzip: 3 }, disk: 1.1, index: 0.4, tables: 0.012, cpuMicroseconds: 0.25 },
  table: { expansion: { bzip2: 5, gzip: 3.5 }, disk: 0.9, index: 0.7, tables: 0.05, cpuMicroseconds: 0.14 },
  titles: { expansion: { bzip2: 3.5, gzip: 3 }, disk: 12, index: 8, tables: 1, cpuMicroseconds: 1.9 },
  wikidata: { expansion: { bzip2: 15, gzip: 11 }, disk: 0.03, index: 0.01, tables: 0.001, cpuMicroseconds: 0.08 },
  views: { expansion: { bzip2: 5, gzip: 3.5 }, disk: 0.5, index: 0, tables: 0, cpuMicroseconds: 0.1 },
};
/** In part of a wiki every link's target is a concept, so its articles take this many times the room. */
const PARTIAL_GROWTH = 1.5;

const MEGABYTE = 1e6;
/** What even the smallest build takes, mostly for the shipped models and to start. */
const LEAST = { diskBytes: 1.5 * MEGABYTE, cpuSeconds: 1.5, memoryBytes: 100 * MEGABYTE, threadBytes: 60 * MEGABYTE };
/** Training takes a sample of each wiki's text, which stops growing at this much XML. */
const TRAINING = { bytes: 15 * MEGABYTE, cpuSeconds: 10, memoryBytes: 250 * MEGABYTE };
/** Shards grow with the input until it has this many bytes. A thread then needs this much to work on one. */
const FULL_SHARDS = { bytes: 400 * MEGABYTE, threadBytes: 1200 * MEGABYTE };
/** The share of the work that one thread does alone. */
const SERIAL_SHARE = 0.15;

function expandedBytes({ kind, size, compression }: Input): number {
  return compression === "none" ? size : size * RATES[kind].expansion[compression];
}

/** Together these cost more than a file of this size can, whatever it holds. */
export function costliestInputs(size: number): Input[] {
  return (["pages", "titles"] as const).map((kind) => ({ kind, size, compression: "bzip2" }));
}

export function costsOf(inputs: Input[], partial: boolean): Costs {
  const sum = (rateOf: (rates: Rates, input: Input) => number): number =>
    inputs.reduce((total, input) => total + expandedBytes(input) * rateOf(RATES[input.kind], input), 0);
  const text = sum((_, { kind }) => +(kind === "pages"));
  const growthOf = ({ kind }: Input): number => (partial && kind === "pages" ? PARTIAL_GROWTH : 1);
  const indexBytes = sum(({ index }, input) => index * growthOf(input));
  const training = Math.min(1, text / TRAINING.bytes);
  const cpuSeconds =
    LEAST.cpuSeconds + training * TRAINING.cpuSeconds + sum(({ cpuMicroseconds }) => cpuMicroseconds / 1e6);
  const diskBytes = sum(({ disk }, input) => disk * growthOf(input));
  const fullness = Math.sqrt(Math.min(1, diskBytes / FULL_SHARDS.bytes));
  const threadBytes = LEAST.threadBytes + FULL_SHARDS.threadBytes * fullness + sum(({ tables }) => tables);
  // A gzip file cannot be split, so the build lasts at least as long as one thread takes over the largest.
  const gzipped = inputs.filter(({ compression }) => compression === "gzip");
  const longest = Math.max(
    0,
    ...gzipped.map((input) => (expandedBytes(input) * RATES[input.kind].cpuMicroseconds) / 1e6),
  );
  return {
    diskBytes: Math.round(LEAST.diskBytes + diskBytes),
    indexBytes: Math.round(LEAST.diskBytes + indexBytes),
    cpuSeconds,
    memoryBytes: (threads) => Math.round(LEAST.memoryBytes + training * TRAINING.memoryBytes + threads * threadBytes),
    seconds: (cores) => Math.max(longest, cpuSeconds * (SERIAL_SHARE + (1 - SERIAL_SHARE) / cores)),
  };
}
