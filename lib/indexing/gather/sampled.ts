import type { Region, Span } from "../../documents/document.ts";
import { CONCEPT_KIND } from "../../index/records.ts";
import type { Part, ReadArticle } from "../read/stored-part.ts";
import type { ArticleUsage } from "./usage.ts";

export const SAMPLED = "sampled";

/** An article that models are trained or scored on, with all that it added to the index, so that it can be taken out. */
export interface SampledArticle {
  key: number;
  concept: number;
  isList: boolean;
  title: string;
  text: string;
  regions: Region[];
  /** The editors' links in the prose. `concept` is -1 for a red link, and `form` 0 where no anchor could be. */
  links: (Span & { concept: number; kind: number; form: number })[];
  /** The keys of the forms that it mentions, and their `USED` bits. */
  forms: Float64Array;
  usage: Uint8Array;
  /** Each distinct form and concept that it links, in the prose or outside. */
  meanings: Meaning[];
  /** The concept of each distinct title that it links. */
  targets: number[];
}

export interface Meaning {
  /** The part's number for the phrase. */
  phrase: number;
  form: number;
  concept: number;
  isLower: boolean;
}

/** What one part holds for training. */
export interface Sampled {
  language: string;
  articles: SampledArticle[];
  /** The out-links of each article whose concept is sampled in any language. */
  outLinks: { concept: number; targets: number[] }[];
}

export function sampleArticle(
  article: ReadArticle,
  part: Part,
  resolved: { concept: number; linked: number[]; meanings: Meaning[]; targets: number[] },
  usage: ArticleUsage,
  kinds: Uint8Array,
): SampledArticle {
  const { key, title, text, spans } = article;
  const regions = Array.from({ length: article.regions.length / 3 }, (_, place) => {
    const [start, end, kind] = article.regions.slice(3 * place, 3 * place + 3);
    return { start, end, kind } as Region;
  });
  const links = Array.from({ length: spans.length / 2 }, (_, link) => ({
    start: spans[2 * link],
    end: spans[2 * link + 1],
    concept: resolved.linked[link],
    kind: kinds[resolved.linked[link]] ?? CONCEPT_KIND.article,
    form: part.phrases.keys[article.phrases[link]] ?? 0,
  }));
  const forms = Float64Array.from(usage.bits, (_, form) => usage.forms.keyAt(form));
  const { concept, meanings, targets } = resolved;
  const isList = kinds[concept] === CONCEPT_KIND.list;
  return {
    key,
    concept,
    isList,
    title,
    text,
    regions,
    links,
    forms,
    usage: Uint8Array.from(usage.bits),
    meanings,
    targets,
  };
}
