import { CONCEPT_KIND } from "../../index/records.ts";
import { rulesOf } from "../../languages/languages.ts";
import { type Article, parseArticle } from "../../wiki/article.ts";
import { firstSentenceOf, shortDescriptionOf } from "../../wiki/description.ts";
import type { Page } from "../../wiki/pages.ts";
import { NAMESPACE, type Site } from "../../wiki/site.ts";
import { parseLinkTarget } from "../../wiki/title.ts";
import { isAdministrativeCategory, isDisambiguationTitle } from "../../wiki/title-kinds.ts";
import { cluesOf } from "../mappings/clues.ts";
import { DESCRIBED_BY, STANDING } from "../rows.ts";
import { CATEGORY_PREFIX, PORTAL_PREFIX } from "../title-forms.ts";
import { titleKey } from "../title-key.ts";
import type { PartWriter } from "./part.ts";
import { addCategory, addInterlanguage, linkedLanguage, pageAlias } from "./relations.ts";

export interface PageOptions {
  site: Site;
  partial: boolean;
  excluded: ReadonlySet<string>;
  /** The other languages that have dumps. */
  others: string[];
}

function addPortal(part: PartWriter, language: string, name: string): number {
  // A portal lists its categories on its subpages too.
  return part.title(language, PORTAL_PREFIX + name.split("/", 1)[0], STANDING.page);
}

function targetKey(part: PartWriter, title: string, { site, partial }: PageOptions): number {
  return partial ? part.title(site.language, title, STANDING.linked) : part.reference(site.language, title);
}

/** "Tolstoy's" is a link on Tolstoy, and "Macy's" is not one on Macy, since its title has the ending too. */
function withoutEnding(text: string, title: string, { site }: PageOptions): string {
  const ending = rulesOf(site.language).linkEndings?.exec(text)?.[0];
  return ending && !title.includes(ending.replace("’", "'")) ? text.slice(0, -ending.length) : text;
}

function addText(part: PartWriter, key: number, title: string, article: Article, options: PageOptions): void {
  const { text, links, otherLinks } = article;
  if (links.length + otherLinks.length === 0 && text.trim() === "") return;
  const phrases: number[] = [];
  const targets: number[] = [];
  const spans: number[] = [];
  const regions: (number | Article["regions"][number]["kind"])[] = [];
  for (const link of links) {
    const phrase = withoutEnding(text.slice(link.start, link.end), link.title, options);
    phrases.push(part.phrase(phrase));
    targets.push(targetKey(part, link.title, options));
    spans.push(link.start, link.start + phrase.length);
  }
  for (const link of otherLinks) {
    phrases.push(part.phrase(withoutEnding(link.text, link.title, options)));
    targets.push(targetKey(part, link.title, options));
  }
  for (const { start, end, kind } of article.regions) regions.push(start, end, kind);
  const isDisambiguation = article.isDisambiguation || isDisambiguationTitle(title);
  const clues = cluesOf(part, article, title, options.others);
  part.article({ key, title, text, regions, phrases, targets, spans, clues }, !isDisambiguation);
}

function addMemberships(part: PartWriter, key: number, article: Article, language: string): void {
  const isRepeat = part.layout.wikis[language].hasMemberships ? 1 : 0;
  for (const name of article.categories) {
    const category = addCategory(part, language, name);
    if (category) part.rows.memberships.add({ page: key, parent: category, isRepeat });
  }
  for (const name of article.portals)
    part.rows.memberships.add({ page: key, parent: addPortal(part, language, name), isRepeat: 0 });
}

function addInterlanguageLinks(part: PartWriter, key: number, article: Article, own: string): void {
  for (const link of article.interlanguage) {
    const language = linkedLanguage(part.layout, link.language, own);
    if (language) addInterlanguage(part, key, own, { ...link, language });
  }
}

function addArticle(part: PartWriter, page: Page, title: string, options: PageOptions): number {
  const { site } = options;
  if (page.redirect !== undefined) {
    const key = part.title(site.language, title, STANDING.redirect);
    const target = parseLinkTarget(page.redirect, site);
    if (target?.namespace === NAMESPACE.article && !target.language) {
      part.rows.redirects.add({ page: key, target: targetKey(part, target.title, options) });
    }
    return key;
  }
  const key = part.title(site.language, title, STANDING.page, { pageId: page.id });
  const article = parseArticle(page.text, site);
  if (article.isDisambiguation) part.rows.properties.add({ page: key, standing: 0, kind: CONCEPT_KIND.disambiguation });
  addInterlanguageLinks(part, key, article, site.language);
  addMemberships(part, key, article, site.language);
  if (options.excluded.has(title)) return key;
  addText(part, key, title, article, options);
  const short = article.shortDescription && shortDescriptionOf(article.shortDescription);
  if (short) part.describe(key, site.language, DESCRIBED_BY.template, short);
  else if (!article.isDisambiguation && !isDisambiguationTitle(title)) {
    part.describe(key, site.language, DESCRIBED_BY.firstSentence, firstSentenceOf(article, page.text, title, site));
  }
  return key;
}

function addCategoryPage(part: PartWriter, page: Page, title: string, site: Site): number {
  const key = part.title(site.language, CATEGORY_PREFIX + title, STANDING.page);
  const article = parseArticle(page.text, site);
  if (article.isHiddenCategory) part.rows.properties.add({ page: key, standing: STANDING.hidden, kind: 0 });
  addInterlanguageLinks(part, key, article, site.language);
  addMemberships(part, key, article, site.language);
  return key;
}

/** HITS 3.2.2: a portal points to the categories of its subject. */
function addPortalPage(part: PartWriter, page: Page, title: string, site: Site): void {
  const portal = addPortal(part, site.language, title);
  for (const name of parseArticle(page.text, site).categoryLinks) {
    const category = addCategory(part, site.language, name);
    if (category) part.rows.memberships.add({ page: category, parent: portal, isRepeat: 0 });
  }
}

const READ_NAMESPACES: number[] = [NAMESPACE.article, NAMESPACE.category, NAMESPACE.portal];

/** Identifies a page in every dump of its wiki. Undefined for a page that a build has no use for. */
export function keyOfPage({ namespace, title }: Page, site: Site): number | undefined {
  return READ_NAMESPACES.includes(namespace) ? titleKey(site.language, `${namespace}:${title}`) : undefined;
}

export function addPage(part: PartWriter, page: Page, options: PageOptions): void {
  const { site } = options;
  const title = part.normalize(site.language, page.title);
  if (title === undefined) return;
  let key = 0;
  if (page.namespace === NAMESPACE.article) key = addArticle(part, page, title, options);
  else if (page.namespace === NAMESPACE.portal) addPortalPage(part, page, title, site);
  else if (page.namespace === NAMESPACE.category && !isAdministrativeCategory(title, site.language)) {
    key = addCategoryPage(part, page, title, site);
  }
  if (key && part.layout.wikis[site.language].hasTables) {
    part.rows.aliases.add({ alias: pageAlias(site.language, page.id), key });
  }
}
