import type { Decision } from "../../decisions/decision.ts";
import { articleUrl } from "../../wiki/title.ts";
import type { Request } from "../job.ts";
import type { Reading, Target } from "../result.ts";
import { CERTAIN } from "../targets.ts";

/** A decision's articles, each as a list names a page of one wiki: `ja:茶`. */
export function articleEntries({ articles = {} }: Pick<Decision, "articles">): string[] {
  return Object.entries(articles).map(([language, title]) => `${language}:${title}`);
}

/** The reading that a decision's articles give. The index's own, if it has one, serves the other languages. */
export function withArticles(
  known: Reading | undefined,
  { title, wikidata, articles = {} }: Pick<Decision, "title" | "wikidata" | "articles">,
  { options }: Pick<Request, "options">,
): Reading {
  const targets = options.to.flatMap((language): Target[] => {
    const indexed = known?.targets.filter((target) => target.language === language) ?? [];
    const article = Object.hasOwn(articles, language) ? articles[language] : undefined;
    if (!article) return indexed;
    // The index may be of another wiki in the same language, such as Simple English, which may lack this article.
    const url = articleUrl(`https://${language}.wikipedia.org/wiki/`, article);
    const same = indexed.find(({ title, confidence }) => title === article && confidence === 1);
    return [same ?? { language, title: article, url, confidence: 1 }];
  });
  return { ...(known ?? { ...CERTAIN, concept: wikidata ? { title, wikidata } : { title } }), targets };
}
