import { ID_SHIFT } from "../index/id-sets.ts";
import type { Index } from "../index/index.ts";
import { namesOf } from "../index/record-codec.ts";
import type { ConceptRecord } from "../index/records.ts";
import { foldPhrase } from "../text/fold.ts";
import { type Request, type TokenSpan, tokensOf } from "./job.ts";
import { titleOfEntry } from "./list-entry.ts";
import { oncePerList } from "./once-per-list.ts";
import { PhraseFinder } from "./phrase-finder.ts";
import { allLanguages, findTitles, likelyLanguages } from "./titles.ts";

const CATEGORY = /^:?(?:category|分[类類]|カテゴリ|분류|kategorie|catégorie)\s*[:：]/i;

const finderOf = oncePerList((phrases: string[], language: string) => new PhraseFinder(phrases, language));

/** A never-link list, made ready for any number of documents. */
export class NeverLinkList {
  /** Phrases, titles and Wikidata ids. */
  readonly phrases: string[];
  /** As the index titles them. */
  readonly categories: string[];
  private readonly formsByLanguage = new Map<string, Set<string>>();

  constructor(entries: string[]) {
    const titles = entries.map(titleOfEntry).filter(Boolean);
    this.phrases = titles.filter((title) => !CATEGORY.test(title));
    this.categories = titles.flatMap((title) => (CATEGORY.test(title) ? title.replace(CATEGORY, "Category:") : []));
  }

  /** The mentions of the list's phrases, whether or not the index knows them. */
  find(request: Request): TokenSpan[] {
    const mentions = finderOf(this.phrases, request.language).find(tokensOf(request));
    return mentions.map(({ span }) => span);
  }

  hasForm(form: string, language: string): boolean {
    let forms = this.formsByLanguage.get(language);
    if (!forms) {
      forms = new Set(this.phrases.map((phrase) => foldPhrase(phrase, language)));
      this.formsByLanguage.set(language, forms);
    }
    return forms.has(form);
  }

  /** Whether the list names the concept by any title or its Wikidata id, or names a category above it. */
  hasConcept(concept: ConceptRecord, categories: ReadonlySet<number>): boolean {
    if (categories.size > 0 && concept.categories.some((member) => categories.has(member >> ID_SHIFT))) return true;
    if (this.phrases.length === 0) return false;
    return (
      (concept.wikidata > 0 && this.hasForm(`q${concept.wikidata}`, "en")) ||
      namesOf(concept).some(({ language, title }) => this.hasForm(foldPhrase(title, language), language))
    );
  }
}

const compile = oncePerList((entries: string[]) => new NeverLinkList(entries));

export function neverLinkOf({ options }: Request): NeverLinkList {
  return compile(options.neverLink, "");
}

/** The list's categories in one index: their concepts, and the titles that it lacks. */
export interface BarredCategories {
  ids: ReadonlySet<number>;
  unknown: string[];
}

const readOnce = oncePerList(
  async (_entries: string[], _key: string, index: Index, request: Request): Promise<BarredCategories> => {
    const { categories } = neverLinkOf(request);
    // Each further language costs a read for every unknown title, and a title in plain ASCII is seldom in one of them.
    const isAscii = (title: string): boolean => /^[ -~]*$/.test(title);
    const found = new Map([
      ...(await findTitles(index, categories.filter(isAscii), likelyLanguages(request))),
      ...(await findTitles(
        index,
        categories.filter((title) => !isAscii(title)),
        allLanguages(index, request),
      )),
    ]);
    return { ids: new Set([...found.values()].flat()), unknown: categories.filter((title) => !found.has(title)) };
  },
);

export function readBarredCategories(index: Index, request: Request): Promise<BarredCategories> {
  return readOnce(request.options.neverLink, `${index.manifest.version} ${request.language}`, index, request);
}
