import type { Decision } from "../decisions/decision.ts";
import { sourceLanguages } from "../index/directions.ts";
import type { Index } from "../index/index.ts";
import { keyOfPhrase } from "../index/lookup.ts";
import { namesOf } from "../index/record-codec.ts";
import { type ConceptRecord, ORIGIN } from "../index/records.ts";
import { groupBy } from "../link/group-by.ts";
import type { Ranked } from "../link/job.ts";
import { pageOfEntry } from "../link/list-entry.ts";
import { wikidataOf } from "../link/select/rules.ts";
import { isLinkableKind } from "../link/targets.ts";
import { liveLanguage } from "../live/language.ts";
import type { LiveArticle, Wikipedia } from "../live/page.ts";
import { normalizeTitle } from "../wiki/title.ts";
import { isDateTitle, isDisambiguationTitle, isListTitle } from "../wiki/title-kinds.ts";
import { isInBarredCategory } from "./barred-articles.ts";

/** An article that exists, as a decision names it. */
export interface Confirmed extends Pick<Decision, "title" | "wikidata" | "articles"> {
  /** Absent where only Wikipedia knows it. */
  concept?: ConceptRecord;
}

/** All that a second reader asks of Wikipedia. */
export type TitleSource = Pick<Wikipedia, "pages" | "categories">;

interface Page {
  language: string;
  title: string;
}

/** The language in which the model is asked for titles: English, unless those could not be confirmed. */
export function wikiFor({ manifest }: Index, { language }: Ranked, wikipedia?: TitleSource): string {
  return wikipedia || sourceLanguages(manifest).includes("en") ? "en" : language;
}

/** A concept's title in a wiki or, where it has none there, in another one, after that one's code. */
export function entryOf(concept: ConceptRecord, wiki: string): string {
  const sure = namesOf(concept).filter(({ confidence }) => confidence === 1);
  const own = sure.find(({ language }) => language === wiki);
  const { language, title } = own ?? sure.find((name) => name.language === "en") ?? sure[0];
  return own ? title : `${language}:${title}`;
}

/** A concept as the linker's own decisions name it. */
export function confirmedConcept(concept: ConceptRecord, { language }: Ranked): Confirmed {
  return { concept, title: entryOf(concept, language), ...(concept.wikidata > 0 && { wikidata: wikidataOf(concept) }) };
}

/** An address outside Wikipedia names no page. */
function pageOf(entry: string, wiki: string): Page | undefined {
  const { title, language = wiki } = pageOfEntry(entry);
  const normal = normalizeTitle(title);
  return normal ? { language, title: normal } : undefined;
}

/**
 * The concept that has each title, or that it redirects to. Titles that differ in case or accents share a record, and
 * may be different things, so a concept's own title must be spelt exactly. Chinese has two scripts for one title.
 */
async function readExactly(index: Index, pages: (Page | undefined)[]): Promise<(ConceptRecord | undefined)[]> {
  const forms = pages.map((page) =>
    page && Object.hasOwn(index.manifest.languages, page.language) ? keyOfPhrase(page.title, page.language) : undefined,
  );
  const keys = [...new Set(forms.flatMap((form) => form?.key ?? []))];
  const records = new Map((await index.anchors(keys)).map((record, place) => [keys[place], record]));
  const candidates = forms.map((form) => {
    const record = form && records.get(form.key);
    return record?.form === form?.form
      ? (record?.candidates.filter(({ origins }) => origins & (ORIGIN.title | ORIGIN.redirect)) ?? [])
      : [];
  });
  const ids = [...new Set(candidates.flat().map(({ concept }) => concept))];
  const concepts = new Map((await index.concepts(ids)).map((concept) => [concept.id, concept]));
  return pages.map((page, place) => {
    const named = candidates[place].map(({ concept }) => concepts.get(concept) as ConceptRecord);
    const exact = named.find((concept) => namesOf(concept, page?.language).some(({ title }) => title === page?.title));
    const isAlias = candidates[place][0]?.origins & ORIGIN.redirect || page?.language === "zh";
    return exact ?? (named.length === 1 && isAlias ? named[0] : undefined);
  });
}

/** A redirect into a section leads to an article about something larger, which is not what the model named. */
async function askWikipedia(
  wikipedia: TitleSource,
  pages: (Page | undefined)[],
  job: Ranked,
): Promise<(LiveArticle | undefined)[]> {
  const { options } = job;
  const articles = new Map<Page | undefined, LiveArticle>();
  const known = pages.filter((page): page is Page => page !== undefined && liveLanguage(page.language) !== undefined);
  const asked = [...groupBy(known, ({ language }) => language)].map(async ([language, some]) => {
    const titles = some.map(({ title }) => title);
    for (const [place, page] of (await wikipedia.pages(language, titles, options.to)).entries()) {
      if (page.status !== "article" || page.section) continue;
      const isBarred =
        isListTitle(page.title, language) ||
        isDisambiguationTitle(page.title) ||
        (isDateTitle(page.title) && !options.dates);
      if (!isBarred) articles.set(some[place], page);
    }
  });
  await Promise.all(asked);
  // All are asked about at once, so that they share their requests.
  await Promise.all(
    [...articles].map(async ([page, article]) => {
      if (await isInBarredCategory(wikipedia, job, article)) articles.delete(page);
    }),
  );
  return pages.map((page) => articles.get(page));
}

export interface Confirmer {
  index: Index;
  job: Ranked;
  wiki: string;
  /** The concepts whose titles the model was told. */
  told: Map<string, ConceptRecord>;
  wikipedia?: TitleSource;
}

/** What each of a model's titles names, if that is an article that may be linked. Wikipedia, where it is asked, has the last word. */
export async function confirm(
  { index, job, wiki, told, wikipedia }: Confirmer,
  entries: string[],
): Promise<(Confirmed | undefined)[]> {
  const pages = entries.map((entry) => pageOf(entry, wiki));
  if (!wikipedia) {
    const read = await readExactly(
      index,
      pages.map((page, place) => (told.has(entries[place]) ? undefined : page)),
    );
    return entries.map((entry, place) => {
      const concept = told.get(entry) ?? read[place];
      return concept && isLinkableKind(concept.kind, job.options) ? confirmedConcept(concept, job) : undefined;
    });
  }
  const articles = await askWikipedia(wikipedia, pages, job);
  const concepts = await readExactly(index, articles);
  return articles.map((article, place) => {
    if (!article) return undefined;
    const titles = Object.fromEntries([article, ...article.targets].map(({ language, title }) => [language, title]));
    const { title, wikidata } = article;
    return { concept: concepts[place], title, ...(wikidata && { wikidata }), articles: titles };
  });
}
