import { KeyTable } from "../index/key-table.ts";
import { addEntry, emptySpotter, spotterBytes } from "../index/spotter.ts";
import { spotterKey } from "../index/version-file.ts";
import type { BlobStore } from "../storage/blob-store.ts";
import { readCensus } from "./concepts/table.ts";
import { languagesWithText, readLayout } from "./layout.ts";
import { publish } from "./receipts.ts";
import { SPOTTER_ENTRIES } from "./rows.ts";
import { forEachRow } from "./shuffle/read-rows.ts";
import type { BuildStep } from "./step.ts";
import { TALLIED } from "./tally.ts";

/** Keys repeat from writer to writer. One in this many is counted exactly to size the table. */
const SAMPLING = 16;

/** A spotter is held in memory, so one that would pass this many bytes does without its marginal entries. */
const LARGEST_SPOTTER = 256_000_000;

export async function makeSpotter(
  work: BlobStore,
  entries: typeof SPOTTER_ENTRIES | typeof TALLIED.forms,
  language: number,
  largest = LARGEST_SPOTTER,
): Promise<Uint8Array> {
  const [all, essential] = [new KeyTable(), new KeyTable()];
  await forEachRow(work, entries, language, ({ key, isMarginal }, row) => {
    if ((key[row] >>> 8) % SAMPLING !== 0) return;
    all.add(key[row]);
    if (!isMarginal[row]) essential.add(key[row]);
  });
  // The room is six standard deviations above the estimated number of keys, so the table cannot overflow.
  const roomFor = ({ size }: KeyTable): number => SAMPLING * (size + 6 * Math.sqrt(size) + 16);
  const hasRoom = spotterBytes(roomFor(all)) <= largest;
  const spotter = emptySpotter(roomFor(hasRoom ? all : essential));
  await forEachRow(work, entries, language, ({ key, entry, isMarginal }, row) => {
    if (hasRoom || !isMarginal[row]) addEntry(spotter, key[row], entry[row]);
  });
  return new Uint8Array(spotter.buffer);
}

/** Keyphraseness needs to know how often each form is mentioned, so a first spotter holds every form. */
export const countingSpottersStep: BuildStep = {
  name: "lexicon",
  label: "Listing phrases",
  plan: async ({ work }) => languagesWithText(await readLayout(work)).length,
  async run({ work }, shard) {
    const layout = await readLayout(work);
    const language = languagesWithText(layout)[shard];
    await work.put(spotterKey(language), await makeSpotter(work, TALLIED.forms, layout.languages.indexOf(language)));
  },
};

export const spottersStep: BuildStep = {
  name: "spotters",
  label: "Writing spotters",
  plan: async ({ work }) => Object.keys((await readCensus(work)).languages).length,
  async run(context, shard) {
    const language = Object.keys((await readCensus(context.work)).languages)[shard];
    await publish(context, spotterKey(language), await makeSpotter(context.work, SPOTTER_ENTRIES, shard));
  },
};
