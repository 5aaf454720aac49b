import { CONCEPT_KIND } from "../../index/records.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { MOST_VIEWS, RELATIONS } from "../read/rows.ts";
import { saveArrays } from "../scratch.ts";
import { forEachRow } from "../shuffle/read-rows.ts";
import type { BuildStep } from "../step.ts";
import { TALLIED } from "../tally.ts";
import { Pairs } from "./links.ts";
import {
  CONCEPT_TABLE_KEY,
  type ConceptSizes,
  type Directory,
  extendCategories,
  readDirectory,
  readKinds,
} from "./table.ts";

/** The category tree, and how many articles each category holds itself. */
async function readMemberships(
  work: BlobStore,
  directory: Directory,
  kind: Uint8Array,
): Promise<Pick<ConceptSizes, "parents" | "parentStarts"> & { members: Int32Array }> {
  const concepts = kind.length;
  const members = new Int32Array(concepts);
  const edges = new Pairs();
  await forEachRow(work, RELATIONS.memberships, 0, (rows, row) => {
    const [child, parent] = [directory.conceptOf(rows.page[row]), directory.conceptOf(rows.parent[row])];
    if (child < 0 || parent < 0 || directory.isRedirect(rows.page[row])) return;
    if (kind[child] === CONCEPT_KIND.category) edges.add(child, parent);
    else if (!rows.isRepeat[row]) members[parent]++;
  });
  const sorted = new Float64Array(edges.length).map((_, edge) => edges.from[edge] * concepts + edges.to[edge]).sort();
  const parentStarts = new Int32Array(concepts + 1);
  for (let edge = 0; edge < edges.length; edge++) parentStarts[edges.from[edge] + 1]++;
  for (let id = 0; id < concepts; id++) parentStarts[id + 1] += parentStarts[id];
  return { members, parentStarts, parents: new Int32Array(sorted.length).map((_, edge) => sorted[edge] % concepts) };
}

/** Counts each article's in-links and views, and each category's articles. One below it by two paths counts twice. */
export const sizesStep: BuildStep = {
  name: "sizes",
  label: "Sizing concepts",
  plan: async () => 1,
  async run({ work }) {
    const [directory, kind] = await Promise.all([readDirectory(work), readKinds(work)]);
    const [size, views] = [new Int32Array(kind.length), new Int32Array(kind.length)];
    await forEachRow(work, TALLIED.popularity, 0, (rows, row) => {
      const concept = directory.conceptOf(rows.key[row]);
      if (concept < 0 || kind[concept] >= CONCEPT_KIND.category) return;
      size[concept] += rows.inLinks[row];
      views[concept] = Math.min(MOST_VIEWS, views[concept] + rows.views[row]);
    });
    const { members, parents, parentStarts } = await readMemberships(work, directory, kind);
    const tree = { kind, parents, parentStarts };
    members.forEach((count, category) => {
      if (count > 0) for (const above of extendCategories(tree, [category])) size[above] += count;
    });
    await saveArrays<ConceptSizes>(work, CONCEPT_TABLE_KEY, { size, views, parents, parentStarts });
  },
};
