import type { DescribedMeaning } from "../meanings.ts";
import type { ReadingAnswer } from "../reading.ts";
import { element, quiet } from "./dom.ts";
import { call } from "./requests.ts";

export function fetchMeanings(
  { language, to }: Pick<ReadingAnswer, "language" | "to">,
  phrase: string,
  titles: string[],
): Promise<DescribedMeaning[]> {
  return call("/reader/meanings", { language, to, phrase, titles, spoken: navigator.languages });
}

/** A meaning's title in the reviewer's language, then in the document's where that differs, then what it is. */
export function meaningLabel({ concept, own, about, aboutLanguage }: DescribedMeaning): HTMLElement {
  const label = element("span", { className: "meaning" });
  label.append(own ? element("span", { lang: own.language }, own.title) : concept);
  if (own && own.title !== concept) label.append(" ", quiet(concept));
  if (about) label.append(element("small", aboutLanguage ? { lang: aboutLanguage } : {}, about));
  return label;
}
