import { STANDING } from "../rows.ts";
import { groupRows, keysOf } from "../shuffle/groups.ts";
import { readRows } from "../shuffle/read-rows.ts";
import { TALLIED } from "../tally.ts";
import type { TitleGraph } from "./title-graph.ts";

const IN_DUMP = STANDING.page | STANDING.redirect;

interface Spelling {
  node: number;
  witnesses: number;
  certainty: number;
}

/** How sure it is that a page has this very spelling. */
function certaintyOf(standing: number, witnesses: number): number {
  if (standing & IN_DUMP) return standing & STANDING.page ? 5 : 4;
  if (standing & STANDING.listed) return 3;
  return witnesses !== 0 ? 2 : standing & STANDING.linked;
}

/**
 * Joins the spellings of a title in two scripts, such as 貓 and 猫, unless they are different pages, such as 麵 and 面.
 * They are different when both are in a dump, or when one witness names both. A witness is a title table, Wikidata, or
 * one wiki's interlanguage links. A whole wiki's dump overrules the witnesses, since a title that it lacks is no page.
 */
export async function joinVariants(graph: TitleGraph, isPartial: boolean): Promise<void> {
  const rows = await readRows(graph.work, TALLIED.variants);
  const variants = keysOf(rows.variant);
  const rowsOf = groupRows(rows.variant, variants);
  for (let variant = 0; variant < variants.size; variant++) {
    const spellings: Spelling[] = [];
    rowsOf(variant, (row) => {
      const [node, witnesses] = [graph.titles.find(rows.key[row]), rows.witnesses[row]];
      spellings.push({ node, witnesses, certainty: certaintyOf(graph.standing[node], witnesses) });
    });
    const pages: Spelling[] = [];
    for (const spelling of spellings.sort((a, b) => b.certainty - a.certainty || a.node - b.node)) {
      const isSame = (page: Spelling): boolean =>
        !(graph.standing[spelling.node] & IN_DUMP) &&
        (!(page.witnesses & spelling.witnesses) || (!isPartial && (graph.standing[page.node] & IN_DUMP) !== 0));
      const page = pages.find(isSame);
      if (!page) pages.push(spelling);
      else {
        page.witnesses |= spelling.witnesses;
        graph.makeVariant(spelling.node, page.node);
      }
    }
  }
}
