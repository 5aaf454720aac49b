import { LimitError } from "../../errors.ts";
import { MOST_CONCEPTS } from "../../index/id-sets.ts";
import { RELATIONS } from "../read/rows.ts";
import { STANDING } from "../rows.ts";
import type { Merger } from "./merge.ts";
import { directoryEntry, type StoredDirectory } from "./table.ts";
import type { TitleGraph } from "./title-graph.ts";

export interface Numbering {
  count: number;
  /** The concept whose own title a node is, or -1. */
  titled(node: number): number;
  /** The concept that a node leads to, through any redirects, or -1. */
  conceptOf(node: number): number;
}

/** The marks that a root has in `ids` before it is numbered. */
const [NO_CONCEPT, HAS_TEXT] = [-1, -2];

/**
 * Gives ids to the merged titles that are known pages. Concepts with text come first, since only they can be in-links.
 * Each half is ordered by the least key of a concept's titles, the first half downwards. A key is a hash, which makes
 * the start of sorted in-links a uniform sample.
 */
export async function numberConcepts(graph: TitleGraph, merger: Merger, keptLanguages: number): Promise<Numbering> {
  const isTitle = (node: number): boolean =>
    graph.language[node] < keptLanguages &&
    graph.standing[node] !== 0 &&
    (graph.standing[node] & (STANDING.hidden | STANDING.variant)) === 0 &&
    !graph.isRedirect(node);
  const ids = new Int32Array(graph.size).fill(NO_CONCEPT);
  let withText = 0;
  await graph.forEachPage(RELATIONS.texts, (node) => {
    const root = merger.rootOf(node);
    if (!isTitle(node) || ids[root] === HAS_TEXT) return;
    ids[root] = HAS_TEXT;
    withText++;
  });
  let count = withText;
  for (let node = 0; node < graph.size; node++) {
    if (!isTitle(node)) continue;
    const root = merger.rootOf(node);
    if (ids[root] < 0) ids[root] = ids[root] === HAS_TEXT ? --withText : count++;
  }
  if (count > MOST_CONCEPTS) {
    throw new LimitError(`The files hold ${count} concepts, and an index holds at most ${MOST_CONCEPTS}.`);
  }
  return {
    count,
    titled: (node) => (isTitle(node) ? ids[merger.rootOf(node)] : -1),
    conceptOf(node) {
      const end = graph.follow(node);
      return end < 0 || graph.standing[end] & STANDING.hidden ? -1 : ids[merger.rootOf(end)];
    },
  };
}

/** Tables name pages by their aliases. Later steps ask nothing of a redirect's row, so its alias is left out to save memory. */
export function listDirectory(graph: TitleGraph, numbering: Numbering): StoredDirectory {
  const entryOf = (node: number): number => directoryEntry(numbering.conceptOf(node), graph.isRedirect(node));
  const isPage = (node: number): boolean => node >= 0 && !graph.isRedirect(node);
  const kept = graph.aliased.reduce((count, node) => count + +isPage(node), 0);
  const [aliases, aliased] = [new Float64Array(kept), new Int32Array(kept)];
  for (let alias = 0, place = 0; place < kept; alias++) {
    if (!isPage(graph.aliased[alias])) continue;
    aliases[place] = graph.aliases.keys[alias];
    aliased[place++] = graph.aliased[alias];
  }
  const entries = new Int32Array(graph.size).map((_, node) => entryOf(graph.spellingOf(node)));
  return { keys: graph.titles.keys, entries, aliases, aliased };
}
