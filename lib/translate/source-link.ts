import type { Span } from "../documents/document.ts";
import type { Edit, WebLink } from "../documents/format.ts";
import { pageAt } from "../documents/wikipedia-links.ts";
import { rulesOf } from "../languages/languages.ts";
import type { Target } from "../link/result.ts";
import { simplify } from "../text/chinese.ts";
import { ENGLISH_NAMESPACES } from "../wiki/namespaces.ts";
import { NAMESPACE } from "../wiki/site.ts";
import type { LinkTarget } from "../wiki/title.ts";

/** The wikis that a translation goes between. */
export interface Direction {
  from: string;
  to: string;
  /** The prefix by which other wikis link to the source wiki: `simple` for Simple English. */
  prefix: string;
}

/** What is known of a link's page. */
export interface Resolution {
  target?: Target;
  /** The page's own title on the source wiki, after any redirect. */
  title: string;
  /** Whether the target wiki has a page of the link's `redLink` title. */
  isTaken?: boolean;
}

/** A link to the source wiki, as the reader of a format finds it. */
export interface SourceLink extends Span {
  title: string;
  /** The wiki that it names, if it names one. Where the source is `en`, that may be `simple`. */
  wiki?: string;
  section?: string;
  /** As in `WebLink`. */
  hasFixedWidth?: boolean;
  /** The title that an interlanguage template would show as a red link, given the page's own. */
  redLink?(title: string): string | undefined;
  /** The edits that carry the link over, in order. */
  rewrite(resolution: Resolution): Edit[];
}

/** Whether a link's language is the source wiki's. An index knows Simple English as English. */
export function isOnWiki(language: string | undefined, { from }: Direction): boolean {
  return language === from || (language === "simple" && from === "en");
}

/** A page's title as the index keeps it, with its namespace in English. */
export function fullTitle({ namespace, title, language }: LinkTarget): string {
  if (namespace === NAMESPACE.article) return title;
  // The title of a page on another wiki still has its prefix.
  const name = language === undefined ? title : title.slice(title.indexOf(":") + 1).trimStart();
  return `${ENGLISH_NAMESPACES[namespace]}:${name}`;
}

/** The section that a link's target or address names, as written. */
export function sectionIn(target: string): string | undefined {
  return /(?<!&)#(.*\S)/s.exec(target)?.[1];
}

/** An address with one of these means one revision or a tool, and not the article. */
const NOT_THE_ARTICLE = /[?&](?:oldid|diff|action)=/;
/** A text that is itself an address would then name another page than the link leads to. */
const SHOWS_ADDRESS = /wikipedia\.org\/\w/i;

/** A Chinese page has the same title in either script, and a variant's tooltip is in the reader's. */
function namesPage(tooltip: string, title: string, { from }: Direction): boolean {
  return tooltip === title || (rulesOf(from).hasTwoScripts === true && simplify(tooltip) === simplify(title));
}

/** A web link that leads to a page of the source wiki. One with no target is left as it is. */
export function fromWebLink(link: WebLink, direction: Direction): SourceLink | undefined {
  const { start, end, address, label, hasFixedWidth } = link;
  const page = pageAt(address);
  if (!page || !isOnWiki(page.language, direction) || NOT_THE_ARTICLE.test(address) || SHOWS_ADDRESS.test(label))
    return undefined;
  const title = fullTitle(page);
  return {
    start,
    end,
    title,
    wiki: page.language,
    section: sectionIn(address),
    hasFixedWidth,
    rewrite: ({ target }) => (target ? link.leadTo(target, (tooltip) => namesPage(tooltip, title, direction)) : []),
  };
}
