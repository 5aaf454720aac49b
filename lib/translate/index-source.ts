import { checkDirection } from "../index/directions.ts";
import type { Index } from "../index/index.ts";
import type { Manifest } from "../index/manifest.ts";
import { namesOf } from "../index/record-codec.ts";
import { codeOfTag, indexLanguage } from "../link/languages.ts";
import type { Target } from "../link/result.ts";
import { articleUrl } from "../wiki/title.ts";
import type { Direction } from "./source-link.ts";
import { type Finding, missingFinding, type TitleSource } from "./title-source.ts";
import { candidatesNamed, matchTitles, sureTitle, type TitleMatch } from "./titles.ts";

/**
 * Whether the index would have a page's title in the target wiki, if there were one. It must have read a whole wiki
 * that has the page, and interlanguage links between the two.
 */
function knowsAllTitles({ concept }: TitleMatch, { from, to }: Direction, manifest: Manifest): boolean {
  return (
    !manifest.partial &&
    manifest.coverage.some((pair) => pair.from === from && pair.to === to && pair.direct > 0) &&
    namesOf(concept).some(({ language, confidence }) => confidence === 1 && manifest.languages[language]?.articles > 0)
  );
}

function findingOf(title: string, page: TitleMatch | undefined, direction: Direction, manifest: Manifest): Finding {
  const { from, to } = direction;
  const absent: Finding = { status: "unknown", title, note: `"${title}" is not in the index.` };
  if (!page) return absent;
  const own = (page.isSure && sureTitle(page.concept, from)) || title;
  const [name] = namesOf(page.concept, to);
  if (!name && !page.isSure) return absent;
  if (!name) {
    return knowsAllTitles(page, direction, manifest)
      ? missingFinding(title, own, direction)
      : { status: "unknown", title: own, note: `The index is incomplete, and lacks "${title}" in ${to}.` };
  }
  const { confidence, pageId } = name;
  const target: Target = {
    language: to,
    title: name.title,
    url: articleUrl(manifest.languages[to].baseUrl, name.title),
    confidence,
  };
  if (pageId) target.pageId = pageId;
  if (page.isSure && confidence === 1) return { status: "translated", title: own, target };
  const note = `"${title}" may be "${name.title}" in ${to}, which is a guess and was not linked.`;
  return { status: "unsure", title: own, guess: target, note };
}

/** Reads an index: two rounds of record reads to find titles, and one to tell whether they are taken. */
export function indexSource(index: Index): TitleSource {
  const { manifest } = index;
  return {
    version: manifest.version,
    directionOf(options) {
      checkDirection(manifest, codeOfTag(manifest, options.from), [codeOfTag(manifest, options.to)]);
      const [from, to] = [options.from, options.to].map((tag) => indexLanguage(manifest, tag));
      const prefix = /^https?:\/\/([\w-]+)\.wikipedia\.org\//.exec(manifest.languages[from].baseUrl)?.[1] ?? from;
      return { from, to, prefix };
    },
    async find(pages, direction) {
      const titles = pages.map(({ title }) => title);
      const matches = await matchTitles(index, titles, direction.from);
      return titles.map((title, place) => findingOf(title, matches[place], direction, manifest));
    },
    areTaken: async (titles, language) =>
      (await candidatesNamed(index, titles, language)).map((named) => named.length > 0),
  };
}
