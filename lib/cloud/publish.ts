import { randomBytes } from "node:crypto";
import { MANIFEST_KEY } from "../index/manifest.ts";
import { readManifest, readVersionFile } from "../index/version-file.ts";
import { type BlobStore, putJson } from "../storage/blob-store.ts";
import { stackTags } from "./control-table.ts";
import { inParallel } from "./parallel.ts";
import type { Pointer } from "./pointer.ts";
import { RecordTable } from "./record-table.ts";
import { checkWhole, filesOf, loadPartition } from "./version.ts";

const FILES_AT_ONCE = 4;

export interface Publication {
  /** Rooted at one version. */
  files: BlobStore;
  pointer: Pointer;
  bucket: string;
  origin: "sample" | "publish";
  /** Stops the work and frees the lock. */
  signal?: AbortSignal;
  onProgress?: (label: string, done: number, total: number) => void;
}

/** Sends a built version to the cloud and makes it live. Gives its id, and whether it was live already. */
export async function publish(publication: Publication): Promise<{ version: string; wasLive: boolean }> {
  const { files, pointer, bucket, origin, signal, onProgress } = publication;
  const manifest = await readManifest(files);
  const { version } = manifest;
  if ((await pointer.read()).live?.version === version) return { version, wasLive: true };

  const slot = await pointer.lock(randomBytes(8).toString("hex"), bucket, origin);
  const keys = Object.keys(manifest.files);
  const partitions = Array.from({ length: manifest.partitions }, (_, partition) => partition);
  let done = 0;
  let records = 0;
  const advance = async (): Promise<void> => {
    signal?.throwIfAborted();
    await pointer.renew(slot.id);
    onProgress?.("Sending the index", ++done, keys.length + partitions.length);
  };
  try {
    await inParallel(keys, FILES_AT_ONCE, async (key) => {
      await filesOf(slot).put(key, await readVersionFile(files, manifest, key));
      await advance();
    });
    await putJson(filesOf(slot), MANIFEST_KEY, manifest);
    await new RecordTable(slot.table).create(manifest.counts.records, await stackTags(pointer.table));
    await inParallel(partitions, FILES_AT_ONCE, async (partition) => {
      const loaded = await loadPartition(files, manifest, partition, slot);
      records += loaded;
      await advance();
    });
    await checkWhole(slot, manifest, records);
    await pointer.promote(slot.id, version);
  } catch (error) {
    await pointer.release(slot.id, "failed", String(error));
    throw error;
  }
  return { version, wasLive: false };
}
