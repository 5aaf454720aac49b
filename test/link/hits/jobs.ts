import { readDocument } from "../../../lib/documents/read.ts";
import { member } from "../../../lib/index/id-sets.ts";
import type { Manifest } from "../../../lib/index/manifest.ts";
import type { AnchorRecord, Candidate, ConceptRecord } from "../../../lib/index/records.ts";
import type { FeatureTable } from "../../../lib/link/feature-table.ts";
import type { Anchor, Filtered, Meaning } from "../../../lib/link/job.ts";
import { shortlisted } from "../../../lib/link/meanings.ts";
import { parseLinkOptions } from "../../../lib/link/options.ts";

export const ARTICLES = 1000;
export const MANIFEST = { counts: { articles: ARTICLES } } as Manifest;

type SetName = "inLinks" | "outLinks" | "lists" | "parents" | "categories" | "portals";
/** A set's member is an id, or an id and its size. */
type Knowledge = { [Name in SetName]?: (number | [number, number])[] } & { inLinkCount?: number; views?: number };

export function concept(id: number, knowledge: Knowledge = {}): ConceptRecord {
  const setOf = (name: SetName): Int32Array =>
    Int32Array.from(knowledge[name] ?? [], (one) => (Array.isArray(one) ? member(...one) : member(one, 1))).sort();
  return {
    id,
    views: knowledge.views ?? 0,
    inLinkCount: knowledge.inLinkCount ?? setOf("inLinks").length,
    inLinks: setOf("inLinks"),
    outLinks: setOf("outLinks"),
    lists: setOf("lists"),
    parents: setOf("parents"),
    categories: setOf("categories"),
    portals: setOf("portals"),
  } as ConceptRecord;
}

export interface AnchorSketch {
  /** Each mention's first and last token. */
  spans?: [number, number][];
  concepts: ConceptRecord[];
  fits?: number[];
  keyphraseness?: number;
}

/** A job as the filter gets it. An anchor without spans is mentioned once, at the token of its own number. */
export function jobOf(sketches: AnchorSketch[], text = "", format: "text" | "html" = "text"): Filtered {
  const anchors = sketches.map(
    ({ keyphraseness = 0.5 }): Anchor => ({
      record: { links: 100 * keyphraseness - 0.3, mentions: 99 } as AnchorRecord,
      mentions: [],
      shortForms: [],
      isGiven: false,
    }),
  );
  const spans = sketches
    .flatMap(({ spans }, anchor) => (spans ?? [[anchor, anchor]]).map(([first, last]) => ({ first, last, anchor })))
    .sort((a, b) => a.first - b.first || a.last - b.last);
  for (const [mention, { anchor }] of spans.entries()) anchors[anchor].mentions.push(mention);
  const meanings = sketches.flatMap(({ concepts, fits }, anchor) =>
    concepts.map((concept, place): Meaning => {
      const entry = shortlisted(anchors[anchor], { concept: concept.id } as Candidate, 1 / concepts.length);
      return { ...entry, concept, lostAt: undefined, fit: fits?.[place] ?? entry.fit };
    }),
  );
  const [first, last, anchor] = (["first", "last", "anchor"] as const).map((name) => spans.map((span) => span[name]));
  return {
    document: readDocument({ text, format }),
    options: parseLinkOptions({ to: "en" }),
    language: "en",
    mentions: { first, last, anchor },
    anchors,
    subject: { title: "", candidates: [] },
    existing: [],
    glossary: [],
    meanings,
  };
}

export function standingIds({ meanings }: Filtered): number[] {
  return meanings.filter(({ lostAt }) => !lostAt).map(({ concept }) => concept.id);
}

/** A row by its features' ids, to four places. */
export function rowOf({ ids, values }: FeatureTable, row: number): Record<string, number> {
  return Object.fromEntries(ids.map((id, column) => [id, +values[row * ids.length + column].toFixed(4)]));
}
