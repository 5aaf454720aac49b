import { HttpError } from "../api/reply.ts";
import { SiteUnavailableError } from "../http/retry.ts";
import type { Index } from "../index/index.ts";
import { pageOfEntry } from "../link/list-entry.ts";
import { liveLanguage } from "../live/language.ts";
import type { LiveArticle, Wikipedia } from "../live/page.ts";
import { type DescribedMeaning, MOST_MEANINGS, type Setting, unscoredReading } from "./meanings.ts";

/** An address names one page. Other text is looked for in the document's Wikipedia, and then in the readers'. */
async function findArticles(
  wikipedia: Wikipedia,
  phrase: string,
  { language, options }: Setting,
): Promise<LiveArticle[]> {
  const { title, language: named, url } = pageOfEntry(phrase);
  const wikis = new Set((named ? [named] : [language, ...options.to]).flatMap((tag) => liveLanguage(tag) ?? []));
  for (const wiki of title === "" ? [] : wikis) {
    const pages = await (url
      ? wikipedia.pages(wiki, [title], options.to)
      : wikipedia.search(wiki, title, options.to, MOST_MEANINGS));
    const articles = pages.filter((page) => page.status === "article");
    if (articles.length > 0) return articles;
  }
  return [];
}

/** What Wikipedia itself has for a search. Each reading carries its articles, so that a build need not ask again. */
export async function liveMeanings(
  index: Index,
  wikipedia: Wikipedia,
  setting: Setting,
  phrase: string,
): Promise<DescribedMeaning[]> {
  const found = await findArticles(wikipedia, phrase, setting).catch((error) => {
    throw error instanceof SiteUnavailableError ? new HttpError(502, error.message) : error;
  });
  return Promise.all(
    found.map(async (article) => {
      const { title, wikidata, targets } = article;
      const pages = [article, ...targets];
      const articles = Object.fromEntries(pages.map((page) => [page.language, page.title]));
      const described = pages.find(({ description }) => description);
      return {
        concept: title,
        about: described?.description ?? "",
        aboutLanguage: described?.language,
        reading: await unscoredReading(index, undefined, setting, { title, wikidata, articles }),
      };
    }),
  );
}
