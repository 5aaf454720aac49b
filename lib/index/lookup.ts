import { UsageError } from "../errors.ts";
import { formOf, phraseTokens } from "../text/fold.ts";
import { formKey, seedOf } from "../text/hash.ts";
import { readDescriptions } from "./descriptions.ts";
import { ID_SHIFT } from "./id-sets.ts";
import type { Index } from "./index.ts";
import type { Manifest } from "./manifest.ts";
import { namesOf } from "./record-codec.ts";
import { CONCEPT_KINDS, type ConceptRecord, keyphraseness, type Name, ORIGIN, priorOf } from "./records.ts";

/** What the index knows of a phrase. An unknown phrase has no candidates. */
export interface Lookup {
  language: string;
  form: string;
  /** The articles that mention it, and those that link it. */
  mentions: number;
  links: number;
  keyphraseness: number;
  candidates: LookedUpCandidate[];
}

export interface LookedUpCandidate {
  title: string;
  /** A line that says what it is: in the phrase's language, else in English, else in any that has one. */
  description?: string;
  kind: (typeof CONCEPT_KINDS)[number];
  wikidata?: string;
  count: number;
  prior: number;
  origins: string[];
  names: Name[];
  inLinks: number;
  outLinks: number;
  lists: number;
  views: number;
  /** Its own categories, and how many it has with those three levels up. */
  categories: string[];
  extendedCategories: number;
  portals: string[];
}

export function checkLanguage(manifest: Manifest, language: string): void {
  if (Object.hasOwn(manifest.languages, language)) return;
  const supported = Object.keys(manifest.languages).join(", ");
  throw new UsageError(`The index has no language "${language}". Supported languages: ${supported}.`);
}

export function keyOfPhrase(phrase: string, language: string): { key: number; form: string } {
  const tokens = phraseTokens(phrase, language);
  return { key: formKey(tokens, 0, tokens.count - 1, seedOf(language)), form: formOf(tokens, 0, tokens.count - 1) };
}

/** The title in `language` where the concept has one there, else in English, else its first. */
export function titleOf(concept: ConceptRecord, language: string): string {
  const sure = (wanted?: string): Name | undefined => namesOf(concept, wanted).find((name) => name.confidence === 1);
  return (sure(language) ?? sure("en") ?? sure())?.title ?? "";
}

export async function lookup(index: Index, language: string, phrase: string): Promise<Lookup> {
  checkLanguage(index.manifest, language);
  const { key, form } = keyOfPhrase(phrase, language);
  const [anchor] = await index.anchors([key]);
  if (anchor?.form !== form) return { language, form, mentions: 0, links: 0, keyphraseness: 0, candidates: [] };
  const titlesOf = async (set: Int32Array): Promise<string[]> =>
    (await index.concepts(Array.from(set, (member) => member >> ID_SHIFT))).map((found) => titleOf(found, language));
  const ids = anchor.candidates.map((candidate) => candidate.concept);
  const [concepts, descriptions] = await Promise.all([index.concepts(ids), readDescriptions(index, ids, [language])]);
  const candidates = anchor.candidates.map(async (candidate, place): Promise<LookedUpCandidate> => {
    const concept = concepts[place];
    return {
      title: titleOf(concept, language),
      description: descriptions.get(concept.id)?.text,
      kind: CONCEPT_KINDS[concept.kind],
      wikidata: concept.wikidata ? `Q${concept.wikidata}` : undefined,
      count: candidate.count,
      prior: priorOf(anchor, candidate),
      origins: Object.entries(ORIGIN).flatMap(([name, bit]) => (candidate.origins & bit ? [name] : [])),
      names: namesOf(concept),
      inLinks: concept.inLinkCount,
      outLinks: concept.outLinkCount,
      lists: concept.listCount,
      views: concept.views,
      categories: await titlesOf(concept.parents),
      extendedCategories: concept.categories.length,
      portals: await titlesOf(concept.portals),
    };
  });
  const { mentions, links } = anchor;
  return {
    language,
    form,
    mentions,
    links,
    keyphraseness: keyphraseness(anchor),
    candidates: await Promise.all(candidates),
  };
}
