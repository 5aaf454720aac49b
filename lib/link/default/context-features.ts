import { languagePlace } from "../../index/index.ts";
import type { Manifest } from "../../index/manifest.ts";
import type { ConceptRecord, TitleUse } from "../../index/records.ts";
import { logOddsOf } from "../../learn/odds.ts";
import { FeatureTable, ratio } from "../feature-table.ts";
import { type Choice, type Filtered, tokensOf } from "../job.ts";
import { Context, type Pool } from "./context.ts";
import { Neighbours } from "./neighbours.ts";

/** The ranker's trees correct this feature. */
export const FILTERS_GUESS = "filter's log-odds for the concept's anchors";

/** `foreign` is how another language's articles treat the concept's title. */
function describeConcept(
  row: FeatureTable,
  concept: ConceptRecord,
  foreign: TitleUse | undefined,
  articles: number,
): void {
  const mentions = foreign?.mentions ?? 0;
  row.put(
    "how often its title is linked in another language",
    foreign && mentions > 0 ? (foreign.links + 0.1) / (mentions + 1) : -1,
  );
  row.put("share of articles in another language that mention it", ratio(mentions, articles));
  row.put("links in its article", concept.outLinkCount);
  row.put("page views", concept.views);
}

function describeSurroundings(row: FeatureTable, pool: Pool, context: Context): void {
  const { concept, sampled } = pool;
  const { subject } = context;
  const unsampled = sampled > 0 ? concept.inLinkCount / sampled : 0;
  const { squares, fourths, closest, sharedWithSubject } = context.likeness(pool);
  const knowsSubject = subject !== undefined && subject.inLinks.length > 0;
  row.put("share of similar articles that link it", ratio(squares * unsampled, context.squares));
  row.put("share of the most similar articles that link it", ratio(fourths * unsampled, context.fourths));
  row.put("similarity of the articles that link it", ratio(squares, sampled));
  row.put("similarity of the closest article that links it", sampled > 0 ? closest : -1);
  row.put("context concepts that link it", pool.linkedFrom);
  row.put("share of context concepts that link it", ratio(pool.linkedFrom, context.weight));
  row.put(
    "context concepts that it links",
    concept.outLinkCount > 0 ? pool.linksTo / Math.sqrt(concept.outLinkCount * (context.weight + 1)) : -1,
  );
  row.put("links to the subject", subject && concept.outLinkCount > 0 ? +pool.linksToSubject : -1);
  row.put("the subject's article links it", subject?.outLinkCount ? +pool.linkedFromSubject : -1);
  row.put(
    "share of the subject's in-links that link it",
    knowsSubject ? sharedWithSubject / (subject.inLinks.length + 1) : -1,
  );
  row.put("share of its in-links that link the subject", knowsSubject ? sharedWithSubject / (sampled + 1) : -1);
}

function describeAnchors(row: FeatureTable, pool: Pool, best: Choice, context: Context): void {
  row.put(FILTERS_GUESS, logOddsOf(Math.min(0.999, 1 - pool.unlinked)));
  row.put("filter's probability for the concept's other anchors", pool.totalFit - best.fit);
  row.put("mentions of the concept by any anchor", pool.mentions);
  row.put("comes after another anchor of the concept", +(pool.firstMention < best.anchor.mentions[0]));
  row.put("similarity of the closest article", context.closest / Math.sqrt(context.weight + 1));
}

function describeNeighbours(row: FeatureTable, choice: Choice, neighbours: Neighbours, tokens: number): void {
  const { overlapping, adjacent } = neighbours.closest(choice);
  row.put("filter's probability for the anchor's other candidates", neighbours.rivals(choice));
  row.put("likeliest anchor that overlaps it", overlapping);
  row.put("likeliest anchor next to it", adjacent);
  row.put("links expected around it", neighbours.around(choice, 12));
  row.put("links expected before it", neighbours.before(choice));
  row.put("links expected for each 100 tokens", (100 * neighbours.total) / tokens);
}

/**
 * A row for each concept of the job's choices but its subject: the features of its likeliest anchor, and then those that
 * need its record and the rest of the document.
 */
export function describeConcepts(
  job: Filtered,
  anchorFeatures: readonly string[],
  manifest: Manifest,
): { table: FeatureTable; pools: Pool[] } {
  const language = languagePlace(manifest, job.language);
  const { articles } = manifest.counts;
  const hasForeignText = articles > manifest.languages[job.language].articles;
  const neighbours = new Neighbours(job);
  const context = new Context(job, manifest);
  const pools = context.pools.filter(
    ({ choices, concept }) => choices.length > 0 && concept.id !== context.subject?.id,
  );
  const table = new FeatureTable(pools.length);
  const tokens = tokensOf(job).count;
  for (const pool of pools) {
    const best = pool.choices[0];
    table.putRow(anchorFeatures, job.features as Float32Array, best.row);
    describeAnchors(table, pool, best, context);
    describeNeighbours(table, best, neighbours, tokens);
    const foreign = hasForeignText ? pool.concept.titleUses.find((use) => use.language !== language) : undefined;
    describeConcept(table, pool.concept, foreign, articles);
    describeSurroundings(table, pool, context);
    table.endRow();
  }
  context.clear();
  return { table, pools };
}
