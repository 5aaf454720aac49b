import { hashText } from "../../text/hash.ts";
import type { Article } from "../../wiki/article.ts";
import { languageOfPrefix } from "../../wiki/interwiki.ts";
import { categoryNameOf } from "../../wiki/namespaces.ts";
import { isAdministrativeCategory } from "../../wiki/title-kinds.ts";
import type { Layout } from "../layout.ts";
import { STANDING } from "../rows.ts";
import { CATEGORY_PREFIX } from "../title-forms.ts";
import type { PartWriter } from "./part.ts";

/** Each wiki is a witness with its language's bit. Title tables take the one bit that is left. */
const WITNESS_OF_TABLES = 1 << 31;

function witnessOfWiki(part: PartWriter, language: string): number {
  return 1 << part.layout.languages.indexOf(language);
}

export function pageAlias(language: string, pageId: number): number {
  return hashText(`${language} page ${pageId}`);
}

export function linkTargetAlias(language: string, targetId: number): number {
  return hashText(`${language} target ${targetId}`);
}

/** The category's key, or 0 for one that serves the wiki's upkeep (HITS 3.2.2). */
export function addCategory(part: PartWriter, language: string, name: string): number {
  return isAdministrativeCategory(name, language) ? 0 : part.title(language, CATEGORY_PREFIX + name, STANDING.page);
}

/** The language that an interlanguage link's prefix leads to, if the build has a use for it. */
export function linkedLanguage({ languages, wikis }: Layout, written: string, own: string): string | undefined {
  const prefix = languageOfPrefix(written) ?? written;
  // Where Simple English stands for English, a link to the English Wikipedia names a page of some other wiki.
  const english = wikis.en.name === "simplewiki" ? "simple" : "en";
  if (prefix === "en" && english !== "en") return undefined;
  const language = prefix === english ? "en" : prefix;
  return language !== own && languages.includes(language) ? language : undefined;
}

/** Gives a category's title the prefix that it has in the index. Undefined for a category of upkeep. */
function indexedTitle(part: PartWriter, language: string, title: string): string | undefined {
  const written = categoryNameOf(title, language);
  if (written === undefined) return title;
  const name = part.normalize(language, written);
  return name === undefined || isAdministrativeCategory(name, language) ? undefined : CATEGORY_PREFIX + name;
}

/** Adds an interlanguage link. Its target counts as a title only once `concepts` has accepted the link. */
export function addInterlanguage(
  part: PartWriter,
  page: number,
  from: string,
  { language, title, section }: Article["interlanguage"][number],
): void {
  const indexed = indexedTitle(part, language, title);
  if (indexed === undefined) return;
  const key = part.title(language, indexed, 0, { witness: witnessOfWiki(part, from) });
  part.rows.interlanguage.add({ page, target: key, isSection: +section });
}

/** Says that these titles, by language, are one concept. Gives the keys of those that count, by language. */
export function addGroup(
  part: PartWriter,
  titles: [language: string, title: string][],
  wikidata = 0,
): Map<string, number> {
  const keys = new Map<string, number>();
  const indexed = titles.flatMap(([language, title]) => indexedTitle(part, language, title) ?? []);
  // A category whose prefix is not known would pass for an article, so beside a category only categories are kept.
  const isCategory = indexed.some((title) => title.startsWith(CATEGORY_PREFIX));
  if (indexed.length < titles.length) return keys;
  let group = wikidata;
  for (const [place, [language]] of titles.entries()) {
    const title = indexed[place];
    if (isCategory && !title.startsWith(CATEGORY_PREFIX)) continue;
    // Wikidata has each wiki's own spelling of a title, so it counts as that wiki's witness.
    const witness = wikidata ? witnessOfWiki(part, language) : WITNESS_OF_TABLES;
    const key = part.title(language, title, STANDING.listed, { witness });
    group ||= key;
    part.rows.groups.add({ page: key, group });
    keys.set(language, key);
  }
  return keys;
}
