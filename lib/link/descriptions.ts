import { readDescriptions } from "../index/descriptions.ts";
import type { Index } from "../index/index.ts";
import type { Link, Reading } from "./result.ts";

/** A result names a concept by its title alone, so the id behind each is remembered beside it. */
const conceptIds = new WeakMap<Reading["concept"], number>();

export function rememberConcept(shown: Reading["concept"], id: number): void {
  conceptIds.set(shown, id);
}

/** Gives the concepts of the links and of their alternatives their `description`. One round of record reads. */
export async function addDescriptions(index: Index, links: Link[], languages: string[]): Promise<void> {
  const concepts = links.flatMap((link) => [link, ...link.alternatives]).map(({ concept }) => concept);
  const ids = concepts.flatMap((concept) => conceptIds.get(concept) ?? []);
  const lines = await readDescriptions(index, ids, languages);
  for (const concept of concepts) {
    const line = lines.get(conceptIds.get(concept) ?? -1);
    if (line) concept.description = line.text;
  }
}
