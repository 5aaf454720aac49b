import type { Request } from "../link/job.ts";
import { neverLinkOf } from "../link/never-link.ts";
import { likelyLanguages } from "../link/titles.ts";
import { liveLanguage } from "../live/language.ts";
import type { LiveArticle, Wikipedia } from "../live/page.ts";

type CategorySource = Pick<Wikipedia, "pages" | "categories">;

/** As in an index, an article is in its own categories and those up to three levels above, of which the nearest count. */
const LEVELS_ABOVE = 3;
const MOST_CATEGORIES = 64;

/** The titles that the never-link list's categories have in one wiki, though it may give them in another's language. */
async function barredIn(wikipedia: CategorySource, request: Request, language: string): Promise<Set<string>> {
  const { categories } = neverLinkOf(request);
  const wikis = new Set([language, ...likelyLanguages(request)].flatMap((one) => liveLanguage(one) ?? []));
  const pages = await Promise.all(
    [...wikis].map((wiki) => wikipedia.pages(wiki, categories, [language], { anyNamespace: true })),
  );
  return new Set(
    pages.flat().flatMap((page) => (page.status === "article" ? page.targets.map(({ title }) => title) : [])),
  );
}

async function isUnder(wikipedia: CategorySource, article: LiveArticle, barred: Set<string>): Promise<boolean> {
  const seen = new Set<string>();
  let level = [article.title];
  for (let height = 0; height <= LEVELS_ABOVE && seen.size < MOST_CATEGORIES; height++) {
    const above = await Promise.all(level.map((title) => wikipedia.categories(article.language, title)));
    level = [...new Set(above.flat())].filter((title) => !seen.has(title));
    if (level.some((title) => barred.has(title))) return true;
    for (const title of level) seen.add(title);
  }
  return false;
}

/** Whether Wikipedia has an article in a category of the never-link list. The index may lack the one or the other. */
export async function isInBarredCategory(
  wikipedia: CategorySource,
  request: Request,
  article: LiveArticle,
): Promise<boolean> {
  if (neverLinkOf(request).categories.length === 0) return false;
  const barred = await barredIn(wikipedia, request, article.language);
  return barred.size > 0 && isUnder(wikipedia, article, barred);
}
