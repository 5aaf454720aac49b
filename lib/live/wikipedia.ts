import * as z from "zod";
import { NAMESPACE } from "../wiki/site.ts";
import { articleUrl, normalizeTitle } from "../wiki/title.ts";
import { isDisambiguationTitle } from "../wiki/title-kinds.ts";
import { hasCaseSensitiveTitles } from "../wiki/wiki-names.ts";
import { query } from "./api.ts";
import { Batches, type BatchSettings } from "./batches.ts";
import { CACHE_LIFETIME_MS } from "./cache.ts";
import { requireLiveLanguage } from "./language.ts";
import type { LiveSettings } from "./options.ts";
import type { LiveArticle, LivePage, LiveTarget, Wikipedia } from "./page.ts";
import type { PageFacts } from "./page-facts.ts";

type Found = NonNullable<PageFacts>;

const searchSchema = z.object({ query: z.object({ prefixsearch: z.array(z.object({ title: z.string() })) }) });

/** A title as it may be sent. Undefined if no page can have it, as when it holds the `|` that parts titles. */
function possibleTitle(raw: string, language: string): string | undefined {
  const title = normalizeTitle(raw, hasCaseSensitiveTitles(language));
  // What follows a `#`, however that is escaped, is cut off. That would turn "C#" into "C", which is another subject.
  const isCut = title === normalizeTitle(`${raw}x`, hasCaseSensitiveTitles(language));
  return isCut ? undefined : title;
}

function targetOf(language: string, { title, pageId, description }: Partial<Found> & { title: string }): LiveTarget {
  const url = articleUrl(`https://${language}.wikipedia.org/wiki/`, title);
  return { language, title, url, ...(pageId && { pageId }), ...(description && { description }) };
}

/** A client of Wikipedia's API. Keep one for the whole process, so that its callers share requests. */
export function openWikipedia({
  wikiApi,
  maxAgeMs = CACHE_LIFETIME_MS,
  ...settings
}: LiveSettings & Partial<BatchSettings>): Wikipedia {
  const batches = new Batches({ maxAgeMs, ...settings });
  const apiOf = (language: string): string => wikiApi.replaceAll("{language}", language);

  async function factsOf(language: string, raw: string | undefined, reader?: string): Promise<PageFacts> {
    const title = raw && possibleTitle(raw, language);
    return title ? batches.factsOf({ api: apiOf(language), reader }, title) : null;
  }

  /**
   * Wikidata keeps a page's interlanguage links in step with moves and deletions, and gives disambiguation pages items of
   * their own. Any other such link was typed by hand and may be stale, so the reader's wiki is asked about it.
   */
  async function counterpartOf(page: Found, reader: string): Promise<LiveTarget[]> {
    const { counterpart: title, wikidata } = page;
    if (title && wikidata) return isDisambiguationTitle(title) ? [] : [targetOf(reader, { title })];
    const other = await factsOf(reader, title);
    if (!other || other.isDisambiguation) return [];
    if ((other.namespace === NAMESPACE.article) !== (page.namespace === NAMESPACE.article)) return [];
    // A redirect to a section takes the reader to the subject, where the article's own title would not.
    return [targetOf(reader, other.section ? { ...other, title: page.counterpart as string, description: "" } : other)];
  }

  async function pageOf(language: string, title: string, readers: string[], anyNamespace: boolean): Promise<LivePage> {
    // A request names one language, since the links to all of them would come in many parts.
    const foreign = readers.filter((reader) => reader !== language);
    const asked = foreign.length > 0 ? foreign : [undefined];
    const answers = await Promise.all(asked.map((reader) => factsOf(language, title, reader)));
    const [page] = answers;
    if (!page || !(anyNamespace || page.namespace === NAMESPACE.article)) return { status: "missing" };
    if (page.isDisambiguation) return { status: "disambiguation", title: page.title };
    const own = targetOf(language, page);
    const targets = await Promise.all(
      readers.map((reader) => {
        if (reader === language) return [own];
        // Answers that were cached at different times may be about different pages.
        const answer = answers[foreign.indexOf(reader)];
        return answer?.pageId === page.pageId ? counterpartOf(answer, reader) : [];
      }),
    );
    const { isRedirected, section, wikidata } = page;
    const known = { ...(section && { section }), ...(wikidata && { wikidata }) };
    return { status: "article", ...own, isRedirected, ...known, targets: targets.flat() };
  }

  const pages: Wikipedia["pages"] = async (language, titles, readers, { anyNamespace = false } = {}) => {
    const [code, ...readerCodes] = [language, ...readers].map(requireLiveLanguage);
    const distinct = [...new Set(readerCodes)];
    return Promise.all(titles.map((title) => pageOf(code, title, distinct, anyNamespace)));
  };

  const categories: Wikipedia["categories"] = async (language, raw) => {
    const code = requireLiveLanguage(language);
    const title = possibleTitle(raw, code);
    const facts = title ? await batches.factsOf({ api: apiOf(code), withCategories: true }, title) : null;
    return facts?.categories ?? [];
  };

  const search: Wikipedia["search"] = async (language, text, readers, limit = 10) => {
    const code = requireLiveLanguage(language);
    const start = normalizeTitle(text.replaceAll("#", " "), true);
    if (!start) return [];
    const parameters = { list: "prefixsearch", pssearch: start, psnamespace: "0", pslimit: `${limit}` };
    const hits = (await query(apiOf(code), parameters, settings, searchSchema)).query.prefixsearch;
    const articles = new Map<string, LiveArticle>();
    const titles = hits.map(({ title }) => title);
    for (const page of await pages(code, titles, readers)) {
      if (page.status === "article" && !articles.has(page.title)) articles.set(page.title, page);
    }
    return [...articles.values()];
  };

  return { pages, categories, search };
}
