import type { BlobStore } from "../storage/blob-store.ts";
import { DIRECTORY_KEY } from "./concepts/table.ts";
import { CLUES, COMPARED, INSTANCES, LEADS, PROFILES, SHORTLISTED } from "./mappings/rows.ts";
import { PAGE_LISTS, REPEATS } from "./read/repeats.ts";
import { RELATIONS, REPEATED } from "./read/rows.ts";
import { DESCRIPTIONS, FACTS, MEANINGS, NAMES, SPOTTER_ENTRIES, TITLE_USES, USAGE } from "./rows.ts";
import { blobsOf } from "./shuffle/bundles.ts";
import { folderOf, type Shuffle } from "./shuffle/rows.ts";
import { TALLIED } from "./tally.ts";

const { memberships, ...conceptRelations } = RELATIONS;

/**
 * The shuffles and scratch folders that each step is the last to read. Whoever makes a later step read one must move it
 * down, or that step will find no rows. What a single shard is the last to read is its step's `spentBy`.
 */
const LAST_READ: Record<string, (Shuffle | string)[]> = {
  repeats: [PAGE_LISTS],
  reread: [REPEATS],
  tally: Object.values(REPEATED),
  concepts: [TALLIED.titles, TALLIED.aliases, TALLIED.variants, ...Object.values(conceptRelations)],
  sizes: [TALLIED.popularity],
  lexicon: [TALLIED.forms],
  gather: [memberships, folderOf(memberships, "read"), DIRECTORY_KEY, "spotters"],
  descriptions: [DESCRIPTIONS],
  leads: [CLUES],
  shortlist: [LEADS],
  compare: [SHORTLISTED, PROFILES],
  classifier: [INSTANCES],
  mappings: [COMPARED],
  anchors: [MEANINGS, USAGE],
  knowledge: [FACTS, NAMES, TITLE_USES],
  spotters: [SPOTTER_ENTRIES],
};

/** The keys of the scratch blobs that are of no more use once a step has finished. */
export async function spentAfter(step: string, work: BlobStore): Promise<string[]> {
  const keysOf = async (spent: Shuffle | string): Promise<string[]> =>
    typeof spent === "string" ? (await work.list(`${spent}/`)).map(({ key }) => key) : blobsOf(work, spent);
  return (await Promise.all((LAST_READ[step] ?? []).map(keysOf))).flat();
}
