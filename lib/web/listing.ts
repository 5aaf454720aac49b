import { isAlways } from "../decisions/change.ts";
import type { Decision } from "../decisions/decision.ts";
import type { Move } from "../decisions/moves.ts";
import type { Index } from "../index/index.ts";
import type { Site } from "./site.ts";
import { isException, isRejectionEverywhere, sameConceptTest } from "./site-changes.ts";
import { listOf } from "./words.ts";

/** A decision in a list, with what the reviewer should know of it. */
export interface Listed {
  decision: Decision;
  remark?: string;
}

/** What the list of documents shows before any is linked. */
export interface SiteListing {
  ids: string[];
  /** The readers' languages. */
  to: string[];
  everywhere: Listed[];
  always: Listed[];
  /** The documents whose decisions the file still has under an earlier path. */
  moved: Move[];
  /** The decisions for documents that are gone. */
  orphans: Listed[];
  hasModelDecisions: boolean;
}

/** Each rejection everywhere, with the documents where a person has linked its concept all the same. */
async function rejectionsIn(index: Index, decisions: Decision[]): Promise<Listed[]> {
  const rejections = decisions.filter(isRejectionEverywhere);
  const exceptions = rejections.length > 0 ? decisions.filter(isException) : [];
  const isSame = await sameConceptTest(index, exceptions.length > 0 ? [...rejections, ...exceptions] : []);
  return rejections.map((decision) => {
    const ids = new Set(exceptions.filter((link) => isSame(decision, link)).map(({ document }) => document));
    return { decision, remark: ids.size > 0 ? `Still linked in ${listOf([...ids], "and")}` : undefined };
  });
}

export async function listingOf(index: Index, site: Site): Promise<SiteListing> {
  const { ids, moved, gone } = await site.scan();
  const decisions = await site.decisions();
  const goneIds = new Set(gone);
  return {
    ids,
    to: site.settings.options.to,
    everywhere: await rejectionsIn(index, decisions),
    always: decisions.filter(isAlways).map((decision) => ({ decision })),
    moved,
    orphans: decisions
      .filter(({ document }) => goneIds.has(document))
      .map((decision) => ({ decision, remark: decision.document })),
    hasModelDecisions: decisions.some(({ model }) => model),
  };
}
