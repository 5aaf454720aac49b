import { type AnchorRecord, type Candidate, CONCEPT_KIND } from "../index/records.ts";
import { spellingOf } from "../text/spelling.ts";
import type { Anchored } from "./job.ts";

/** What has a title in one language. Titles that differ only in case share a form, so there may be several candidates. */
export interface Page {
  language: string;
  candidates: Candidate[];
}

export const conceptsOf = (page: Page | undefined): number[] => page?.candidates.map(({ concept }) => concept) ?? [];

/**
 * A glossary's title may be the document's wiki's or the readers', and "Wine" is a program in Japanese and a drink in
 * English. In order, what counts is to be an article, to be spelt alike, to be a meaning of the phrase, and to have an
 * article for the readers. Only the `likely` languages compete, and `readers` has the bits of the readers'.
 */
export function likeliestPage(
  title: string,
  all: Page[],
  phrase: AnchorRecord | undefined,
  likely: string[],
  readers: number,
): Pick<Anchored["glossary"][number], "candidates" | "rivalWiki"> {
  const pages = all.filter(({ language }) => likely.includes(language));
  if (pages.length < 2) return { candidates: conceptsOf(all[0]) };
  const meant = phrase?.candidates.map(({ concept }) => concept) ?? [];
  const asGiven = spellingOf(title);
  const meritOf = ({ concept, kind, languages, spelling }: Candidate): number => {
    const rank = meant.indexOf(concept);
    const isArticle = kind === CONCEPT_KIND.article || kind === CONCEPT_KIND.date;
    const signs = [isArticle, spelling === asGiven, rank >= 0, (languages & readers) !== 0];
    return signs.reduce((merit, sign) => 2 * merit + +sign, 0) + 1 / (3 + rank);
  };
  const merits = pages.map(({ candidates }) => Math.max(...candidates.map(meritOf)));
  const most = Math.max(...merits);
  const [best, ...equals] = pages.filter((_, place) => merits[place] === most);
  const candidates = conceptsOf(best);
  const rival = equals.find((page) => !conceptsOf(page).some((concept) => candidates.includes(concept)));
  return { candidates, rivalWiki: rival?.language };
}
