import { type Index, languagePlace } from "./index.ts";
import { type ConceptRecord, capitalShare, englishUseOf } from "./records.ts";

/**
 * A concept of format 1 does not say how often its English title has a capital, which is what tells "Tokyo" from "Tea".
 * The title's own anchor has the counts, so one more round of reads completes the profiles.
 */
export async function recoverCapitals(concepts: ConceptRecord[], index: Index): Promise<void> {
  const english = languagePlace(index.manifest, "en");
  const titleKeys = concepts.map((concept) => englishUseOf(concept, english)?.key);
  const keys = [...new Set(titleKeys)].filter((key) => key !== undefined);
  const anchors = new Map((await index.anchors(keys)).map((anchor) => [anchor?.key, anchor]));
  for (const [place, { profile }] of concepts.entries()) {
    const anchor = anchors.get(titleKeys[place]);
    if (anchor) profile.capitals = capitalShare(anchor);
  }
}
