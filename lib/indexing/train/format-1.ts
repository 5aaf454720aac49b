import type { Index } from "../../index/index.ts";
import { SHORT_NAME } from "../../index/records.ts";

/**
 * The index without what format 2 added to its records. The reader's weights must serve such indexes too, and any in
 * which English articles say nothing of a title's capitals.
 */
export function asFormat1(index: Index): Index {
  return {
    ...index,
    // Such an index has no meaning model of its own, and neither has a language that it does not know.
    model: (family) => index.model(family, ""),
    anchors: async (keys) =>
      (await index.anchors(keys)).map((anchor) => {
        if (!anchor?.candidates.length) return undefined;
        const candidates = anchor.candidates.map((one) => ({ ...one, origins: one.origins & ~SHORT_NAME }));
        return { ...anchor, candidates, shortNames: [], fame: 0 };
      }),
    concepts: async (ids) =>
      (await index.concepts(ids)).map((concept) => ({ ...concept, profile: { ...concept.profile, capitals: -1 } })),
  };
}
