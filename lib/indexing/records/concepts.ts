import { type IdSet, member } from "../../index/id-sets.ts";
import { KeyTable } from "../../index/key-table.ts";
import { profileOf } from "../../index/profile.ts";
import { encodeConcept, encodeNames } from "../../index/record-codec.ts";
import { partitionKey, RecordFileWriter } from "../../index/record-file.ts";
import { EMPTY_SET, MAX_RECORD_BYTES } from "../../index/record-words.ts";
import { CONCEPT_KIND, type ConceptRecord, type Name, type TitleUse } from "../../index/records.ts";
import { type ConceptTable, extendCategories, readCensus, readConceptTable } from "../concepts/table.ts";
import { readLayout } from "../layout.ts";
import { publish } from "../receipts.ts";
import { FACT, FACTS, NAMES, STANDING, TITLE_USES } from "../rows.ts";
import { type Groups, groupRows } from "../shuffle/groups.ts";
import { readRows } from "../shuffle/read-rows.ts";
import type { Rows } from "../shuffle/rows.ts";
import type { BuildStep } from "../step.ts";
import { bottom, toSet } from "./sketch.ts";

/**
 * An article's own links do not grow with its wiki, so nearly all are kept. In a large wiki they still show that two
 * concepts are related when their samples of in-links have nothing in common.
 */
const MOST_OUT_LINKS = 384;
const MOST_PARENTS = 24;
const MOST_CATEGORIES = 64;
const MOST_PORTALS = 12;
const MOST_TITLE_USES = 2;
/** The bytes of a record that hold neither sets nor titles. */
const FIXED_BYTES = 4 * (21 + 5 * MOST_TITLE_USES);
const TRUST = STANDING.page | STANDING.listed;

/** Gives each language its one sure title, from the most trusted source, and then any inferred titles. */
export function chooseNames(rows: Rows<typeof NAMES>, groups: Groups, group: number, codes: string[]): Name[] {
  const names: (Name & { trust: number })[] = [];
  groups(group, (row) => {
    const [language, pageId, confidence] = [codes[rows.language[row]], rows.pageId[row], rows.confidence[row]];
    names.push({ language, title: rows.title[row], pageId, confidence, trust: rows.standing[row] & TRUST });
  });
  if (names.length === 1) return names;
  const order = (a: string, b: string): number => (a < b ? -1 : +(a > b));
  names.sort(
    (a, b) =>
      order(a.language, b.language) || b.confidence - a.confidence || b.trust - a.trust || order(a.title, b.title),
  );
  return names.filter((name, at) => name.confidence < 1 || name.language !== names[at - 1]?.language);
}

/** For each of the languages that mention the concept's title most, its most mentioned form. */
function titleUsesOf(
  rows: Rows<typeof TITLE_USES>,
  groups: Groups,
  group: number,
): (TitleUse & { capitals: number })[] {
  const uses: (TitleUse & { capitals: number })[] = [];
  groups(group, (row) =>
    uses.push({
      language: rows.language[row],
      key: rows.key[row],
      mentions: rows.mentions[row],
      links: rows.links[row],
      capitals: rows.capitals[row],
    }),
  );
  if (uses.length < 2) return uses;
  return uses
    .sort((a, b) => b.mentions - a.mentions || a.key - b.key)
    .filter((use, at) => uses.findIndex((other) => other.language === use.language) === at)
    .slice(0, MOST_TITLE_USES);
}

function categoriesOf(table: ConceptTable, own: number[]): Pick<ConceptRecord, "parents" | "categories" | "portals"> {
  if (own.length === 0) return { parents: EMPTY_SET, categories: EMPTY_SET, portals: EMPTY_SET };
  const sorted = [...new Set(own)].sort((a, b) => a - b);
  const extended = [...extendCategories(table, sorted)];
  const nearest = (ids: number[], kind: number, most: number): IdSet =>
    toSet(
      ids
        .filter((id) => table.kind[id] === kind)
        .slice(0, most)
        .map((id) => member(id, table.size[id])),
    );
  return {
    parents: nearest(sorted, CONCEPT_KIND.category, MOST_PARENTS),
    categories: nearest(extended, CONCEPT_KIND.category, MOST_CATEGORIES),
    portals: nearest(extended, CONCEPT_KIND.portal, MOST_PORTALS),
  };
}

/** Long titles in many languages leave less room, which the three sketches then share. */
function withinLimit(concept: ConceptRecord): ConceptRecord {
  const { inLinks, outLinks, lists, parents, categories, portals, names } = concept;
  const room =
    (MAX_RECORD_BYTES - FIXED_BYTES - names.length) / 4 - parents.length - categories.length - portals.length;
  const share = Math.max(0, room) / (inLinks.length + outLinks.length + lists.length);
  if (!(share < 1)) return concept;
  const cut = (set: IdSet): IdSet => bottom(set, Math.floor(set.length * share));
  return { ...concept, inLinks: cut(inLinks), outLinks: cut(outLinks), lists: cut(lists) };
}

export const conceptRecordsStep: BuildStep = {
  name: "knowledge",
  label: "Writing concepts",
  plan: async ({ work }) => (await readLayout(work)).partitions,
  async run(context, partition) {
    const { work } = context;
    const [{ partitions }, census, table] = await Promise.all([
      readLayout(work),
      readCensus(work),
      readConceptTable(work),
    ]);
    const [facts, names, uses] = await Promise.all([
      readRows(work, FACTS, partition),
      readRows(work, NAMES, partition),
      readRows(work, TITLE_USES, partition),
    ]);
    const ids = new KeyTable();
    for (let id = partition; id < census.concepts; id += partitions) ids.add(id);
    const [factsOf, nameGroups, useGroups] = [facts, names, uses].map((rows) => groupRows(rows.concept, ids));
    const codes = Object.keys(census.languages);
    const { sketchSize = 128 } = context.config;
    const [records, training] = [new RecordFileWriter(), new RecordFileWriter()];
    const inferred: Record<string, number> = {};

    for (let group = 0; group < ids.size; group++) {
      const id = ids.keyAt(group);
      const members: number[][] = [[], [], [], [], []];
      factsOf(group, (row) => members[facts.fact[row]].push(facts.member[row]));
      const [inLinks, outLinks, lists] = [FACT.inLink, FACT.outLink, FACT.list].map((fact) => toSet(members[fact]));
      const titles = chooseNames(names, nameGroups, group, codes);
      let languages = table.languages[id];
      for (const { language, confidence } of titles) {
        const bit = 1 << codes.indexOf(language);
        if (confidence === 1 || languages & bit) continue;
        languages |= bit;
        for (const from of codes.filter((_, place) => table.languages[id] & (1 << place))) {
          inferred[`${from} ${language}`] = (inferred[`${from} ${language}`] ?? 0) + 1;
        }
      }
      const { parents, categories, portals } = categoriesOf(table, members[FACT.parent]);
      const titleUses = titleUsesOf(uses, useGroups, group);
      const inEnglish = titleUses.find(({ language }) => codes[language] === "en");
      const record = encodeConcept(
        withinLimit({
          id,
          kind: table.kind[id],
          wikidata: table.wikidata[id],
          views: table.views[id],
          languages,
          inLinkCount: inLinks.length,
          outLinkCount: outLinks.length,
          listCount: lists.length,
          inLinks: bottom(inLinks, sketchSize),
          outLinks: bottom(outLinks, MOST_OUT_LINKS),
          lists: bottom(lists, Math.ceil(sketchSize / 4)),
          parents,
          categories,
          portals,
          titleUses,
          profile: profileOf(titles.find(({ language }) => language === "en")?.title, inEnglish?.capitals ?? -1),
          names: encodeNames(titles),
        }),
      );
      records.add(record);
      if (members[FACT.training].length > 0) training.add(record);
    }

    await work.put(partitionKey(partitions + partition), training.finish());
    await publish(context, partitionKey(partitions + partition), records.finish(), { inferred });
  },
};
