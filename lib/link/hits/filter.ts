import type { Manifest } from "../../index/manifest.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { FeatureTable } from "../feature-table.ts";
import type { Anchor, Filtered } from "../job.ts";
import { choicesByAnchor, distinctConcepts, givenConcepts } from "./candidates.ts";
import { CONTEXT_MEMBERS, ContextVector } from "./context.ts";
import { conceptPrior } from "./formulas.ts";

/**
 * HITS 3.3, feature 2. The paper divides a concept's views by the whole wiki's, which moves a tree's cuts and changes
 * none of its decisions.
 */
export function putProminence(row: FeatureTable, concept: ConceptRecord, { counts }: Manifest): void {
  row.put("concept prior", conceptPrior(concept.inLinkCount, counts.articles));
  row.put("page views", concept.views);
}

/** The filter's features (HITS 3.3), a row for each choice. The unambiguous anchors are the context. */
export function describeCandidates(job: Filtered, manifest: Manifest): FeatureTable {
  const unambiguous = [...choicesByAnchor(job.choices).values()].filter((choices) => choices.length === 1);
  const context = distinctConcepts([...givenConcepts(job), ...unambiguous.map(([{ concept }]) => concept)]);
  const vectors = Object.entries(CONTEXT_MEMBERS).map(([name, membersOf]) => ({
    vector: new ContextVector(context, membersOf),
    names: [`${name} cosine`, `highest ${name} weight`, `lowest ${name} weight`],
  }));
  const table = new FeatureTable();
  for (const choice of job.choices) {
    table.put("prior", choice.prior);
    putProminence(table, choice.concept, manifest);
    for (const { vector, names } of vectors) {
      const { cosine, highest, lowest } = vector.fit(choice.concept);
      table.put(names[0], cosine);
      table.put(names[1], highest);
      table.put(names[2], lowest);
    }
    choice.row = table.endRow();
  }
  return table;
}

/** HITS 3.3: of mentions that overlap, the one with most tokens stays, and of equals the rightmost. */
function resolveOverlaps(anchors: Anchor[], { first, last }: Filtered["mentions"]): void {
  const contenders = anchors.flatMap(({ mentions }) => mentions);
  contenders.sort((a, b) => last[b] - first[b] - (last[a] - first[a]) || first[b] - first[a]);
  const taken = new Uint8Array(last.reduce((end, token) => Math.max(end, token + 1), 0));
  const stays = new Uint8Array(first.length);
  for (const mention of contenders) {
    // What is taken is at least as long, so it cannot lie between this mention's ends.
    if (taken[first[mention]] || taken[last[mention]]) continue;
    taken.fill(1, first[mention], last[mention] + 1);
    stays[mention] = 1;
  }
  for (const anchor of anchors) anchor.mentions = anchor.mentions.filter((mention) => stays[mention]);
}

/** HITS 3.3: keeps the choices whose fit is above the threshold, then settles the boundaries of their anchors. */
export function reduceAmbiguity({ choices, mentions }: Filtered, threshold: number): void {
  const kept = choices.filter(({ fit }) => fit > threshold);
  resolveOverlaps([...new Set(kept.map(({ anchor }) => anchor))], mentions);
  for (const choice of choices) {
    if (choice.fit <= threshold || choice.anchor.mentions.length === 0) choice.lostAt = "filter";
  }
}
