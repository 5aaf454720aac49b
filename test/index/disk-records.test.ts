import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { IndexError } from "../../lib/errors.ts";
import { diskRecords } from "../../lib/index/disk-records.ts";
import { checkedManifest, currentVersionFolder } from "../../lib/index/local.ts";
import { partitionKey, partitionOf, RecordFileWriter, readPartition } from "../../lib/index/record-file.ts";
import { SAMPLE_INDEX } from "../../lib/package.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";

vi.mock("node:fs", async (importOriginal) => {
  const fs = await importOriginal();
  return { ...fs, openSync: vi.fn(fs.openSync), closeSync: vi.fn(fs.closeSync) };
});

const folder = mkdtempSync(join(tmpdir(), "crosslinker-"));
afterAll(() => rmSync(folder, { recursive: true }));

// The sample's records, spread over as many files as a full-size index has.
const sample = await currentVersionFolder(SAMPLE_INDEX);
const small = await checkedManifest(sample);
const records = new Map();
for (let partition = 0; partition < small.partitions; partition++) {
  for (const [key, bytes] of await readPartition(new FolderStore(sample), small, partition)) records.set(key, bytes);
}
const manifest = { partitions: 512, files: {} };
const writers = Array.from({ length: manifest.partitions }, () => new RecordFileWriter());
for (const [key, bytes] of records) writers[partitionOf(key, manifest.partitions)].add(bytes);
mkdirSync(join(folder, "records"));
for (const [partition, writer] of writers.entries()) {
  const bytes = writer.finish();
  writeFileSync(join(folder, partitionKey(partition)), bytes);
  manifest.files[partitionKey(partition)] = { size: bytes.length };
}

it("finds every record of 512 files with few of them open", async () => {
  const found = Array.from(await diskRecords(folder, manifest).read([...records.keys()]), (bytes) => bytes.slice());
  expect(Buffer.concat(found).equals(Buffer.concat([...records.values()]))).toBe(true);
  expect(new Set(openSync.mock.calls.map(([path]) => path)).size).toBeGreaterThan(500);
  expect(openSync.mock.calls.length - closeSync.mock.calls.length).toBeLessThan(100);
});

it("says what to do when the version has been deleted", async () => {
  const reading = diskRecords(join(folder, "gone"), manifest).read([1]).then(Array.from);
  await expect(reading).rejects.toThrow(IndexError);
  await expect(reading).rejects.toThrow(/was deleted while the index was in use/);
});
