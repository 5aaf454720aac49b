import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../lib/evaluate/measures.ts";
import { BUILD_STEPS } from "../lib/indexing/steps.ts";
import { childPath, costOf } from "./processes.ts";
import { count, figure, megabytes, printTable } from "./report.ts";
import { readLines } from "./setup.ts";

/** A line of the log that `children/shard-log.ts` writes. */
export interface Shard {
  step: number;
  shard: number;
  seconds: number;
  /** Read and written. */
  bytes: number;
  reads: number;
  writes: number;
  listings: number;
}

/** What a shard takes alone in a fresh process, as in Lambda. */
export interface Alone {
  cpu: number;
  bytes: number;
  peakBytes: number;
}

export const ENGLISH_ARTICLES = 7_000_000;
export const MOST_PARTITIONS = 256;
/** Lambda's 625 Mbit/s. */
const BYTES_A_SECOND = 78e6;
/** Steps whose shards have a fixed size, so that a larger wiki has more of them. `train` has a bounded sample. */
const FIXED_SHARDS = /^(?:survey|read|reread|bundle-.*|gather|classifier|train)$/;

/** The command that runs a build in `folder` and logs its shards. A step and a shard after it run just that one. */
export function loggedBuild(config: object, folder: string): { command: string[]; log: string } {
  const log = join(folder, "shards.jsonl");
  const node = [process.execPath, "--import", childPath("shard-log")];
  return {
    log,
    command: ["env", `SHARD_LOG=${log}`, ...node, childPath("build-steps"), JSON.stringify(config), folder],
  };
}

export function runAlone({ command, log }: ReturnType<typeof loggedBuild>, step: number, shard: number): Alone {
  const { cpu, peakBytes } = costOf([...command, `${step}`, `${shard}`]);
  return { cpu, peakBytes, bytes: readLines<Shard>(log).at(-1)?.bytes ?? 0 };
}

export function secondsInLambda({ cpu, bytes }: Alone): number {
  return cpu + bytes / BYTES_A_SECOND;
}

function bytesIn(folder: string): number {
  return sum(readdirSync(folder).map((name) => statSync(join(folder, name)).size));
}

/**
 * A shard at English's size. All that it takes beyond an idle process grows with its share of the wiki, and the tables
 * that it loads whole grow with the wiki.
 */
function project(name: string, shards: number, own: Alone, idle: Alone, times: number, folder: string): Alone {
  const isPartition = shards > 16 && !FIXED_SHARDS.test(name);
  const growth = FIXED_SHARDS.test(name) ? 1 : isPartition ? (times * shards) / MOST_PARTITIONS : times;
  const tables =
    name === "gather" ? ["concepts/table", "concepts/directory", "spotters"] : isPartition ? ["concepts/table"] : [];
  const loaded = (times - growth) * sum(tables.map((table) => bytesIn(join(folder, "work", table))));
  const grown = (measure: keyof Alone): number => idle[measure] + growth * Math.max(0, own[measure] - idle[measure]);
  return { cpu: grown("cpu"), bytes: grown("bytes") + loaded, peakBytes: grown("peakBytes") + loaded };
}

/** Runs each step's slowest and largest shards again, each alone, and projects them. */
export function printShards(articles: number, shards: Shard[], config: object, folder: string): void {
  const build = loggedBuild(config, folder);
  const idle = runAlone(build, 0, 0);
  const rows = [...Map.groupBy(shards, ({ step }) => step)].map(([step, all]) => {
    const worst = (["seconds", "bytes"] as const).map((by) => all.reduce((a, b) => (b[by] > a[by] ? b : a)));
    const runs = [...new Set(worst)].map(({ shard }) => runAlone(build, step, shard));
    const most = (measure: keyof Alone): number => Math.max(...runs.map((run) => run[measure]));
    const own = { cpu: most("cpu"), bytes: most("bytes"), peakBytes: most("peakBytes") };
    const english = project(BUILD_STEPS[step].name, all.length, own, idle, ENGLISH_ARTICLES / articles, folder);
    return [
      BUILD_STEPS[step].name,
      all.length,
      count(sum(all.map(({ reads }) => reads))),
      figure(own.cpu),
      megabytes(own.bytes),
      megabytes(own.peakBytes),
      count(secondsInLambda(english)),
      megabytes(english.peakBytes),
    ];
  });
  printTable(
    `The steps at ${count(articles)} articles. A step's slowest and largest shards were run again, each in a fresh process, and projected to ${count(ENGLISH_ARTICLES)} articles with Lambda's network.`,
    [
      "Step",
      "Shards",
      "Reads, all shards",
      "CPU seconds",
      "MB read and written",
      "Peak memory, MB",
      "Projected seconds",
      "Projected MB",
    ],
    rows,
  );
}
