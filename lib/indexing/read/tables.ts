import { InputError } from "../../errors.ts";
import { CONCEPT_KIND } from "../../index/records.ts";
import { shortDescriptionOf } from "../../wiki/description.ts";
import { NAMESPACE } from "../../wiki/site.ts";
import type { Source, TableSource } from "../../wiki/source.ts";
import type { Cell } from "../../wiki/sql.ts";
import { DESCRIBED_BY, STANDING } from "../rows.ts";
import type { PartWriter } from "./part.ts";
import { addCategory, addInterlanguage, linkedLanguage, linkTargetAlias, pageAlias } from "./relations.ts";

/** The columns to read of one SQL table, and what each row says. */
export interface TableParser {
  columns: string[];
  add(part: PartWriter, language: string, row: Cell[]): void;
}

function titleIn(part: PartWriter, language: string, cell: Cell): string | undefined {
  return part.normalize(language, String(cell ?? ""));
}

function categoryIn(part: PartWriter, language: string, cell: Cell): number {
  const name = titleIn(part, language, cell);
  return name === undefined ? 0 : addCategory(part, language, name);
}

const PARSERS: Record<string, TableParser> = {
  page: {
    columns: ["page_id", "page_namespace", "page_title", "page_is_redirect"],
    add(part, language, [id, namespace, name, isRedirect]) {
      let key = namespace === NAMESPACE.category ? categoryIn(part, language, name) : 0;
      const title = namespace === NAMESPACE.article ? titleIn(part, language, name) : undefined;
      if (title)
        key = part.title(language, title, isRedirect ? STANDING.redirect : STANDING.page, { pageId: Number(id) });
      if (key) part.rows.aliases.add({ alias: pageAlias(language, Number(id)), key });
    },
  },
  redirect: {
    columns: ["rd_from", "rd_namespace", "rd_title", "rd_interwiki"],
    add(part, language, [id, namespace, name, interwiki]) {
      const title = namespace === NAMESPACE.article && !interwiki ? titleIn(part, language, name) : undefined;
      if (title)
        part.rows.redirects.add({ page: pageAlias(language, Number(id)), target: part.reference(language, title) });
    },
  },
  langlinks: {
    columns: ["ll_from", "ll_lang", "ll_title"],
    add(part, language, [id, prefix, name]) {
      const to = linkedLanguage(part.layout, String(prefix), language);
      const title = to && titleIn(part, to, name);
      if (to && title) {
        const section = /#./.test(String(name));
        addInterlanguage(part, pageAlias(language, Number(id)), language, { language: to, title, section });
      }
    },
  },
  page_props: {
    columns: ["pp_page", "pp_propname", "pp_value"],
    add(part, language, [id, property, value]) {
      const page = (): number => pageAlias(language, Number(id));
      if (property === "disambiguation")
        part.rows.properties.add({ page: page(), standing: 0, kind: CONCEPT_KIND.disambiguation });
      if (property === "hiddencat") part.rows.properties.add({ page: page(), standing: STANDING.hidden, kind: 0 });
      if (property === "wikibase-shortdesc")
        part.describe(page(), language, DESCRIBED_BY.pageProps, shortDescriptionOf(String(value ?? "")));
      if (property === "wikibase_item" && /^Q\d+$/i.test(String(value))) {
        part.rows.groups.add({ page: page(), group: +String(value).slice(1) });
      }
    },
  },
  categorylinks: {
    columns: ["cl_from", "cl_to"],
    add(part, language, [id, name]) {
      const category = categoryIn(part, language, name);
      if (category) part.rows.memberships.add({ page: pageAlias(language, Number(id)), parent: category, isRepeat: 0 });
    },
  },
  linktarget: {
    columns: ["lt_id", "lt_namespace", "lt_title"],
    add(part, language, [id, namespace, name]) {
      const category = namespace === NAMESPACE.category ? categoryIn(part, language, name) : 0;
      if (category) part.rows.aliases.add({ alias: linkTargetAlias(language, Number(id)), key: category });
    },
  },
};

/** Since MediaWiki 1.45, `categorylinks` has no names and points into `linktarget`. */
const CATEGORY_TARGETS: TableParser = {
  columns: ["cl_from", "cl_target_id"],
  add(part, language, [id, target]) {
    part.rows.memberships.add({
      page: pageAlias(language, Number(id)),
      parent: linkTargetAlias(language, Number(target)),
      isRepeat: 0,
    });
  },
};

/** While a wiki changes over, it has both columns, and a row may have only one of them filled. */
const CATEGORY_NAMES_OR_TARGETS: TableParser = {
  columns: ["cl_from", "cl_to", "cl_target_id"],
  add(part, language, [id, name, target]) {
    if (name) PARSERS.categorylinks.add(part, language, [id, name]);
    else CATEGORY_TARGETS.add(part, language, [id, target]);
  },
};

export function isNeededTable({ table }: TableSource): boolean {
  return Object.hasOwn(PARSERS, table);
}

export function tableParser({ table, columns }: TableSource): TableParser {
  if (table !== "categorylinks") return PARSERS[table];
  if (!columns.includes("cl_to")) return CATEGORY_TARGETS;
  return columns.includes("cl_target_id") ? CATEGORY_NAMES_OR_TARGETS : PARSERS.categorylinks;
}

/** Refuses a table whose rows could not be joined to anything, which would otherwise build an index with silent gaps. */
export function checkTable(source: TableSource, sources: Source[]): void {
  const { name, wiki, language } = source;
  const hasTable = (wanted: string): boolean =>
    sources.some((other) => other.kind === "table" && other.wiki === wiki && other.table === wanted);
  const sites = sources.flatMap((other) => (other.kind === "pages" ? [other.site] : []));
  const dumped = sites.find((site) => site.language === language)?.name;
  if (dumped ? dumped !== wiki : !hasTable("page")) {
    const wikis = [...new Set(sites.map((site) => site.name))].join(", ");
    const remedy = dumped
      ? `Use the table of ${dumped}.`
      : `Add ${wiki}'s articles or its page.sql.gz, or leave it out.`;
    throw new InputError(`${name} is of another wiki: it is of ${wiki}, and the dumps are of ${wikis}. ${remedy}`);
  }
  if (tableParser(source) === CATEGORY_TARGETS && source.columns.includes("cl_target_id") && !hasTable("linktarget")) {
    throw new InputError(`${name} names its categories by id. Add ${wiki}'s linktarget.sql.gz of the same date.`);
  }
}
