import { wikiTitle, wikitext } from "../documents/formats/wikitext.ts";
import { ANY_WIKI, prefixedPage } from "../documents/wikipedia-links.ts";
import { rulesOf } from "../languages/languages.ts";
import { NAMESPACE, type Site } from "../wiki/site.ts";
import { normalizeTitle } from "../wiki/title.ts";
import { hasCaseSensitiveTitles } from "../wiki/wiki-names.ts";
import { findLinkMarks } from "../wiki/wikitext/link-marks.ts";
import { readLink, redirectLinkStart, type WikiLink } from "../wiki/wikitext/links.ts";
import { type Direction, fullTitle, isOnWiki, type Resolution, type SourceLink, sectionIn } from "./source-link.ts";

/** These would end a template's parameter, or give it a name. */
const UNSAFE_IN_PARAMETER = /[|={}\n]/;
/** What `[[Mercury (planet)|]]` leaves out of its label. */
const QUALIFIER = /^[^:(]+:(?! )| ?[(（][^()]*[)）]$|, .*$/g;

/** One `[[…]]` as it is written. */
interface Written {
  whole: string;
  target: string;
  /** What follows the bar: the label, or a category's sort key. */
  afterBar?: string;
  label: string;
}

function writtenAt(source: string, start: number, { label, end }: WikiLink): Written {
  const whole = source.slice(start, end);
  const bar = whole.indexOf("|");
  const afterBar = bar < 0 ? undefined : whole.slice(bar + 1, -2);
  const shown = source.slice(label.start, label.end);
  return {
    whole,
    target: whole.slice(2, bar < 0 ? -2 : bar),
    afterBar,
    label: afterBar === "" ? shown.replace(QUALIFIER, "") : shown,
  };
}

/** A category that the target wiki lacks is kept in a comment, since the page would otherwise be filed in a red one. */
function writeCategory({ whole, afterBar }: Written, { target }: Resolution): string {
  if (!target) return `<!-- ${whole.replaceAll("-->", "--&gt;")} -->`;
  return `[[${wikiTitle(target.title)}${afterBar === undefined ? "" : `|${afterBar}`}]]`;
}

/** Fills in a language's `interlanguageTemplate`. */
function writeTemplate(template: string, values: Record<"red" | "wiki" | "page" | "label", string>): string {
  const needed = values.red === values.label ? template.replace(/\|[^|]*\$label/, "") : template;
  return needed.replace(/\$(\w+)/g, (_, name: keyof typeof values) => values[name]);
}

/** A redirect holds a bare link and nothing else, so one that cannot be carried over stays as it is. */
function writeRedirect({ whole }: Written, { target }: Resolution): string {
  return target ? `[[${target.title.includes(":") ? ":" : ""}${wikiTitle(target.title)}]]` : whole;
}

/** In an `aside`, such as a reference or a gallery, a template would spoil the citation or the syntax. */
function wikiLink(
  source: string,
  start: number,
  link: WikiLink,
  direction: Direction,
  place: "text" | "aside" | "redirect",
): SourceLink | undefined {
  if (link.kind === "file" || link.kind === "interlanguage") return undefined;
  const written = writtenAt(source, start, link);
  const page = prefixedPage(written.target) ?? link.target;
  if (!page || (page.language !== undefined && !isOnWiki(page.language, direction))) return undefined;
  // Files are shared between wikis, and each has the same special pages.
  if (page.namespace < NAMESPACE.article || page.namespace === NAMESPACE.file) return undefined;
  const { end } = link;
  const { label } = written;
  const wiki = page.language ?? direction.prefix;
  const section = sectionIn(written.target);
  const isArticle = page.namespace === NAMESPACE.article;
  const template = place === "text" && isArticle ? rulesOf(direction.to).interlanguageTemplate : undefined;

  const redLink = (title: string): string | undefined => {
    if (!template || UNSAFE_IN_PARAMETER.test(title + label + (section ?? ""))) return undefined;
    if (template.includes("$label")) return title.includes(":") ? undefined : title;
    return /[:#]|''/.test(label) || !normalizeTitle(label) ? undefined : label;
  };
  const writeLink = (language: string, title: string): string =>
    wikitext.writer.link(label, { language, title, url: "" }, { language: direction.to, before: "" });
  const write = (resolution: Resolution): string => {
    if (place === "redirect") return writeRedirect(written, resolution);
    if (link.kind === "category") return writeCategory(written, resolution);
    const { target, title, isTaken } = resolution;
    if (target) return writeLink(target.language, target.title);
    // A wiki names its own further namespaces, and need not know them in English.
    const isOwnNamespace = page.namespace >= NAMESPACE.portal && page.language === undefined;
    const original = isOwnNamespace ? written.target.replace(/^[ :]+/, "") : title + (section ? `#${section}` : "");
    // Where the red link's title is taken, the template would show a plain link to that other page.
    const red = isTaken ? undefined : redLink(title);
    if (!template || red === undefined) return writeLink(wiki, original);
    return writeTemplate(template, { red, wiki, page: wikiTitle(original), label });
  };
  const rewrite: SourceLink["rewrite"] = (resolution) => [{ start, end, text: write(resolution) }];
  return { start, end, title: fullTitle(page), wiki: page.language, section, redLink, rewrite };
}

/** Every `[[link]]` to the source wiki that MediaWiki would render. */
export function findWikiLinks(source: string, direction: Direction): SourceLink[] {
  const language = direction.from;
  const site: Site = { ...ANY_WIKI, language, isCaseSensitive: hasCaseSensitiveTitles(language) };
  const redirect = redirectLinkStart(source);
  return findLinkMarks(source).flatMap(({ at, isExternal, isAside }) => {
    const link = isExternal ? undefined : readLink(source, at, site);
    return (
      (link && wikiLink(source, at, link, direction, at === redirect ? "redirect" : isAside ? "aside" : "text")) ?? []
    );
  });
}
