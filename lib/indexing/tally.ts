import { grown } from "../index/grown.ts";
import { KeyTable } from "../index/key-table.ts";
import type { BlobStore } from "../storage/blob-store.ts";
import { readLayout } from "./layout.ts";
import { MOST_VIEWS, REPEATED } from "./read/rows.ts";
import { SPOTTER_ENTRIES } from "./rows.ts";
import { shardName } from "./scratch.ts";
import { groupRows, keysOf } from "./shuffle/groups.ts";
import { readRows, streamRows } from "./shuffle/read-rows.ts";
import { ShuffleWriter } from "./shuffle/writer.ts";
import type { BuildStep } from "./step.ts";

const steps = ["tally"] as const;

/** The rows of `REPEATED`, with one row a key. */
export const TALLIED = {
  /** These three are sorted by their first column. */
  titles: { ...REPEATED.titles, steps },
  aliases: { ...REPEATED.aliases, steps },
  popularity: { ...REPEATED.popularity, steps },
  /** Only the titles that have several spellings. */
  variants: { ...REPEATED.variants, steps },
  /** Each language is a partition. */
  forms: { name: REPEATED.forms.name, steps, columns: SPOTTER_ENTRIES.columns },
} as const;

/** Calls `visit` with each distinct key of a column, lowest first, and a function that visits the key's rows. */
function forEachKey(
  column: Float64Array,
  visit: (key: number, forEachRow: (visit: (row: number) => void) => void) => void,
): void {
  const keys = keysOf(column);
  const rowsOf = groupRows(column, keys);
  const sorted = new Float64Array(keys.size).map((_, group) => keys.keyAt(group)).sort();
  for (const key of sorted) visit(key, (visitRow) => rowsOf(keys.find(key), visitRow));
}

async function tallyTitles(work: BlobStore, partition: number): Promise<ShuffleWriter<typeof TALLIED.titles>> {
  const rows = await readRows(work, REPEATED.titles, partition);
  const titles = new ShuffleWriter(TALLIED.titles);
  forEachKey(rows.key, (key, forEachRow) => {
    const title = { key, language: 0, standing: 0, kind: 0 };
    forEachRow((row) => {
      title.language = rows.language[row];
      title.standing |= rows.standing[row];
      title.kind = Math.max(title.kind, rows.kind[row]);
    });
    titles.add(title);
  });
  return titles;
}

async function tallyAliases(work: BlobStore, partition: number): Promise<ShuffleWriter<typeof TALLIED.aliases>> {
  const rows = await readRows(work, REPEATED.aliases, partition);
  const aliases = new ShuffleWriter(TALLIED.aliases);
  forEachKey(rows.alias, (alias, forEachRow) => {
    const last = { alias, key: 0 };
    forEachRow((row) => {
      last.key = rows.key[row];
    });
    aliases.add(last);
  });
  return aliases;
}

async function tallyPopularity(work: BlobStore, partition: number): Promise<ShuffleWriter<typeof TALLIED.popularity>> {
  const rows = await readRows(work, REPEATED.popularity, partition);
  const popularity = new ShuffleWriter(TALLIED.popularity);
  forEachKey(rows.key, (key, forEachRow) => {
    const sum = { key, inLinks: 0, views: 0 };
    forEachRow((row) => {
      sum.inLinks += rows.inLinks[row];
      sum.views = Math.min(MOST_VIEWS, sum.views + rows.views[row]);
    });
    popularity.add(sum);
  });
  return popularity;
}

async function tallyVariants(work: BlobStore, partition: number): Promise<ShuffleWriter<typeof TALLIED.variants>> {
  const rows = await readRows(work, REPEATED.variants, partition);
  const variants = new ShuffleWriter(TALLIED.variants);
  forEachKey(rows.variant, (variant, forEachRow) => {
    const spellings = new Map<number, number>();
    forEachRow((row) => spellings.set(rows.key[row], (spellings.get(rows.key[row]) ?? 0) | rows.witnesses[row]));
    if (spellings.size > 1) for (const [key, witnesses] of spellings) variants.add({ variant, key, witnesses });
  });
  return variants;
}

/** These are the most numerous rows, so they are not held. */
async function tallyForms(
  work: BlobStore,
  partition: number,
  languages: number,
): Promise<ShuffleWriter<typeof TALLIED.forms>> {
  const forms = new ShuffleWriter(TALLIED.forms, languages);
  const keys = new KeyTable();
  let written = new Uint8Array(64);
  for await (const { key, language, entry, length } of streamRows(work, REPEATED.forms, partition)) {
    for (let row = 0; row < length; row++) {
      const number = keys.add(key[row]);
      if (number === written.length) written = grown(written);
      // A key may have two entries: as a form, and as a prefix.
      if (written[number] & entry[row]) continue;
      written[number] |= entry[row];
      forms.add({ language: language[row], key: key[row], entry: entry[row], isMarginal: 0 });
    }
  }
  return forms;
}

/** Sums up what the parts repeat, so that `concepts` and `lexicon`, which each see a whole wiki, read each key once. */
export const tallyStep: BuildStep = {
  name: "tally",
  label: "Tallying titles",
  plan: async ({ work }) => (await readLayout(work)).partitions,
  async run({ work }, partition) {
    const { keptLanguages } = await readLayout(work);
    for (const tally of [tallyTitles, tallyAliases, tallyPopularity, tallyVariants, tallyForms]) {
      await (await tally(work, partition, keptLanguages)).write(work, "tally", shardName(partition));
    }
  },
};
