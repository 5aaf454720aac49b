import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Tag } from "@aws-sdk/client-dynamodb";
import pMap from "p-map";
import { MANIFEST_KEY, type Manifest } from "../index/manifest.ts";
import { readPartition, recordFileCount } from "../index/record-file.ts";
import { readManifest, readVersionFile } from "../index/version-file.ts";
import { type BlobStore, putJson } from "../storage/blob-store.ts";
import type { Clients } from "./clients.ts";
import { stackTags } from "./control-table.ts";
import { applyGate } from "./gate.ts";
import { DEFAULT_GATE } from "./layout.ts";
import type { Pointer, Slot } from "./pointer.ts";
import { RecordTable, type StoredRecord } from "./record-table.ts";
import { range } from "./slices.ts";
import { TableImport } from "./table-import.ts";
import { checkWhole, filesOf, manifestOf } from "./version.ts";

const FILES_AT_ONCE = { concurrency: 4 };
/** A new table takes this many in about the time of the smallest import, for some 30 cents. */
const MOST_RECORDS_WRITTEN = 500_000;
const POLL_MILLISECONDS = 5000;

export interface Publication {
  aws: Clients;
  /** Rooted at one version. */
  files: BlobStore;
  pointer: Pointer;
  bucket: string;
  origin: "sample" | "publish";
  /** Skips the gate. */
  force: boolean;
  /** A version with more records is imported from S3. */
  mostRecordsWritten?: number;
  /** Stops the work and frees the lock. */
  signal?: AbortSignal;
  onProgress?: (label: string, done: number, total: number) => void;
}

/** Sends a built version to the cloud and makes it live. Gives its id, and whether it was live already. */
export async function publish(publication: Publication): Promise<{ version: string; wasLive: boolean }> {
  const { aws, files, pointer, bucket, origin, force } = publication;
  const manifest = await readManifest(files);
  const { version } = manifest;
  if ((await pointer.read()).live?.version === version) return { version, wasLive: true };

  const slot = await pointer.lock(randomBytes(8).toString("hex"), bucket, origin);
  try {
    if (!force) {
      const { live, gate = DEFAULT_GATE } = await pointer.read();
      const rival = live && live.origin !== "sample" ? await manifestOf(aws, live) : undefined;
      applyGate(manifest, rival, gate, "If that is meant, publish it with --force.");
    }
    await checkWhole(filesOf(aws, slot), manifest, await fill(slot, manifest, publication));
    await pointer.promote(slot.id, version);
  } catch (error) {
    await pointer.release(slot.id, "failed", String(error));
    throw error;
  }
  return { version, wasLive: false };
}

/** Sends the version's files and records to the slot, and gives the number of records that arrived. */
async function fill(slot: Slot, manifest: Manifest, publication: Publication): Promise<number> {
  const { aws, files, pointer, mostRecordsWritten = MOST_RECORDS_WRITTEN, signal, onProgress } = publication;
  const advance = async (label: string, done: number, total: number): Promise<void> => {
    signal?.throwIfAborted();
    await pointer.renew(slot.id);
    onProgress?.(label, done, total);
  };
  const each = async <Item>(label: string, items: Item[], send: (item: Item) => Promise<void>): Promise<void> => {
    let done = 0;
    await pMap(items, (item) => send(item).then(() => advance(label, ++done, items.length)), FILES_AT_ONCE);
  };
  const eachPartition = (send: (partition: number, records: StoredRecord[]) => Promise<void>): Promise<void> =>
    each("Sending the records", range(0, recordFileCount(manifest)), async (partition) =>
      send(partition, [...(await readPartition(files, manifest, partition))]),
    );
  const tags = (): Promise<Tag[]> => stackTags(aws.dynamodb, pointer.table);

  const target = filesOf(aws, slot);
  await each("Sending the files", Object.keys(manifest.files), async (key) =>
    target.put(key, await readVersionFile(files, manifest, key)),
  );
  await putJson(target, MANIFEST_KEY, manifest);

  if (manifest.counts.records <= mostRecordsWritten) {
    const table = new RecordTable(aws.dynamodb, slot.table);
    let written = 0;
    await table.create(await tags());
    await eachPartition(async (_, records) => {
      await table.write(records);
      written += records.length;
    });
    return written;
  }
  const tableImport = new TableImport(aws, slot);
  await eachPartition((partition, records) => tableImport.add(partition, records));
  const arn = await tableImport.start();
  for (let wait = 100; ; wait = Math.min(2 * wait, POLL_MILLISECONDS)) {
    const imported = await tableImport.finish(arn, tags);
    await advance("Waiting for DynamoDB to import the records", imported === undefined ? 0 : 1, 1);
    if (imported !== undefined) return imported;
    await sleep(wait);
  }
}
