import type { BlobStore } from "../storage/blob-store.ts";
import type { Index, ModelFamily } from "./index.ts";
import type { Manifest } from "./manifest.ts";
import { RecordCache } from "./record-cache.ts";
import { anchorAt, conceptAt, descriptionKey, descriptionsAt } from "./record-codec.ts";
import { hasDescriptions, partitionOf, type RecordFile, readPartition } from "./record-file.ts";
import type { RecordSource } from "./record-source.ts";
import { damagedIndex, wordsOf } from "./record-words.ts";
import type { ConceptRecord } from "./records.ts";
import { recoverCapitals } from "./recover-capitals.ts";
import { shippedWeights } from "./shipped.ts";
import { modelKey, readManifest, readVersionFile, spotterKey } from "./version-file.ts";

/** Loads each thing once. A failed load is forgotten, so that a passing fault does not outlive its request. */
function loader(): <Value>(key: string, load: () => Promise<Value>) => Promise<Value> {
  const loads = new Map<string, Promise<unknown>>();
  return <Value>(key: string, load: () => Promise<Value>): Promise<Value> => {
    if (!loads.has(key)) {
      const loading = load();
      loads.set(key, loading);
      loading.catch(() => loads.delete(key));
    }
    return loads.get(key) as Promise<Value>;
  };
}

/** Serves records from whole files held in memory. */
export function inMemoryRecords(partitions: number, load: (partition: number) => Promise<RecordFile>): RecordSource {
  const once = loader();
  const files: RecordFile[] = [];
  return {
    async read(keys) {
      const records: (Uint8Array | undefined)[] = [];
      for (const key of keys) {
        const partition = partitionOf(key, partitions);
        files[partition] ??= await once(String(partition), () => load(partition));
        records.push(files[partition].get(key));
      }
      return records;
    },
  };
}

export function assembleIndex(manifest: Manifest, blobs: BlobStore, records: RecordSource): Index {
  const once = loader();
  const cache = new RecordCache(records);
  const index: Index = {
    manifest,
    spotter(language) {
      const key = spotterKey(language);
      return once(key, async () => wordsOf(await readVersionFile(blobs, manifest, key)));
    },
    model<Stored, Ready>(family: ModelFamily<Stored, Ready>, language: string): Promise<Ready> {
      const own = modelKey(family.name, language);
      const key = own in manifest.files ? own : modelKey(family.name, "shipped");
      const read = async (): Promise<Stored> =>
        JSON.parse(new TextDecoder().decode(await readVersionFile(blobs, manifest, key)));
      // An index of format 1 lacks the models that came after it.
      return once(key, async () =>
        family.prepare(await (key in manifest.files ? read() : shippedWeights<Stored>(family.name))),
      );
    },
    anchors: (keys) => cache.read(keys, anchorAt),
    async concepts(ids) {
      const concepts = await cache.read(ids, conceptAt);
      const lost = concepts.indexOf(undefined);
      if (lost >= 0) throw damagedIndex(`concept ${ids[lost]}`);
      const found = concepts as ConceptRecord[];
      if (manifest.format === 1) await recoverCapitals(found, index);
      return found;
    },
    async descriptions(ids) {
      const found = hasDescriptions(manifest) ? await cache.read(ids.map(descriptionKey), descriptionsAt) : [];
      return ids.map((_, place) => found[place] ?? []);
    },
  };
  return index;
}

/** Opens the version that `blobs` holds. Without `records`, its record files are read whole as they are needed. */
export async function openIndex(blobs: BlobStore, records?: RecordSource): Promise<Index> {
  const manifest = await readManifest(blobs);
  const load = (partition: number): Promise<RecordFile> => readPartition(blobs, manifest, partition);
  return assembleIndex(manifest, blobs, records ?? inMemoryRecords(manifest.partitions, load));
}
