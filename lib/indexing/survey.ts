import { InputError, UsageError } from "../errors.ts";
import { type BlobStore, putJson } from "../storage/blob-store.ts";
import { identifySource, type Source, shardsOf } from "../wiki/source.ts";
import { hasCaseSensitiveTitles, wikiOfLanguage, wikipediaCode } from "../wiki/wiki-names.ts";
import { LAYOUT_KEY, type Layout, type Wiki } from "./layout.ts";
import { checkTable, isNeededTable } from "./read/tables.ts";
import type { BuildConfig, BuildStep } from "./step.ts";

const ALWAYS_KEPT = ["en", "ja", "ko", "zh"];
/** The languages that HITS 3.2.1 triangulates through. */
const PIVOTS = ["de", "fr", "it", "nl", "ru"];
/** A set of languages is stored as the bits of one integer, which sets this limit. */
const MOST_LANGUAGES = 31;
const MEGABYTE = 1 << 20;

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.ceil(value)));
}

function findWikis(sources: Source[]): Layout["wikis"] {
  const wikis: Layout["wikis"] = {};
  for (const source of sources) {
    if (source.kind !== "pages") continue;
    const { name, language, baseUrl, isCaseSensitive } = source.site;
    const known = wikis[language]?.name ?? name;
    if (known !== name) {
      throw new InputError(
        `${source.name} is of ${name}, and another dump is of ${known}. Both are in "${language}", and an index holds one wiki a language. Build them apart.`,
      );
    }
    wikis[language] = { name, baseUrl, isCaseSensitive };
  }
  if (Object.keys(wikis).length === 0) {
    throw new InputError(
      "None of the files is a MediaWiki XML dump. Add one, such as enwiki-…-pages-articles.xml.bz2.",
    );
  }
  return wikis;
}

/** Page views and memberships are counted, so a second copy would count twice. Other rows may repeat freely. */
function refuseCopies(sources: Source[]): void {
  const names = new Map<string, string>();
  for (const source of sources) {
    const isMemberships = source.kind === "table" && source.table === "categorylinks";
    if (!isMemberships && source.kind !== "views") continue;
    const content = isMemberships
      ? `the categorylinks of ${source.wiki}`
      : `the page views ${source.name.replace(/\.(?:gz|bz2)$/, "")}`;
    const earlier = names.get(content);
    if (earlier)
      throw new InputError(
        `${earlier} and ${source.name} both hold ${content}, which would count twice. Leave one out.`,
      );
    names.set(content, source.name);
  }
}

function standardWiki(language: string): Wiki {
  return {
    name: wikiOfLanguage(language),
    baseUrl: `https://${language}.wikipedia.org/wiki/`,

    isCaseSensitive: hasCaseSensitiveTitles(language),
  };
}

export function layOut(given: Source[], config: BuildConfig): Layout {
  const skipped = given.flatMap((source) => (source.kind === "table" && !isNeededTable(source) ? [source] : []));
  const sources = given.filter((source) => source.kind !== "table" || isNeededTable(source));
  const wikis = findWikis(sources);
  refuseCopies(sources);
  for (const source of sources) {
    if (source.kind !== "table") continue;
    checkTable(source, sources);
    wikis[source.language] ??= standardWiki(source.language);
    wikis[source.language].hasTables = true;
    wikis[source.language].hasMemberships ||= source.table === "categorylinks";
  }
  const tabled = sources.flatMap((source) => (source.kind === "titles" ? source.languages : []));
  const kept = [
    ...new Set([...Object.keys(wikis), ...tabled, ...ALWAYS_KEPT, ...(config.to ?? []).map(wikipediaCode)]),
  ].sort();
  if (kept.length > MOST_LANGUAGES) {
    throw new UsageError(
      `An index holds at most ${MOST_LANGUAGES} languages, and these are ${kept.length}: ${kept.join(", ")}.`,
    );
  }
  for (const language of kept) wikis[language] ??= standardWiki(language);
  // About the uncompressed size. A title table makes far more records for its size than articles do.
  const bytes = sources.reduce(
    (sum, { size, compression, kind }) => sum + size * (compression === "none" ? 1 : 4) * (kind === "titles" ? 8 : 1),
    0,
  );
  const shardBytes = clamp(bytes / 8, MEGABYTE, 48 * MEGABYTE);
  return {
    sources,
    skipped,
    shards: sources.flatMap((file, source) => shardsOf(file, shardBytes).map((shard) => ({ ...shard, source }))),
    languages: [...new Set([...kept, ...PIVOTS])].slice(0, MOST_LANGUAGES),
    keptLanguages: kept.length,
    wikis,
    partitions: 2 * clamp(bytes / (48 * MEGABYTE), 1, 128),
  };
}

export async function identifySources(blobs: BlobStore, { sources }: BuildConfig): Promise<Source[]> {
  const identified: Source[] = [];
  // By name, so that the order of the arguments makes no difference.
  const order = (a: string, b: string): number => (a < b ? -1 : +(a > b));
  const files = sources.toSorted((a, b) => order(a.name, b.name) || order(a.key, b.key));
  for (const file of files) identified.push(await identifySource(blobs, file));
  return identified;
}

export const surveyStep: BuildStep = {
  name: "survey",
  label: "Recognising files",
  plan: async () => 1,
  async run({ config, sources, work }) {
    await putJson(work, LAYOUT_KEY, layOut(await identifySources(sources, config), config));
  },
};
