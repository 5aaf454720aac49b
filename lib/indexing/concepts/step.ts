import { wikipediaCode } from "../../wiki/wiki-names.ts";
import { type Layout, readLayout } from "../layout.ts";
import { STANDING } from "../rows.ts";
import { save, saveArrays } from "../scratch.ts";
import type { BuildStep } from "../step.ts";
import { checkMappings, takeCensus, titledLanguages } from "./census.ts";
import { Merger } from "./merge.ts";
import { listDirectory, type Numbering, numberConcepts } from "./numbering.ts";
import { CENSUS_KEY, CONCEPT_TABLE_KEY, type ConceptFacts, DIRECTORY_KEY, DOUBTS_KEY, TRAIT } from "./table.ts";
import { TitleGraph } from "./title-graph.ts";
import { joinVariants } from "./variants.ts";

function describeConcepts(
  graph: TitleGraph,
  merger: Merger,
  numbering: Numbering,
  layout: Layout,
  codes: string[],
): ConceptFacts {
  const column = (): Int32Array => new Int32Array(numbering.count);
  const table: ConceptFacts = {
    kind: new Uint8Array(numbering.count),
    traits: new Uint8Array(numbering.count).fill(TRAIT.unlisted),
    languages: column(),
    wikidata: column(),
  };
  const bits = layout.languages.map((language) => 1 << codes.indexOf(language));
  const english = layout.languages.indexOf("en");
  // Where languages disagree on a concept's kind, a page in a dump is believed first, and then English.
  const trust = new Uint8Array(numbering.count);
  for (let node = 0; node < graph.size; node++) {
    const concept = numbering.titled(node);
    if (concept < 0) continue;
    table.languages[concept] |= bits[graph.language[node]];
    table.wikidata[concept] = merger.wikidata[merger.rootOf(node)];
    if (graph.standing[node] !== STANDING.linked) table.traits[concept] = 0;
    const weight = 1 + (graph.standing[node] & STANDING.page) + +(graph.language[node] === english);
    if (weight < trust[concept] || (weight === trust[concept] && graph.kind[node] < table.kind[concept])) continue;
    trust[concept] = weight;
    table.kind[concept] = graph.kind[node];
  }
  return table;
}

/** Merges every title of every language into concepts, in one shard. It holds their hashes, and no text. */
export const conceptsStep: BuildStep = {
  name: "concepts",
  label: "Merging titles",
  plan: async () => 1,
  async run({ config, work }) {
    const layout = await readLayout(work);
    const graph = await TitleGraph.read(work);
    await joinVariants(graph, config.partial ?? false);
    await graph.readRedirects();
    const merger = new Merger(graph);
    await merger.merge();
    const numbering = await numberConcepts(graph, merger, layout.keptLanguages);
    const codes = titledLanguages(graph, numbering, layout);
    const table = describeConcepts(graph, merger, numbering, layout, codes);
    const census = await takeCensus({ graph, merger, numbering }, layout, codes, table);
    checkMappings(census, layout, (config.to ?? []).map(wikipediaCode));
    for (const { sample } of Object.values(census.languages)) {
      for (const key of sample) table.traits[numbering.titled(graph.titles.find(key))] |= TRAIT.sampled;
    }
    await saveArrays(work, DIRECTORY_KEY, listDirectory(graph, numbering));
    await save(
      work,
      DOUBTS_KEY,
      Int32Array.from(merger.doubts, (node) => numbering.conceptOf(node)),
    );
    await saveArrays(work, CONCEPT_TABLE_KEY, table);
    await save(work, CENSUS_KEY, census);
  },
};
