import pMap from "p-map";
import type { BlobEntry, BlobStore } from "../../storage/blob-store.ts";
import { hashText } from "../../text/hash.ts";
import { load, namesIn, READS_AT_ONCE, save, shardName } from "../scratch.ts";
import type { BuildStep } from "../step.ts";
import { doublesOf, encodeBlob, folderOf, partitionsOf, type Shuffle } from "./rows.ts";

/*
 * English Wikipedia has over 2,000 writers and 256 partitions, so one shuffle would take a million small reads. Runs of
 * blobs are therefore joined into bundles first. A bundle is a blob like any other, with the same rows in the same order.
 */

/** With no more writers than this, a reader takes their own blobs. */
const FEW_WRITERS = 32;
/** A bundle is held twice while it is made. */
const BUNDLE_BYTES = 384 << 20;
/** Of one partition in a bundle, on average, since a reader fetches it whole. */
const PARTITION_BYTES = 32 << 20;
/** S3 limits the rate of reads for each prefix of keys, so bundles are spread over this many. */
const PREFIXES = 16;

interface Bundle {
  folder: string;
  name: string;
  blobs: BlobEntry[];
}

/** Empty blobs here name a folder's bundles, so that one listing finds them under any prefix. */
function registerOf(folder: string): string {
  return `bundled/${folder}`;
}

function bundleKey(folder: string, name: string): string {
  return `${(hashText(`${folder}/${name}`) % PREFIXES).toString(16)}/${folder}/${name}`;
}

/** The keys of the blobs that hold a shuffle's rows, in order. */
export async function blobsOf(work: BlobStore, shuffle: Shuffle): Promise<string[]> {
  const keys = await pMap(shuffle.steps, async (step) => {
    const folder = folderOf(shuffle, step);
    const bundles = await namesIn(work, registerOf(folder));
    if (bundles.length > 0) return bundles.map((name) => bundleKey(folder, name));
    return (await work.list(`${folder}/`)).map(({ key }) => key);
  });
  return keys.flat();
}

async function planBundles(work: BlobStore, folder: string, fewWriters: number): Promise<Bundle[]> {
  const blobs = await work.list(`${folder}/`);
  if (blobs.length <= fewWriters) return [];
  const [firstOffset] = doublesOf(await work.get(blobs[0].key, 0, 8));
  const largest = Math.min(BUNDLE_BYTES, PARTITION_BYTES * (firstOffset / 8 - 1));
  const bundles: Bundle[] = [];
  let room = -1;
  for (const blob of blobs) {
    if (blob.size > room) {
      bundles.push({ folder, name: shardName(bundles.length), blobs: [] });
      room = largest;
    }
    bundles[bundles.length - 1].blobs.push(blob);
    room -= blob.size;
  }
  return bundles;
}

/** The step that bundles what the step `writer` has written. It has no shards in a small build. */
export function bundleStep(writer: string, shuffles: readonly Shuffle[], fewWriters = FEW_WRITERS): BuildStep {
  // The plan is stored, since a bundle's blobs may be deleted once it is made.
  const planKey = `plans/bundle-${writer}`;
  const isKept = (folder: string): boolean =>
    shuffles.some((shuffle) => shuffle.isReadByWriter && folderOf(shuffle, writer) === folder);
  return {
    name: `bundle-${writer}`,
    label: "Bundling rows",
    async plan({ work }) {
      const bundles = (await pMap(shuffles, (of) => planBundles(work, folderOf(of, writer), fewWriters))).flat();
      if (bundles.length > 0) await save(work, planKey, bundles);
      return bundles.length;
    },
    spentBy: async ({ work }) =>
      (await load<Bundle[]>(work, planKey)).map(({ folder, blobs }) =>
        isKept(folder) ? [] : blobs.map(({ key }) => key),
      ),
    async run({ work }, shard) {
      const { folder, name, blobs } = (await load<Bundle[]>(work, planKey))[shard];
      const written = await pMap(blobs, async ({ key }) => partitionsOf(await work.get(key)), {
        concurrency: READS_AT_ONCE,
      });
      const partitions = written[0].map((_, partition) => written.map((own) => own[partition]));
      await work.put(bundleKey(folder, name), encodeBlob(partitions));
      await work.put(`${registerOf(folder)}/${name}`, new Uint8Array(0));
    },
  };
}
