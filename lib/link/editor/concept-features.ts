import { languagePlace } from "../../index/index.ts";
import type { Manifest } from "../../index/manifest.ts";
import type { ConceptRecord, TitleUse } from "../../index/records.ts";
import { logOddsOf } from "../../learn/odds.ts";
import {
  type Context,
  LEAST_CONTEXT,
  meanSimilarity,
  type Support,
  shareOfLinksTo,
  shareOfMostSimilar,
  shareOfSimilar,
} from "../context.ts";
import { type FeatureRows, FeatureTable, ratio } from "../feature-table.ts";
import { type Anchored, type Meaning, tokensOf } from "../job.ts";
import { Neighbours } from "./neighbours.ts";
import { isLikely, isWorthRanking } from "./tiers.ts";

/** The ranker's trees correct this feature. */
export const FILTERS_GUESS = "filter-guess";

/** The meanings that have one concept, the likeliest first. */
export interface Pool<Pooled extends Meaning = Meaning> {
  support: Support;
  meanings: Pooled[];
}

/** The pools that the ranker scores. A concept that has any weight as context is ranked by its likely meanings alone. */
function poolMeanings<Pooled extends Meaning>(meanings: Pooled[], context: Context, subject?: number): Pool<Pooled>[] {
  const pools = new Map<Support, Pool<Pooled>>();
  meanings.forEach((meaning, place) => {
    const support = context.supports[place];
    const isPooled = isLikely(meaning) || (support.weight === 0 && isWorthRanking(meanings, place));
    if (!isPooled || meaning.concept.id === subject) return;
    const pool = pools.get(support);
    if (!pool) pools.set(support, { support, meanings: [meaning] });
    else if (meaning.fit > pool.meanings[0].fit) pool.meanings.unshift(meaning);
    else pool.meanings.push(meaning);
  });
  return [...pools.values()];
}

function describeAnchors(row: FeatureTable, meanings: Meaning[], context: Context): void {
  const [best] = meanings;
  let unlinked = 1;
  let totalFit = 0;
  let mentions = 0;
  let comesAfter = false;
  for (const { fit, anchor } of meanings) {
    unlinked *= 1 - fit;
    totalFit += fit;
    mentions += anchor.mentions.length;
    comesAfter ||= fit > LEAST_CONTEXT && anchor.mentions[0] < best.anchor.mentions[0];
  }
  row.put(FILTERS_GUESS, "filter's log-odds for the concept's anchors", logOddsOf(Math.min(0.999, 1 - unlinked)));
  row.put("other-anchors", "filter's probability for the concept's other anchors", totalFit - best.fit);
  row.put("concept-mentions", "mentions of the concept by any anchor", mentions);
  row.put("comes-after", "comes after another anchor of the concept", +comesAfter);
  row.put("closest-of-all", "similarity of the closest article", context.closest / Math.sqrt(context.weight + 1));
}

function describeNeighbours(row: FeatureTable, meaning: Meaning, neighbours: Neighbours, tokens: number): void {
  const { overlapping, adjacent } = neighbours.closest(meaning);
  row.put("rivals", "filter's probability for the anchor's other candidates", neighbours.rivals(meaning));
  row.put("overlapping", "likeliest anchor that overlaps it", overlapping);
  row.put("adjacent", "likeliest anchor next to it", adjacent);
  row.put("links-around", "links expected around it", neighbours.around(meaning, 12));
  row.put("links-before", "links expected before it", neighbours.before(meaning));
  row.put("density", "links expected for each 100 tokens", (100 * neighbours.total) / tokens);
}

/** `foreign` is how another language's articles treat the concept's title. */
function describeConcept(
  row: FeatureTable,
  concept: ConceptRecord,
  foreign: TitleUse | undefined,
  articles: number,
): void {
  const mentions = foreign?.mentions ?? 0;
  row.put(
    "foreign-linked",
    "how often its title is linked in another language",
    foreign && mentions > 0 ? (foreign.links + 0.1) / (mentions + 1) : -1,
  );
  row.put("foreign-share", "share of articles in another language that mention it", ratio(mentions, articles));
  row.put("out-links", "links in its article", concept.outLinkCount);
  row.put("views", "page views", concept.views);
}

function describeSupport(row: FeatureTable, support: Support, context: Context, subject?: ConceptRecord): void {
  const { concept, sharedWithSubject } = support;
  const sampled = concept.inLinks.length;
  const knowsSubject = subject !== undefined && subject.inLinks.length > 0;
  row.put("similar", "share of similar articles that link it", shareOfSimilar(support, context));
  row.put("most-similar", "share of the most similar articles that link it", shareOfMostSimilar(support, context));
  row.put("similarity", "similarity of the articles that link it", meanSimilarity(support));
  row.put("closest", "similarity of the closest article that links it", sampled > 0 ? support.closest : -1);
  row.put("linked-from", "context concepts that link it", support.linkedFrom);
  row.put("linked-from-share", "share of context concepts that link it", ratio(support.linkedFrom, context.weight));
  row.put("links-to", "context concepts that it links", shareOfLinksTo(support, context));
  row.put("to-subject", "links to the subject", subject && concept.outLinkCount > 0 ? +support.linksToSubject : -1);
  row.put("from-subject", "the subject's article links it", subject?.outLinkCount ? +support.linkedFromSubject : -1);
  row.put(
    "subject-shares",
    "share of the subject's in-links that link it",
    knowsSubject ? sharedWithSubject / (subject.inLinks.length + 1) : -1,
  );
  row.put(
    "shares-subject",
    "share of its in-links that link the subject",
    knowsSubject ? sharedWithSubject / (sampled + 1) : -1,
  );
}

/**
 * The ranker's features: a row for each pool. It holds the `filter`'s features of the pool's likeliest meaning, and then
 * those that need the concept's record and the rest of the document.
 */
export function describeConcepts<Pooled extends Meaning>(
  job: Anchored & { meanings: Pooled[] },
  filter: FeatureRows,
  context: Context,
  manifest: Manifest,
): { table: FeatureTable; pools: Pool<Pooled>[] } {
  const language = languagePlace(manifest, job.language);
  const { articles } = manifest.counts;
  const hasForeignText = articles > manifest.languages[job.language].articles;
  const subject = job.subject.concept;
  const neighbours = new Neighbours(job);
  const pools = poolMeanings(job.meanings, context, subject?.id);
  const table = new FeatureTable(pools.length);
  const tokens = tokensOf(job).count;
  for (const { support, meanings } of pools) {
    const [best] = meanings;
    table.putRow(filter, best.row);
    describeAnchors(table, meanings, context);
    describeNeighbours(table, best, neighbours, tokens);
    const foreign = hasForeignText ? best.concept.titleUses.find((use) => use.language !== language) : undefined;
    describeConcept(table, best.concept, foreign, articles);
    describeSupport(table, support, context, subject);
    table.endRow();
  }
  return { table, pools };
}
