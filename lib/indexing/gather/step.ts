import { wordsOf } from "../../index/record-words.ts";
import type { Spotter } from "../../index/spotter.ts";
import { spotterKey } from "../../index/version-file.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { readCensus, readConceptTable, readDirectory } from "../concepts/table.ts";
import { readLayout } from "../layout.ts";
import { gatherClues } from "../mappings/clues.ts";
import { RELATIONS } from "../read/rows.ts";
import { loadPart, PARTS } from "../read/stored-part.ts";
import { load, namesIn, oncePerStep, save } from "../scratch.ts";
import { readWriterRows } from "../shuffle/read-rows.ts";
import type { BuildStep } from "../step.ts";
import { Gatherer } from "./gatherer.ts";

/** The list of parts is stored, since each part may be deleted once it is gathered. */
const PLAN_KEY = "plans/gather";
const readPartNames = oncePerStep((work) => load<string[]>(work, PLAN_KEY));

/** The counting spotter of the language that a worker gathered last. A file's parts are all in one language. */
const lastSpotter = oncePerStep(async (): Promise<{ language?: string; spotter?: Spotter }> => ({}));

async function readSpotter(work: BlobStore, language: string): Promise<Spotter> {
  const last = await lastSpotter(work);
  if (last.language !== language) Object.assign(last, { language, spotter: undefined });
  last.spotter ??= wordsOf(await work.get(spotterKey(language)));
  return last.spotter;
}

export const gatherStep: BuildStep = {
  name: "gather",
  label: "Counting links",
  async plan({ work }) {
    const names = await namesIn(work, PARTS);
    await save(work, PLAN_KEY, names);
    return names.length;
  },
  spentBy: async ({ work }) => (await readPartNames(work)).map((name) => [`${PARTS}/${name}`]),
  async run({ work }, shard) {
    const name = (await readPartNames(work))[shard];
    const [part, layout, census, table, directory] = await Promise.all([
      loadPart(work, name),
      readLayout(work),
      readCensus(work),
      readConceptTable(work),
      readDirectory(work),
    ]);
    const gatherer = new Gatherer({ layout, census, table, directory }, part);
    gatherer.addNames();
    gatherer.addDescriptions();
    gatherer.addMemberships(await readWriterRows(work, RELATIONS.memberships, "read", name));
    if (part.articles.length > 0) gatherer.addArticles(await readSpotter(work, part.language));
    await gatherer.write(work, name);
    await gatherClues(work, part, name);
  },
};
