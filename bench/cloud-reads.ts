// Usage: node bench/cloud-reads.ts DATA INDEX...
// Counts the DynamoDB read units that `POST /link` would take for each NTCIR-9 topic with nothing cached, and what
// importing each index would be billed for. It reads the index's files, so it serves indexes too large for the emulator.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importLine } from "../lib/cloud/table-import.ts";
import { readInputs } from "../lib/documents/read.ts";
import { currentVersionFolder } from "../lib/index/local.ts";
import { inMemoryRecords, openIndex } from "../lib/index/open.ts";
import { readPartition, recordFileCount } from "../lib/index/record-file.ts";
import { readManifest } from "../lib/index/version-file.ts";
import { parseLinkOptions } from "../lib/link/options.ts";
import { linkDocument } from "../lib/link/pipeline.ts";
import { FolderStore } from "../lib/storage/folder-store.ts";
import { count, megabytes, printTable } from "./report.ts";

const [data, ...folders] = process.argv.slice(2);
assert(folders.length > 0, "Give the data folder and an index.");
const to = ["zh", "ja", "ko"];
const CASES = {
  "Full ranking": { to, dates: true, minScore: 0 },
  "Style editor": { to, style: "editor" },
  "Style reader": { to, style: "reader" },
};
const topics = globSync(join(data, "ntcir9", "en", "*.xml"))
  .flatMap((file) => [...readInputs(file, readFileSync(file))])
  .flatMap((item) => ("input" in item ? item.input : []));

async function rowOf(folder: string): Promise<string[]> {
  const files = new FolderStore(await currentVersionFolder(folder));
  const manifest = await readManifest(files);
  const records = inMemoryRecords(manifest.partitions, (partition) => readPartition(files, manifest, partition));
  const cells: string[] = [];
  for (const options of Object.values(CASES)) {
    const units: number[] = [];
    for (const topic of topics) {
      let keysRead = 0;
      const read: typeof records.read = (keys) => {
        keysRead += keys.length;
        return records.read(keys);
      };
      await linkDocument(await openIndex(files, { read }), topic, parseLinkOptions(options));
      // One unit for the pointer, and half a unit for each record, found or not.
      units.push(1 + keysRead / 2);
    }
    cells.push(`${count(units.reduce((sum, each) => sum + each) / units.length)} (${count(Math.max(...units))})`);
  }
  let importBytes = 0;
  for (let partition = 0; partition < recordFileCount(manifest); partition++) {
    for (const record of await readPartition(files, manifest, partition)) importBytes += importLine(record).length;
  }
  return [folder, ...cells, count(manifest.counts.records), megabytes(importBytes)];
}

const rows: string[][] = [];
for (const folder of folders) rows.push(await rowOf(folder));
printTable(
  `Read units for a topic: the mean of ${topics.length}, and the most.`,
  ["Index", ...Object.keys(CASES), "Records", "MB to import"],
  rows,
);
