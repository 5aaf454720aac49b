import { decodeHTMLStrict } from "entities/decode";
import { Prose, type Region, type Span, trimSpans } from "./prose.ts";
import { NAMESPACE, type Site } from "./site.ts";
import { normalizeTitle, parseLinkTarget } from "./title.ts";
import type { WikitextListener } from "./wikitext/inline.ts";
import { FILE_EXTENSION, readLink, trailEnd, type WikiLink } from "./wikitext/links.ts";
import { scanWikitext } from "./wikitext/scanner.ts";
import {
  type ForeignName,
  foreignNamesOf,
  isDisambiguationTemplate,
  isForeignNameTemplate,
  isHiddenCategoryTemplate,
  isPortalTemplate,
  isShortDescriptionTemplate,
  parseParameters,
} from "./wikitext/templates.ts";
import { resolveVariants } from "./wikitext/variants.ts";

/** What a page's wikitext says. Titles are normalised and have no namespace prefix. Lists of strings have no repeats. */
export interface Article {
  /** The prose, headings and list items, a line each. Templates, references, tables and captions are left out. */
  text: string;
  /** Links to articles, as spans of `text` in reading order. A span includes its trail, as in `[[apple]]s`. */
  links: (Span & { title: string })[];
  /** Links to articles from what is not in `text`. */
  otherLinks: { text: string; title: string }[];
  /** Headings, list items and highlights, as spans of `text` sorted by start. */
  regions: Region[];
  categories: string[];
  /** A title here keeps any namespace prefix, as its own wiki spells it. */
  interlanguage: { language: string; title: string; section: boolean }[];
  isDisambiguation: boolean;
  isHiddenCategory: boolean;
  portals: string[];
  /** Categories that the page links to or lists, as portals do, without being in them. */
  categoryLinks: string[];
  externalLinks: string[];
  images: string[];
  foreignNames: ForeignName[];
  /** What `{{Short description}}` says. */
  shortDescription?: string;
}

const DISAMBIGUATION_WORD = /^__(?:DISAMBIG|消歧[义義]|曖昧さ回避|동음이의|BEGRIFFSKLÄRUNG|HOMONYMIE)__$/;
const HIDDEN_CATEGORY_WORD =
  /^__(?:HIDDENCAT|[隐隱]藏分[类類]|隠しカテゴリ|숨은분류|VERSTECKTE_KATEGORIE|CATCACHEE)__$/;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const TEMPLATE_NAME = /\{\{([^{}|[<]{1,60})(?=[|}])/g;
const FLAT_PARAMETERS = /\|([^{}]{1,1000})\}\}/y;
const CATEGORY_TREE = /<categorytree[^<>]*>([^<>]+)|\{\{#categorytree:([^{}|]+)/gi;
const FILE_NAME_END = new RegExp(String.raw`${FILE_EXTENSION}(?=[ \t]*(?:[|\]}<\r\n]|$))`, "gi");
const FILE_NAME_STEM = /(?<=([^=:|[\]{}<>\n]{0,240}))/y;
const ADDRESS = /https?:\/\/[^\s[\]<>"{}|]*[^\s[\]<>"{}|.,;:!?']/g;
const INLINE_MARKUP = /''+|<[^<>]*>|\{\{[^{}]*\}\}|\[\[(?:[^[\]|]*\|)?|\]\]/g;

/** A short piece of wikitext without its markup. */
function plainText(wikitext: string): string {
  if (!/['<&{[\n]/.test(wikitext)) return wikitext.trim();
  return decodeHTMLStrict(resolveVariants(wikitext).replace(INLINE_MARKUP, "")).replace(/\s+/g, " ").trim();
}

function unique(values: string[]): string[] {
  return values.length < 2 ? values : [...new Set(values)];
}

class ArticleCollector implements WikitextListener {
  readonly article: Article = {
    text: "",
    links: [],
    otherLinks: [],
    regions: [],
    categories: [],
    interlanguage: [],
    isDisambiguation: false,
    isHiddenCategory: false,
    portals: [],
    categoryLinks: [],
    externalLinks: [],
    images: [],
    foreignNames: [],
  };
  private readonly source: string;
  private readonly site: Site;
  private readonly asides: string[] = [];

  constructor(source: string, site: Site) {
    this.source = source;
    this.site = site;
  }

  link(link: WikiLink, shown: Span): void {
    const title = this.noteLink(link);
    if (title !== undefined) this.article.links.push({ start: shown.start, end: shown.end, title });
  }

  aside(start: number, end: number): void {
    this.asides.push(this.source.slice(start, end));
  }

  magicWord(word: string): void {
    this.article.isDisambiguation ||= DISAMBIGUATION_WORD.test(word);
    this.article.isHiddenCategory ||= HIDDEN_CATEGORY_WORD.test(word);
  }

  /** How asides nest does not matter to what is wanted from them, so they are searched as one flat text. */
  searchAsides(): void {
    if (this.asides.length === 0) return;
    const asides = this.asides.join("\n").replace(COMMENT, "");
    this.searchLinks(asides);
    this.searchTemplates(asides);
    this.searchImages(asides);
    for (const [, inTag, inFunction] of asides.matchAll(CATEGORY_TREE)) {
      const target = parseLinkTarget(inTag ?? inFunction, this.site);
      if (target) this.article.categoryLinks.push(target.title);
    }
  }

  /** Records a link to anything but an article. Returns the title of an article. */
  private noteLink({ kind, target }: WikiLink): string | undefined {
    if (!target || kind === "file") return undefined;
    const { article } = this;
    const { namespace, title, language, section } = target;
    if (language !== undefined) {
      if (kind === "interlanguage") article.interlanguage.push({ language, title, section });
    } else if (namespace === NAMESPACE.article) return title;
    else if (namespace === NAMESPACE.portal) article.portals.push(title);
    else if (kind === "category") article.categories.push(title);
    else if (namespace === NAMESPACE.category) article.categoryLinks.push(title);
    return undefined;
  }

  private searchLinks(asides: string): void {
    for (let at = asides.indexOf("[["); at >= 0; at = asides.indexOf("[[", at + 1)) {
      const link = readLink(asides, at, this.site);
      // In an aside, a link with a language is an editor's pointer to some other subject, not to this page's.
      const title = link && link.kind !== "interlanguage" ? this.noteLink(link) : undefined;
      if (!link || title === undefined) continue;
      const trail = asides.slice(link.end, trailEnd(asides, link.end, this.site));
      const text = plainText(asides.slice(link.label.start, link.label.end)) + trail;
      if (text) this.article.otherLinks.push({ text, title });
    }
  }

  private searchTemplates(asides: string): void {
    const { article } = this;
    for (const match of asides.matchAll(TEMPLATE_NAME)) {
      const name = match[1].trim().toLowerCase().replaceAll("_", " ");
      article.isDisambiguation ||= isDisambiguationTemplate(name);
      article.isHiddenCategory ||= isHiddenCategoryTemplate(name);
      const isPortal = isPortalTemplate(name);
      const isDescription = isShortDescriptionTemplate(name);
      if (!isPortal && !isDescription && !isForeignNameTemplate(name)) continue;
      FLAT_PARAMETERS.lastIndex = match.index + match[0].length;
      const parameters = parseParameters(plainText(FLAT_PARAMETERS.exec(asides)?.[1] ?? ""));
      if (isDescription) article.shortDescription ??= parameters.get("1");
      else if (!isPortal) article.foreignNames.push(...foreignNamesOf(name, parameters));
      for (let position = 1; isPortal && parameters.has(String(position)); position++) {
        const title = normalizeTitle(parameters.get(String(position)) ?? "", this.site.isCaseSensitive);
        if (title !== undefined) article.portals.push(title);
      }
    }
  }

  private searchImages(asides: string): void {
    for (const { index, 0: extension } of asides.matchAll(FILE_NAME_END)) {
      FILE_NAME_STEM.lastIndex = index;
      const stem = FILE_NAME_STEM.exec(asides)?.[1] ?? "";
      // A slash means the end of a web address.
      const title = stem.includes("/") ? undefined : normalizeTitle(stem + extension);
      if (title !== undefined) this.article.images.push(title);
    }
  }
}

/** Reads one page of a dump, in time linear in its length. It accepts any string. */
export function parseArticle(wikitext: string, site: Site): Article {
  const prose = new Prose(wikitext, false);
  const collector = new ArticleCollector(wikitext, site);
  scanWikitext(wikitext, site, "article", prose, collector);
  collector.searchAsides();
  const { text, regions } = prose.finish();
  const { article } = collector;
  return {
    ...article,
    text,
    links: trimSpans(article.links, text),
    regions,
    categories: unique(article.categories),
    portals: unique(article.portals),
    categoryLinks: unique(article.categoryLinks),
    externalLinks: unique(wikitext.match(ADDRESS) ?? []),
    images: unique(article.images),
  };
}
