import type { BlobStore } from "../storage/blob-store.ts";
import { type DumpFile, damaged, type Shard } from "./dump-file.ts";
import { isOtherNamespace } from "./namespaces.ts";
import { readRecords } from "./records.ts";
import { isWikipedia } from "./wiki-names.ts";

/** Wikidata's entities, one a line. */
export interface WikidataSource extends DumpFile {
  kind: "wikidata";
  /** The lines are inside `[` and `]`, as Wikimedia writes them. Tools that filter the dump leave those out. */
  bracketed: boolean;
}

export interface Sitelinks {
  /** Such as `Q42`. */
  id: string;
  /** The titles of articles or categories, by Wikipedia's database name. */
  titles: Record<string, string>;
  /** By Wikidata's language code. See `descriptionIn`. */
  descriptions?: Entity["descriptions"];
}

interface Entity {
  id: string;
  sitelinks?: Record<string, { title?: string } | null>;
  descriptions?: Record<string, { value?: unknown } | null>;
}

/** Wikidata's codes for the languages whose Wikipedias go by another, or are written in several variants. */
const DESCRIPTION_CODES: Record<string, string[]> = {
  zh: ["zh", "zh-hans", "zh-cn", "zh-hant", "zh-tw", "zh-hk"],
  pt: ["pt", "pt-br"],
  no: ["nb"],
  als: ["gsw"],
  bh: ["bho"],
  "zh-yue": ["yue"],
  "zh-min-nan": ["nan"],
  "zh-classical": ["lzh"],
};

/** An item's description in the language of a Wikipedia. */
export function descriptionIn({ descriptions }: Sitelinks, language: string): string | undefined {
  const values = (DESCRIPTION_CODES[language] ?? [language]).map((code) => descriptions?.[code]?.value);
  return values.find((value) => typeof value === "string");
}

export function identifyWikidata(file: DumpFile, head: string): WikidataSource | undefined {
  const [, bracket, entity = ""] = /^\s*(\[\s*\n)?(\{.*)/.exec(head) ?? [];
  const isEntity = /"id": ?"[QP]\d+"/.test(entity) && /"(?:type|sitelinks|labels)":/.test(entity);
  return isEntity ? { ...file, kind: "wikidata", bracketed: bracket !== undefined } : undefined;
}

function sitelinksOf(source: WikidataSource, line: string): Sitelinks | undefined {
  let entity: Entity;
  try {
    entity = JSON.parse(line.slice(0, line.lastIndexOf("}") + 1));
  } catch {
    throw damaged(source, `the entity that begins ${line.slice(0, 40)} is not valid JSON`);
  }
  if (typeof entity.id !== "string") throw damaged(source, `the entity that begins ${line.slice(0, 40)} has no id`);
  const titles: Record<string, string> = {};
  for (const [wiki, link] of Object.entries(entity.sitelinks ?? {})) {
    if (!isWikipedia(wiki) || typeof link?.title !== "string") continue;
    if (isOtherNamespace(link.title)) return undefined;
    titles[wiki] = link.title;
  }
  return Object.keys(titles).length > 0 ? { id: entity.id, titles, descriptions: entity.descriptions } : undefined;
}

/** The items that begin in the shard and have a Wikipedia article or category, in batches. */
export async function* readSitelinks(
  blobs: BlobStore,
  source: WikidataSource,
  shard: Shard,
): AsyncIterable<Sitelinks[]> {
  for await (const { bytes, last } of readRecords(blobs, source, shard, "\n{")) {
    const text = bytes.toString();
    if (last && source.bracketed && !/\}\s*\]$/.test(text.trimEnd().slice(-64))) {
      throw damaged(source, 'it ends without "]"');
    }
    const items = text
      .split("\n")
      .map((line) => line.trim())
      // Most entities have no article, and parsing them would cost as much as decompressing them.
      .filter((line) => line.startsWith("{") && (last || line.includes('wiki"')))
      .flatMap((line) => sitelinksOf(source, line) ?? []);
    if (items.length > 0) yield items;
  }
}
