import { requireLiveLanguage } from "../live/language.ts";
import type { LivePage, Wikipedia } from "../live/page.ts";
import type { Direction } from "./source-link.ts";
import { type Finding, missingFinding, type TitleSource } from "./title-source.ts";

/** Links lead to categories and portals too. */
const ANY_PAGE = { anyNamespace: true };

function findingOf(title: string, wiki: string, page: LivePage, direction: Direction): Finding {
  if (page.status === "missing") return { status: "missing", title, note: `"${title}" has no page even in ${wiki}.` };
  if (page.status === "disambiguation") {
    const note = `"${title}" is a disambiguation page in ${wiki}. Link the article that is meant.`;
    return { status: "unsure", title: page.title, note };
  }
  // A redirect to a section names its subject better than the article's title does.
  const own = page.section ? title : page.title;
  const [found] = page.targets;
  if (!found) return missingFinding(title, own, direction);
  const target = { language: found.language, title: found.title, url: found.url, confidence: 1, pageId: found.pageId };
  const note =
    page.section && `"${title}" is a section of "${page.title}", and now leads to the whole of "${found.title}".`;
  return { status: "translated", title: own, target, note };
}

/** Asks Wikipedia itself, and so needs no index. */
export function liveSource(wikipedia: Wikipedia): TitleSource {
  return {
    version: "live",
    directionOf(options) {
      const [from, to] = [options.from, options.to].map(requireLiveLanguage);
      return { from, to, prefix: from };
    },
    find: (pages, direction) =>
      Promise.all(
        pages.map(async ({ title, wiki = direction.from }) => {
          const [page] = await wikipedia.pages(wiki, [title], [direction.to], ANY_PAGE);
          return findingOf(title, wiki, page, direction);
        }),
      ),
    areTaken: async (titles, language) =>
      (await wikipedia.pages(language, titles, [], ANY_PAGE)).map(({ status }) => status !== "missing"),
  };
}
