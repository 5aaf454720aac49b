import { asLine } from "../../wiki/description.ts";
import { readPageViews } from "../../wiki/page-views.ts";
import { type Page, readPages } from "../../wiki/pages.ts";
import type { Shard, Source } from "../../wiki/source.ts";
import { readTable } from "../../wiki/sql.ts";
import { normalizeTitle } from "../../wiki/title.ts";
import { readTitleRows } from "../../wiki/title-table.ts";
import { descriptionIn, readSitelinks } from "../../wiki/wikidata.ts";
import { type Layout, languagesWithText, readLayout } from "../layout.ts";
import { DESCRIBED_BY } from "../rows.ts";
import { load, namesIn, save, shardName } from "../scratch.ts";
import type { BuildContext, BuildStep } from "../step.ts";
import { addPage, keyOfPage } from "./pages.ts";
import { PartWriter } from "./part.ts";
import { addGroup } from "./relations.ts";
import { PAGE_LISTS, type PageList, REPEATS, type Repeats } from "./repeats.ts";
import { MOST_VIEWS } from "./rows.ts";
import { tableParser } from "./tables.ts";

/** Takes every item of a shard, with what adds one item to a part. */
type Consumer = <Item>(batches: AsyncIterable<Item[]>, add: (part: PartWriter, item: Item) => void) => Promise<void>;

/** Is asked of each page that a build has a use for, in order. */
type PageFilter = (key: number, page: Page) => boolean;

function titlesIn(
  part: PartWriter,
  languages: string[],
  cellOf: (language: string, place: number) => string | undefined,
): [string, string][] {
  const titles: [string, string][] = [];
  languages.forEach((language, place) => {
    const title = part.normalize(language, cellOf(language, place) ?? "");
    if (title !== undefined) titles.push([language, title]);
  });
  return titles;
}

function readSource(
  context: BuildContext,
  layout: Layout,
  source: Source,
  shard: Shard,
  consume: Consumer,
  isWanted: PageFilter,
): Promise<void> {
  const { sources: blobs, config } = context;
  switch (source.kind) {
    case "pages": {
      const excluded = new Set(
        config.exclude?.flatMap((title) => normalizeTitle(title, source.site.isCaseSensitive) ?? []),
      );
      const others = languagesWithText(layout).filter((language) => language !== source.site.language);
      const options = { site: source.site, partial: config.partial ?? false, excluded, others };
      return consume(readPages(blobs, source, shard), (part, page) => {
        const key = keyOfPage(page, source.site);
        if (key !== undefined && isWanted(key, page)) addPage(part, page, options);
      });
    }
    case "table": {
      const { columns, add } = tableParser(source);
      return consume(readTable(blobs, source, shard, columns), (part, row) => add(part, source.language, row));
    }
    case "titles":
      return consume(readTitleRows(blobs, source, shard), (part, cells) =>
        addGroup(
          part,
          titlesIn(part, source.languages, (_, place) => cells[place]),
        ),
      );
    case "wikidata": {
      const kept = layout.languages.slice(0, layout.keptLanguages);
      const wikiOf = (language: string): string => layout.wikis[language].name;
      return consume(readSitelinks(blobs, source, shard), (part, item) => {
        const titles = titlesIn(part, kept, (language) => item.titles[wikiOf(language)]);
        const keys = addGroup(part, titles, Number(item.id.slice(1)));
        // A reader is helped most by a line in a language that has no article.
        const [anyPage] = keys.values();
        for (const language of anyPage ? kept : []) {
          const line = asLine(descriptionIn(item, language) ?? "");
          part.describe(keys.get(language) ?? anyPage, language, DESCRIBED_BY.wikidata, line);
        }
      });
    }
    case "views": {
      const languages = new Map(Object.entries(layout.wikis).map(([language, { name }]) => [name, language]));
      return consume(readPageViews(blobs, source, shard), (part, { wiki, title, views }) => {
        const language = languages.get(wiki);
        const normal = language && part.normalize(language, title);
        if (normal)
          part.rows.popularity.add({
            key: part.reference(language, normal),
            inLinks: 0,
            views: Math.min(views, MOST_VIEWS),
          });
      });
    }
  }
}

/** Parses a shard and writes it in parts. Gives their number. */
async function readShard(context: BuildContext, layout: Layout, shard: number, isWanted: PageFilter): Promise<number> {
  const source = layout.sources[layout.shards[shard].source];
  const language = source.kind === "pages" ? source.site.language : "";
  let parts = 0;
  const consume: Consumer = async (batches, add) => {
    let part = new PartWriter(layout, language);
    for await (const batch of batches) {
      for (const item of batch) {
        add(part, item);
        if (!part.isFull) continue;
        await part.write(context.work, shard, parts++);
        part = new PartWriter(layout, language);
      }
    }
    await part.write(context.work, shard, parts++);
  };
  await readSource(context, layout, source, layout.shards[shard], consume, isWanted);
  return parts;
}

/** Decompresses and parses the input files. Later steps see only what it has written. */
export const readStep: BuildStep = {
  name: "read",
  label: "Reading dumps",
  plan: async ({ work }) => (await readLayout(work)).shards.length,
  async run(context, shard) {
    const layout = await readLayout(context.work);
    const [keys, times]: number[][] = [[], []];
    const parts = await readShard(context, layout, shard, (key, page) => {
      keys.push(key);
      times.push(Date.parse(page.timestamp ?? "") || 0);
      return true;
    });
    const list: PageList = { keys: new Float64Array(keys), times: new Float64Array(times), parts };
    if (keys.length > 0) await save(context.work, `${PAGE_LISTS}/${shardName(shard)}`, list);
  },
};

/** Replaces the parts of each shard that read pages which count elsewhere. */
export const rereadStep: BuildStep = {
  name: "reread",
  label: "Leaving out repeated pages",
  replacesBlobs: true,
  plan: async ({ work }) => (await namesIn(work, REPEATS)).length,
  async run(context, number) {
    const { work } = context;
    const [layout, names] = await Promise.all([readLayout(work), namesIn(work, REPEATS)]);
    const { shard, isRepeat, parts } = await load<Repeats>(work, `${REPEATS}/${names[number]}`);
    let page = 0;
    let written = isRepeat.includes(0) ? await readShard(context, layout, shard, () => !isRepeat[page++]) : 0;
    while (written < parts) await new PartWriter(layout, "").write(work, shard, written++);
  },
};
