import { CONCEPT_KIND } from "../../index/records.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { type ConceptTable, readCensus, readConceptTable } from "../concepts/table.ts";
import { readLayout } from "../layout.ts";
import { chooseNames } from "../records/concepts.ts";
import { NAMES } from "../rows.ts";
import { oncePerStep } from "../scratch.ts";
import { groupRows, keysOf } from "../shuffle/groups.ts";
import { readRows } from "../shuffle/read-rows.ts";
import { editionOf, PROFILES } from "./rows.ts";

/** About how many articles look for a mapping that they already have, to train the classifier. */
const TRAINING_ARTICLES = 20_000;

/** What every shard knows of which editions exist. A language is its place in the census. */
export interface Editions {
  table: ConceptTable;
  codes: string[];
  /** The languages with text. */
  written: number[];
  articles: number;
  partitions: number;
  has(concept: number, language: number): boolean;
  /** Whether `candidate` is worth comparing, as the concept's edition in `language`. */
  isWanted(concept: number, candidate: number, language: number): boolean;
}

export const readEditions = oncePerStep(async (work): Promise<Editions> => {
  const [{ partitions }, census, table] = await Promise.all([
    readLayout(work),
    readCensus(work),
    readConceptTable(work),
  ]);
  const counts = Object.values(census.languages).map((language) => language.articles);
  const articles = counts.reduce((sum, count) => sum + count, 0);
  const stride = Math.ceil(articles / TRAINING_ARTICLES);
  const has = (concept: number, language: number): boolean => (table.languages[concept] & (1 << language)) !== 0;
  return {
    table,
    codes: Object.keys(census.languages),
    written: counts.flatMap((count, language) => (count > 0 ? [language] : [])),
    articles,
    partitions,
    has,
    isWanted: (concept, candidate, language) =>
      table.kind[concept] === table.kind[candidate] &&
      table.kind[concept] < CONCEPT_KIND.disambiguation &&
      (!has(concept, language) || Math.floor(concept / partitions) % stride === 0),
  };
});

export interface EditionDetails {
  title: string;
  pageId: number;
  /** Empty for an edition with no text. */
  profile: string;
}

/** Describes the editions of one partition whose concepts are in `wanted`. */
export async function readDetails(
  work: BlobStore,
  partition: number,
  wanted: Int32Array,
): Promise<(concept: number, language: number) => EditionDetails> {
  const [{ codes }, names, profiles] = await Promise.all([
    readEditions(work),
    readRows(work, NAMES, partition),
    readRows(work, PROFILES, partition),
  ]);
  const concepts = keysOf(wanted);
  const nameGroups = groupRows(names.concept, concepts);
  const profileOf = new Map(
    profiles.profile.map((text, row) => [editionOf(profiles.concept[row], profiles.language[row]), text]),
  );
  return (concept, language) => {
    const titles = chooseNames(names, nameGroups, concepts.find(concept), codes);
    const [{ title, pageId }] = titles.filter((name) => name.language === codes[language]);
    return { title, pageId, profile: profileOf.get(editionOf(concept, language)) ?? "" };
  };
}
