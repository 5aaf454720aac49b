import type { Decision } from "../decisions/decision.ts";
import { pageAt } from "../documents/wikipedia-links.ts";
import type { Index } from "../index/index.ts";
import { groupBy } from "../link/group-by.ts";
import type { Link } from "../link/result.ts";
import type { LivePage, Wikipedia } from "../live/page.ts";
import { fullTitle } from "../translate/source-link.ts";
import { matchTitles } from "../translate/titles.ts";
import { languageOfWiki, wikiOfLanguage } from "../wiki/wiki-names.ts";
import type { Place, Problem } from "./problems.ts";

/** A link that a decision or the glossary stands behind. */
export interface DecidedLink extends Place, Pick<Link, "text" | "concept" | "targets"> {
  /** Absent where the glossary, or an approval for every document, covers it. */
  decision?: Decision;
  /** Its document's. */
  language: string;
}

/** A page that a decided link depends on. `wiki` is `simple` where the index has Simple English for `en`. */
interface Article {
  link: DecidedLink;
  wiki: string;
  title: string;
}

function articleAt(link: DecidedLink, address: string): Article[] {
  const page = pageAt(address);
  return page?.language ? [{ link, wiki: page.language, title: fullTitle(page) }] : [];
}

/** The articles that decisions were taken on. A concept's title is in the document's language only if it has one there. */
async function ownArticles(index: Index, links: DecidedLink[]): Promise<Article[]> {
  const articles: Article[] = [];
  for (const [language, own] of groupBy(links, (link) => link.language)) {
    const titles = own.map(({ concept }) => concept.title);
    const matches = await matchTitles(index, titles, language);
    const wiki = pageAt(`${index.manifest.languages[language]?.baseUrl}A`)?.language;
    for (const [place, link] of own.entries()) {
      const confirmed = link.decision?.articles?.[language];
      if (confirmed) articles.push({ link, wiki: language, title: confirmed });
      else if (wiki && matches[place]?.isSure) articles.push({ link, wiki, title: titles[place] });
    }
  }
  return articles;
}

type Answered = Article & { page: LivePage };

const languageOf = ({ wiki }: Article): string => languageOfWiki(wikiOfLanguage(wiki));

/** The `articles` with which a decision would follow every move. A redirect to a section is kept, as it leads there. */
function articlesNow(answers: Answered[]): Record<string, string> {
  const titles = answers.map((answer) => {
    const { page, title } = answer;
    return [languageOf(answer), page.status === "article" && !page.section ? page.title : title];
  });
  return { ...answers[0].link.decision?.articles, ...Object.fromEntries(titles) };
}

function changeOf(answer: Answered, answers: Answered[]): string | undefined {
  const { link, title, page } = answer;
  if (page.status === "missing") return "has been deleted. Decide on the link again.";
  if (page.status === "disambiguation") return "is now a disambiguation page. Decide on the link again.";
  // A decision may choose a redirect on purpose, because it leads to the section that is meant.
  if (!page.isRedirected || (page.section && link.decision?.articles?.[languageOf(answer)] === title)) return undefined;
  const place = `${page.section ? "a section of " : ""}"${page.title}"`;
  const decision = link.decision ? "its decision" : "it a decision in this document, with";
  return `has moved to ${place}. If that is still right, give ${decision} "articles":${JSON.stringify(articlesNow(answers))}`;
}

async function problemsOf(wikipedia: Wikipedia, link: DecidedLink, articles: Article[]): Promise<Problem[]> {
  // The readers' language may be the document's own.
  const distinct = new Map(articles.map((article) => [`${article.wiki}:${article.title}`, article]));
  const answers = await Promise.all(
    [...distinct.values()].map(async (article) => {
      const [page] = await wikipedia.pages(article.wiki, [article.title], [], { anyNamespace: true });
      return { ...article, page };
    }),
  );
  const { path, line, text } = link;
  return answers.flatMap((answer) => {
    const change = changeOf(answer, answers);
    const message = `The link on "${text}": "${answer.title}" in ${answer.wiki} ${change}`;
    return change ? { path, line, kind: "changed", message } : [];
  });
}

/** The decided links whose article has been moved, deleted or made a disambiguation page, for readers or at home. */
export async function changedArticles(wikipedia: Wikipedia, index: Index, links: DecidedLink[]): Promise<Problem[]> {
  const targets = links.flatMap((link) =>
    // A language's later targets are other guesses, which no page shows.
    [...groupBy(link.targets, ({ language }) => language).values()].flatMap(([{ url }]) => articleAt(link, url)),
  );
  const byLink = groupBy([...(await ownArticles(index, links)), ...targets], ({ link }) => link);
  return (await Promise.all([...byLink].map(([link, articles]) => problemsOf(wikipedia, link, articles)))).flat();
}
