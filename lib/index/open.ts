import type { BlobStore } from "../storage/blob-store.ts";
import type { Index, ModelFamily } from "./index.ts";
import type { Manifest } from "./manifest.ts";
import {
  damagedIndex,
  decodeAnchor,
  decodeConcept,
  decodeDescriptions,
  descriptionKey,
  wordsOf,
} from "./record-codec.ts";
import { hasDescriptions, partitionOf, type RecordFile, readPartition } from "./record-file.ts";
import type { RecordSource } from "./record-source.ts";
import type { ConceptRecord } from "./records.ts";
import { shippedWeights } from "./shipped.ts";
import { modelKey, readManifest, readVersionFile, spotterKey } from "./version-file.ts";

/** The caches have 2^16 and 2^15 places: together at most about 300 MB of a full wiki's records. */
const ANCHOR_CACHE_BITS = 16;
const CONCEPT_CACHE_BITS = 15;
const DESCRIPTION_CACHE_BITS = 12;
/** A round with more keys than this, which only a very long document has, is read in parts to bound its memory. */
const MOST_AT_ONCE = 1 << 14;

/** Keeps records in places chosen by their keys' hashes, the newest in each. Misses of a round are read together. */
function cachedReader<Decoded>(
  source: RecordSource,
  decode: (bytes: Uint8Array, key: number) => Decoded,
  bits: number,
): (keys: readonly number[]) => Promise<(Decoded | undefined)[]> {
  const cachedKeys = new Float64Array(1 << bits).fill(-1);
  const cached = new Array<Decoded | undefined>(1 << bits).fill(undefined);
  const slotOf = (key: number): number => Math.imul(key | 0, 0x9e3779b1) >>> (32 - bits);
  return async (keys) => {
    const records: (Decoded | undefined)[] = [];
    const missing: number[] = [];
    for (const key of keys) {
      const isCached = cachedKeys[slotOf(key)] === key;
      if (!isCached) missing.push(records.length);
      records.push(isCached ? cached[slotOf(key)] : undefined);
    }
    for (let start = 0; start < missing.length; start += MOST_AT_ONCE) {
      const places = missing.slice(start, start + MOST_AT_ONCE);
      const read = await source.read(places.map((place) => keys[place]));
      places.forEach((place, i) => {
        const key = keys[place];
        const bytes = read[i];
        records[place] = bytes && decode(bytes, key);
        cachedKeys[slotOf(key)] = key;
        cached[slotOf(key)] = records[place];
      });
    }
    return records;
  };
}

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
  const readConcepts = cachedReader(records, decodeConcept, CONCEPT_CACHE_BITS);
  const readLines = cachedReader(records, decodeDescriptions, DESCRIPTION_CACHE_BITS);
  return {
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
    anchors: cachedReader(records, decodeAnchor, ANCHOR_CACHE_BITS),
    async concepts(ids) {
      const concepts = await readConcepts(ids);
      const lost = concepts.indexOf(undefined);
      if (lost >= 0) throw damagedIndex(`concept ${ids[lost]}`);
      return concepts as ConceptRecord[];
    },
    async descriptions(ids) {
      const found = hasDescriptions(manifest) ? await readLines(ids.map(descriptionKey)) : [];
      return ids.map((_, place) => found[place] ?? []);
    },
  };
}

/** Opens the version that `blobs` holds. Without `records`, its record files are read whole as they are needed. */
export async function openIndex(blobs: BlobStore, records?: RecordSource): Promise<Index> {
  const manifest = await readManifest(blobs);
  const load = (partition: number): Promise<RecordFile> => readPartition(blobs, manifest, partition);
  return assembleIndex(manifest, blobs, records ?? inMemoryRecords(manifest.partitions, load));
}
