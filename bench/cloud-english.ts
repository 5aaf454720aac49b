// Usage: node bench/cloud-english.ts
// Prints the estimated bill for rebuilding English Wikipedia in AWS and keeping it. Nothing here was run on AWS.
import { globSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { recordFileCount } from "../lib/index/record-file.ts";
import { readManifest } from "../lib/index/version-file.ts";
import { LAYOUT_KEY, readLayout } from "../lib/indexing/layout.ts";
import { runSteps } from "../lib/indexing/local.ts";
import { BUILD_STEPS } from "../lib/indexing/steps.ts";
import { folderContext } from "../lib/indexing/worker.ts";
import { packagePath } from "../lib/package.ts";
import { putJson } from "../lib/storage/blob-store.ts";
import { PRICES } from "./cloud-bill.ts";
import { printTable } from "./report.ts";
import { MOST_PARTITIONS } from "./shards.ts";

/** The shards that are partitions, in a build with as many as there can be. The sample wiki's steps are asked for them. */
async function partitionShards(): Promise<number> {
  const files = globSync(packagePath("sample", "wiki", "*"));
  const config = { sources: files.map((key) => ({ key, name: basename(key), size: statSync(key).size })) };
  const folder = mkdtempSync(join(tmpdir(), "crosslinker-steps-"));
  await runSteps(config, folder, { threads: 1 });
  const context = folderContext(config, folder);
  const layout = await readLayout(context.work);
  // The stack also loads each record file in a shard of its own.
  let shards = (MOST_PARTITIONS * recordFileCount(await readManifest(context.output))) / layout.partitions;
  await putJson(context.work, LAYOUT_KEY, { ...layout, partitions: MOST_PARTITIONS });
  for (const { plan } of BUILD_STEPS) if ((await plan(context)) === MOST_PARTITIONS) shards += MOST_PARTITIONS;
  rmSync(folder, { recursive: true });
  return shards;
}

/** English has 7 million articles in 100 GB of XML, so it is 7 or 24 times the generated million, by either measure. */
const TIMES = [7, 100 / 4.2];
/** The projections of docs/figures.md. */
const CPU_HOURS = [1.2, 8.5];
/** Measured on a million generated articles. */
const MILLION = { records: 10.12e6, indexBytes: 1.4e9, movedBytes: 36.7e9, rangeShards: 168 };
/** Assumed: the compressed dumps, the dump site's speed, and the build's scratch space. */
const DUMP = { bytes: 30e9, bytesASecond: 5e6, workBytes: 100e9 };
/** The shards that do not grow in number: the partitions, and the dumps' pieces. */
const OTHER_SHARDS = (await partitionShards()) + DUMP.bytes / 2 ** 26;
/** The upper estimate of docs/figures.md, and some writes for each shard. */
const S3_READS = 210_000;
const S3_WRITES_A_SHARD = 10;
/** Lambda's 625 Mbit/s. */
const BYTES_A_SECOND = 78e6;
const [BUILD_GIGABYTES, COPY_GIGABYTES] = [3008 / 1024, 1769 / 1024];
const MONTH = { s3Gigabyte: 0.023, tableGigabyte: 0.25 };

function billOf(times: number, cpuHours: number): { rebuild: Record<string, number>; storage: number } {
  const [records, indexBytes] = [times * MILLION.records, times * MILLION.indexBytes];
  const shards = times * MILLION.rangeShards + OTHER_SHARDS;
  const buildSeconds = 3600 * cpuHours + (times * MILLION.movedBytes) / BYTES_A_SECOND;
  // A line of an import has 50 bytes beside its record in base64. A table bills 100 bytes beside each item.
  const importBytes = (4 / 3) * indexBytes + 50 * records;
  const rebuild = {
    "DynamoDB's import": (PRICES.importedMegabytes * importBytes) / 1e6,
    "Lambda, network time included":
      PRICES.gigabyteSeconds * (BUILD_GIGABYTES * buildSeconds + (COPY_GIGABYTES * DUMP.bytes) / DUMP.bytesASecond),
    "Step Functions and S3 requests":
      shards * (3 * PRICES.transitions + S3_WRITES_A_SHARD * PRICES.s3Writes) + S3_READS * PRICES.s3Reads,
    "Dumps for a week, scratch files for three days":
      (MONTH.s3Gigabyte * (7 * DUMP.bytes + 3 * (DUMP.workBytes + importBytes))) / 30e9,
  };
  const version = MONTH.s3Gigabyte * indexBytes + MONTH.tableGigabyte * (indexBytes + 100 * records);
  return { rebuild, storage: (2 * version) / 1e9 };
}

const bills = TIMES.map((times, place) => {
  const { rebuild, storage } = billOf(times, CPU_HOURS[place]);
  const total = Object.values(rebuild).reduce((sum, dollars) => sum + dollars);
  return { ...rebuild, "**A rebuild**": total, "A month's storage of two versions, in S3 and DynamoDB": storage };
});
printTable(
  "Estimated dollars for English Wikipedia.",
  ["English", "Scaled by articles", "Scaled by bytes"],
  Object.keys(bills[0]).map((name) => [name, ...bills.map((bill) => `$${bill[name].toFixed(2)}`)]),
);
