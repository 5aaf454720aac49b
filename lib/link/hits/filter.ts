import type { Manifest } from "../../index/manifest.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { FeatureTable } from "../feature-table.ts";
import type { Anchor, Filtered } from "../job.ts";
import { distinctConcepts, givenConcepts, meaningsByAnchor } from "./candidates.ts";
import { CONTEXT_MEMBERS, ContextVector } from "./context.ts";
import { conceptPrior } from "./formulas.ts";

/**
 * HITS 3.3, feature 2. The paper divides a concept's views by the whole wiki's, which moves a tree's cuts and changes
 * none of its decisions.
 */
export function putProminence(row: FeatureTable, concept: ConceptRecord, { counts }: Manifest): void {
  row.put("concept-prior", "concept prior", conceptPrior(concept.inLinkCount, counts.articles));
  row.put("views", "page views", concept.views);
}

/** The filter's features (HITS 3.3), a row for each meaning. The unambiguous anchors are the context. */
export function describeCandidates(job: Filtered, manifest: Manifest): FeatureTable {
  const unambiguous = [...meaningsByAnchor(job.meanings).values()].filter((meanings) => meanings.length === 1);
  const context = distinctConcepts([...givenConcepts(job), ...unambiguous.map(([{ concept }]) => concept)]);
  const vectors = Object.entries(CONTEXT_MEMBERS).map(([name, membersOf]) => ({
    vector: new ContextVector(context, membersOf),
    ids: [`${name}-cosine`, `highest-${name}`, `lowest-${name}`],
    labels: [`${name} cosine`, `highest ${name} weight`, `lowest ${name} weight`],
  }));
  const table = new FeatureTable();
  for (const meaning of job.meanings) {
    table.put("prior", "prior", meaning.prior);
    putProminence(table, meaning.concept, manifest);
    for (const { vector, ids, labels } of vectors) {
      const { cosine, highest, lowest } = vector.fit(meaning.concept);
      table.put(ids[0], labels[0], cosine);
      table.put(ids[1], labels[1], highest);
      table.put(ids[2], labels[2], lowest);
    }
    meaning.row = table.endRow();
  }
  return table;
}

/** HITS 3.3: of mentions that overlap, the one with most tokens stays, and of equals the rightmost. */
function resolveOverlaps(anchors: Anchor[], { first, last }: Filtered["mentions"]): Map<Anchor, Anchor> {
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
  return new Map(
    anchors.map((anchor) => [anchor, { ...anchor, mentions: anchor.mentions.filter((one) => stays[one]) }]),
  );
}

/** HITS 3.3: keeps the meanings whose fit is above the threshold, then settles the boundaries of their anchors. */
export function reduceAmbiguity({ meanings, mentions }: Filtered, threshold: number): void {
  const kept = meanings.filter(({ fit, anchor }) => fit > threshold || anchor.isGiven);
  const narrowed = resolveOverlaps([...new Set(kept.map(({ anchor }) => anchor))], mentions);
  for (const meaning of meanings) {
    meaning.anchor = narrowed.get(meaning.anchor) ?? meaning.anchor;
    const { fit, anchor } = meaning;
    if ((fit <= threshold && !anchor.isGiven) || anchor.mentions.length === 0) meaning.lostAt = "filter";
  }
}
