import { shortTitle } from "../../index/profile.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { shardName } from "../scratch.ts";
import { readRows } from "../shuffle/read-rows.ts";
import { ShuffleWriter } from "../shuffle/writer.ts";
import type { BuildStep } from "../step.ts";
import { partitionsWith } from "./candidates.ts";
import { type Editions, readDetails, readEditions } from "./editions.ts";
import { COMPARED, type Evidence, editionOf, evidenceOf, INSTANCES, SHORTLISTED } from "./rows.ts";

/** An edition beside one candidate. Nothing here depends on whether the two are already mapped. */
export interface Comparison {
  candidate: number;
  /** The candidate's language, title and page id. */
  other: number;
  title: string;
  pageId: number;
  evidence: Evidence;
  /** The candidate is surely mapped to some other edition of this one's language. */
  isTaken: boolean;
  /** Both have links that the other could have. */
  hasLinks: boolean;
  sharedLinks: number;
  relatedness: number;
  isSameTitle: boolean;
  /** The titles hold different numbers, as "Apollo 11" and "アポロ12号" do. */
  numbersDiffer: boolean;
}

/** HITS 3.5's rel_out: the cosine of two sets of out-links, each weighted by its inverse frequency. */
function compareLinks(
  { table, articles }: Editions,
  own: number[],
  theirs: number[],
): Pick<Comparison, "hasLinks" | "sharedLinks" | "relatedness"> {
  const mass = (links: number[]): number =>
    links.reduce((sum, link) => sum + Math.log(1 + articles / Math.max(1, table.size[link])) ** 2, 0);
  const others = new Set(theirs);
  const shared = own.filter((link) => others.has(link));
  const hasLinks = own.length > 0 && theirs.length > 0;
  const relatedness = hasLinks ? mass(shared) / Math.sqrt(mass(own) * mass(theirs)) : 0;
  return { hasLinks, sharedLinks: shared.length, relatedness };
}

function compareTitles(own: string, theirs: string): Pick<Comparison, "isSameTitle" | "numbersDiffer"> {
  const [numbers, otherNumbers] = [own, theirs].map((title) => title.match(/\d+/g)?.sort().join(" "));
  return { isSameTitle: shortTitle(own) === shortTitle(theirs), numbersDiffer: numbers !== otherNumbers };
}

/** Runs where the candidate's links are. Editions that have a sure mapping become training instances. */
export const compareStep: BuildStep = {
  name: "compare",
  label: "Comparing articles",
  plan: ({ work }) => partitionsWith(work, SHORTLISTED),
  async run({ work }, partition) {
    const [editions, rows] = await Promise.all([readEditions(work), readRows(work, SHORTLISTED, partition)]);
    if (rows.length === 0) return;
    const detailsOf = await readDetails(work, partition, rows.candidate);
    const [compared, instances] = [new ShuffleWriter(COMPARED, editions.partitions), new ShuffleWriter(INSTANCES, 1)];
    rows.title.forEach((ownTitle, row) => {
      const [concept, language] = [rows.concept[row], rows.language[row]];
      const [candidate, other] = [rows.candidate[row], rows.other[row]];
      const { title, pageId, profile } = detailsOf(candidate, other);
      const linksIn = (links: string, readable: number): number[] =>
        (links.match(/\d+/g) ?? []).map(Number).filter((link) => editions.has(link, readable));
      const comparison: Comparison = {
        candidate,
        other,
        title,
        pageId,
        evidence: evidenceOf((kind) => rows[kind][row]),
        isTaken: candidate !== concept && editions.has(candidate, language),
        ...compareLinks(editions, linksIn(rows.profile[row], other), linksIn(profile, language)),
        ...compareTitles(ownTitle, title),
      };
      (editions.has(concept, other) ? instances : compared).add({
        concept,
        language,
        comparison: JSON.stringify(comparison),
      });
    });
    for (const writer of [compared, instances]) await writer.write(work, "compare", shardName(partition));
  },
};

/** The candidates of one edition in one other language. */
export interface Shortlist {
  concept: number;
  language: number;
  comparisons: Comparison[];
}

export async function readShortlists(
  work: BlobStore,
  shuffle: typeof COMPARED | typeof INSTANCES,
  partition: number,
): Promise<Shortlist[]> {
  const rows = await readRows(work, shuffle, partition);
  const lists = new Map<number, Shortlist>();
  rows.comparison.forEach((text, row) => {
    const [concept, language] = [rows.concept[row], rows.language[row]];
    const comparison: Comparison = JSON.parse(text);
    const key = editionOf(editionOf(concept, language), comparison.other);
    const list = lists.get(key) ?? { concept, language, comparisons: [] };
    list.comparisons.push(comparison);
    lists.set(key, list);
  });
  return [...lists.values()];
}
