import { unescape as unescapeQuery } from "node:querystring";
import * as z from "zod";
import type { Requester } from "../http/request.ts";
import { wikipediaCode } from "../wiki/wiki-names.ts";
import { query, strangeAnswer } from "./api.ts";

/** What one wiki says of the page that a title leads to. It is also what the cache keeps. */
export const pageFactsSchema = z.object({
  /** The page's own, after any redirect. */
  title: z.string(),
  pageId: z.number(),
  namespace: z.number(),
  isRedirected: z.boolean(),
  /** The section that a redirect leads to. */
  section: z.string().optional(),
  isDisambiguation: z.boolean(),
  wikidata: z.string().optional(),
  description: z.string().optional(),
  /** The title that its interlanguage link names, in the language that was asked for. */
  counterpart: z.string().optional(),
  /** The full titles of those that it is in, if they were asked for. Hidden ones are left out. */
  categories: z.array(z.string()).optional(),
});

/** Null where there is no such page. */
export type PageFacts = z.infer<typeof pageFactsSchema> | null;

/** The wiki to ask, and the language of the interlanguage link that is wanted, if any. */
export interface Question {
  api: string;
  reader?: string;
  withCategories?: boolean;
}

export function keyOfQuestion({ api, reader, withCategories }: Question): string {
  return `${api} ${reader}${withCategories ? " categories" : ""}`;
}

const stepSchema = z
  .object({ from: z.string(), fromencoded: z.boolean().optional(), to: z.string(), tofragment: z.string().optional() })
  // A title comes back escaped if the wiki replaced some of its characters, as the Arabic and Malayalam ones do.
  .transform((step) => (step.fromencoded ? { ...step, from: unescapeQuery(step.from) } : step));
const steps = z.array(stepSchema).default([]);
const pageSchema = z.object({
  title: z.string(),
  pageid: z.number().optional(),
  ns: z.number().default(0),
  missing: z.boolean().optional(),
  invalid: z.boolean().optional(),
  special: z.boolean().optional(),
  redirect: z.boolean().optional(),
  description: z.string().optional(),
  pageprops: z.record(z.string(), z.string()).optional(),
  langlinks: z.array(z.object({ lang: z.string(), title: z.string() })).optional(),
  categories: z.array(z.object({ title: z.string() })).optional(),
});
const answerSchema = z.object({
  continue: z.record(z.string(), z.coerce.string()).optional(),
  query: z.object({
    normalized: steps,
    converted: steps,
    redirects: steps,
    interwiki: z.array(z.object({ title: z.string() })).default([]),
    pages: z.array(pageSchema).default([]),
  }),
});

type Page = z.infer<typeof pageSchema>;
type Answer = z.infer<typeof answerSchema>["query"];

/** No real answer comes in more parts than it has titles. */
const MOST_PARTS = 100;

/** The parts of a continued answer each list every page, with some of its properties. */
async function askInFull(
  { api, reader, withCategories }: Question,
  titles: string[],
  requester: Requester,
): Promise<Answer> {
  const parameters = {
    titles: titles.join("|"),
    redirects: "1",
    converttitles: "1",
    prop: `info|pageprops|description${reader ? "|langlinks" : ""}${withCategories ? "|categories" : ""}`,
    ppprop: "disambiguation|wikibase_item|wikibase-shortdesc",
    ...(reader && { lllang: reader, lllimit: "max" }),
    ...(withCategories && { clshow: "!hidden", cllimit: "max" }),
  };
  const pages = new Map<string, Page>();
  let from: Record<string, string> | undefined;
  for (let parts = 0; parts < MOST_PARTS; parts++) {
    const part = await query(api, { ...from, ...parameters }, requester, answerSchema);
    for (const page of part.query.pages) {
      const earlier = pages.get(page.title);
      const langlinks = [...(earlier?.langlinks ?? []), ...(page.langlinks ?? [])];
      pages.set(page.title, {
        ...earlier,
        ...page,
        pageprops: { ...earlier?.pageprops, ...page.pageprops },
        langlinks,
        categories: [...(earlier?.categories ?? []), ...(page.categories ?? [])],
      });
    }
    from = part.continue;
    if (!from) return { ...part.query, pages: [...pages.values()] };
  }
  throw strangeAnswer(api);
}

/** Follows a title through the answer's steps, which come in no order. Undefined if the answer leaves it out. */
function factsOf(asked: string, answer: Answer, reader: string | undefined): PageFacts | undefined {
  let title = asked;
  let isRedirected = false;
  let section: string | undefined;
  for (const seen = new Set<string>(); ; ) {
    // Redirects may lead in a circle.
    if (seen.has(title)) return null;
    seen.add(title);
    const redirect = answer.redirects.find(({ from }) => from === title);
    const step =
      redirect ?? [...answer.normalized, ...answer.converted].find(({ from, to }) => from === title && to !== title);
    if (!step) break;
    isRedirected ||= redirect !== undefined;
    section ||= step.tofragment;
    title = step.to;
  }
  const page = answer.pages.find((page) => page.title === title);
  if (!page) return answer.interwiki.some((other) => other.title === title) ? null : undefined;
  // A page that is still a redirect leads to nothing that the wiki could follow.
  if (page.missing || page.invalid || page.special || page.redirect) return null;
  if (page.pageid === undefined) return undefined;
  const { pageprops = {}, langlinks = [], categories = [] } = page;
  return {
    title,
    pageId: page.pageid,
    namespace: page.ns,
    isRedirected,
    section: section || undefined,
    // The property's value is empty.
    isDisambiguation: "disambiguation" in pageprops,
    wikidata: pageprops.wikibase_item,
    description: page.description || pageprops["wikibase-shortdesc"] || undefined,
    // The API answers `nb` when asked for `no`.
    counterpart: langlinks.find(({ lang }) => wikipediaCode(lang) === reader)?.title,
    categories: categories.length > 0 ? categories.map((category) => category.title) : undefined,
  };
}

/** Asks one wiki about one batch of titles, each of which is a possible title. */
export async function askAbout(question: Question, titles: string[], requester: Requester): Promise<PageFacts[]> {
  const answer = await askInFull(question, titles, requester);
  return titles.map((title) => {
    const facts = factsOf(title, answer, question.reader);
    if (facts === undefined) throw strangeAnswer(question.api);
    return facts;
  });
}
