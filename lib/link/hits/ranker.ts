import { byClass, CLASS_MASK, type IdSet } from "../../index/id-sets.ts";
import type { Manifest } from "../../index/manifest.ts";
import { keyphraseness } from "../../index/records.ts";
import { type FeatureRows, FeatureTable } from "../feature-table.ts";
import { groupBy } from "../group-by.ts";
import { type Anchored, type Meaning, tokensOf } from "../job.ts";
import { putProminence } from "./filter.ts";
import { informationContent } from "./formulas.ts";

const STRUCTURES = ["heading", "list", "table", "caption", "highlight"] as const;
const STRUCTURE_FEATURES = STRUCTURES.map((kind) => ({ id: `in-${kind}`, label: `mentions in ${kind}s` }));
/** The filter's features that the ranker reads again (HITS 3.7, feature 6). */
const RELATEDNESS = ["concept-cosine", "highest-concept", "portal-cosine", "highest-portal"];

/** For each mention, a bit for each of the `STRUCTURES` that it starts in. */
function structureOfMentions(job: Anchored): Uint8Array {
  const { starts } = tokensOf(job);
  const { regions } = job.document;
  const reach = { heading: 0, list: 0, table: 0, caption: 0, highlight: 0, label: 0, closed: 0 };
  const bits = new Uint8Array(job.mentions.first.length);
  for (let mention = 0, next = 0; mention < bits.length; mention++) {
    const start = starts[job.mentions.first[mention]];
    for (; next < regions.length && regions[next].start <= start; next++) {
      reach[regions[next].kind] = Math.max(reach[regions[next].kind], regions[next].end);
    }
    for (let bit = 0; bit < STRUCTURES.length; bit++) if (reach[STRUCTURES[bit]] > start) bits[mention] |= 1 << bit;
  }
  return bits;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** HITS 3.7, feature 1. */
function putKeyphraseness(row: FeatureTable, pool: Meaning[]): void {
  const values = pool.map(({ anchor }) => keyphraseness(anchor.record));
  row.put("mean-keyphraseness", "mean keyphraseness", mean(values));
  row.put("highest-keyphraseness", "highest keyphraseness", Math.max(...values));
}

/** HITS 3.7, features 3 and 4. */
function putMentions(row: FeatureTable, pool: Meaning[], job: Anchored, structure: Uint8Array): void {
  const mentions = pool.flatMap(({ anchor }) => anchor.mentions);
  const { count } = tokensOf(job);
  const first = job.mentions.first[mentions.reduce((a, b) => Math.min(a, b))] / count;
  const last = job.mentions.first[mentions.reduce((a, b) => Math.max(a, b))] / count;
  row.put("first-position", "first position", first);
  row.put("last-position", "last position", last);
  row.put("spread", "spread", last - first);
  row.put("mentions", "mentions", mentions.length);
  for (let bit = 0; bit < STRUCTURES.length; bit++) {
    let inside = 0;
    for (const mention of mentions) inside += (structure[mention] >> bit) & 1;
    row.put(STRUCTURE_FEATURES[bit].id, STRUCTURE_FEATURES[bit].label, inside);
  }
}

/** HITS 3.7, feature 5. `contents` has the information content of each weight class. */
function putSpecificity(row: FeatureTable, parents: IdSet, contents: Float32Array): void {
  const values = parents.length > 0 ? Array.from(parents, (parent) => contents[parent & CLASS_MASK]) : [-1];
  row.put("mean-specificity", "mean specificity", mean(values));
  row.put("highest-specificity", "highest specificity", Math.max(...values));
  row.put("lowest-specificity", "lowest specificity", Math.min(...values));
}

/**
 * The ranker's features (HITS 3.7): a row for each pool of the standing meanings that have one concept. `filter`
 * holds the filter's features.
 */
export function describePools<Pooled extends Meaning>(
  job: Anchored & { meanings: Pooled[] },
  filter: FeatureRows,
  manifest: Manifest,
  hasSpecificity: boolean,
): { pools: Pooled[][]; table: FeatureTable } {
  const standing = job.meanings.filter(({ lostAt }) => !lostAt);
  const pools = [...groupBy(standing, ({ concept }) => concept.id).values()];
  const structure = structureOfMentions(job);
  const contents = byClass((size) => informationContent(size, manifest.counts.articles));
  const columns = RELATEDNESS.map((id) => filter.ids.indexOf(id));
  const table = new FeatureTable();
  for (const pool of pools) {
    const [{ concept, row }] = pool;
    putKeyphraseness(table, pool);
    putProminence(table, concept, manifest);
    putMentions(table, pool, job, structure);
    if (hasSpecificity) putSpecificity(table, concept.parents, contents);
    table.put("fit", "filter probability", Math.max(...pool.map(({ fit }) => fit)));
    for (const column of columns) {
      table.put(filter.ids[column], filter.labels[column], filter.values[row * filter.ids.length + column]);
    }
    table.endRow();
  }
  return { pools, table };
}
