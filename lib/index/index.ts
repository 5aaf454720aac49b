import type { Manifest } from "./manifest.ts";
import type { AnchorRecord, ConceptRecord, Description } from "./records.ts";
import type { Spotter } from "./spotter.ts";

/** One version of an index: everything that linking reads. */
export interface Index {
  manifest: Manifest;
  spotter(language: string): Promise<Spotter>;
  /** The language's own model where the build trained one, else the shipped one. */
  model<Stored, Ready>(family: ModelFamily<Stored, Ready>, language: string): Promise<Ready>;
  /** One round of reads. The answer has a place for each of the distinct keys. */
  anchors(keys: readonly number[]): Promise<(AnchorRecord | undefined)[]>;
  /** One round of reads, of distinct ids that came from this index. */
  concepts(ids: readonly number[]): Promise<ConceptRecord[]>;
  /** One round of reads, of distinct ids: each concept's lines in all languages. `readDescriptions` chooses among them. */
  descriptions(ids: readonly number[]): Promise<Description[][]>;
}

/** The models of one method: stored as JSON, and made ready once. */
export interface ModelFamily<Stored, Ready> {
  name: string;
  prepare(stored: Stored): Ready;
}

/** A language's place in the manifest, which is its bit in a record's `languages`. */
export function languagePlace(manifest: Pick<Manifest, "languages" | "pack">, language: string): number {
  return (manifest.pack?.places ?? Object.keys(manifest.languages)).indexOf(language);
}
