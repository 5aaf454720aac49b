import { horizonOf, ID_SHIFT } from "../index/id-sets.ts";
import type { ConceptRecord } from "../index/records.ts";

/**
 * How many articles link to both concepts, estimated from the part of the id range that both sketches cover.
 * Undefined where the smaller set has no member there: that is no evidence, and not evidence of none.
 */
export function sharedInLinks(a: ConceptRecord, b: ConceptRecord): number | undefined {
  const horizon = Math.min(horizonOf(a.inLinks, a.inLinkCount), horizonOf(b.inLinks, b.inLinkCount));
  const small = a.inLinkCount <= b.inLinkCount ? a : b;
  const few = small.inLinks;
  const many = small === a ? b.inLinks : a.inLinks;
  let compared = 0;
  let shared = 0;
  for (let at = 0; compared < few.length; compared++) {
    const id = few[compared] >> ID_SHIFT;
    if (id > horizon) break;
    while (at < many.length && many[at] >> ID_SHIFT < id) at++;
    if (at < many.length && many[at] >> ID_SHIFT === id) shared++;
  }
  return compared === 0 ? undefined : (shared * small.inLinkCount) / compared;
}

/** Milne and Witten's measure (HITS 3.5). The paper prints a distance; this is 1 less that, and 0 with no overlap. */
export function inLinkRelatedness(sizeA: number, sizeB: number, shared: number, articles: number): number {
  if (shared === 0) return 0;
  const spread = Math.log(articles) - Math.log(Math.min(sizeA, sizeB));
  const distance = Math.log(Math.max(sizeA, sizeB)) - Math.log(shared);
  return distance <= 0 ? 1 : Math.max(0, 1 - distance / Math.max(spread, 0));
}
