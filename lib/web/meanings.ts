import type { Decision } from "../decisions/decision.ts";
import { readDescriptions } from "../index/descriptions.ts";
import { CLASS_MASK, ID_SHIFT, type IdSet } from "../index/id-sets.ts";
import type { Index } from "../index/index.ts";
import { keyOfPhrase, titleOf } from "../index/lookup.ts";
import { namesOf } from "../index/record-codec.ts";
import { CONCEPT_KIND, type ConceptRecord } from "../index/records.ts";
import type { Request } from "../link/job.ts";
import { readerLanguages } from "../link/languages.ts";
import { pageOfEntry } from "../link/list-entry.ts";
import type { Reading } from "../link/result.ts";
import { articleEntries, withArticles } from "../link/select/articles.ts";
import { readingOf } from "../link/targets.ts";
import { readTitled } from "../link/titles.ts";
import { converterOf, showInVariant, variantOf } from "../link/variants.ts";
import { wikipediaCode } from "../wiki/wiki-names.ts";

/** A reading that a reviewer can choose. One that Wikipedia gave has the `articles` that its decision is to keep. */
export type Meaning = Reading & Pick<Decision, "articles">;

/** A concept as a card offers it to the person who reviews. */
export interface DescribedMeaning {
  /** The title that a `Reading` gives it. */
  concept: string;
  /** Its title in the reviewer's language, where it has one there. */
  own?: { title: string; language: string };
  /** A few words that tell it from the other meanings. Empty where the index knows only its titles. */
  about: string;
  /** The language of `about`, where that is the concept's description. */
  aboutLanguage?: string;
  /** How many of Wikipedia's links on the phrase lead to it. */
  usage?: { count: number; total: number };
  /** Absent where it has no article in the readers' languages. */
  reading?: Meaning;
}

/** The document's language, and the options that it is linked with. */
export type Setting = Pick<Request, "language" | "options">;

interface Found {
  concept: ConceptRecord;
  usage?: DescribedMeaning["usage"];
}

export const MOST_MEANINGS = 8;
/** Of a concept's categories or in-links, how many are read and how many are shown. */
const NEIGHBOURS_READ = 16;
const NEIGHBOURS_SHOWN = 2;

async function conceptsNamed(index: Index, phrase: string, language: string): Promise<Found[]> {
  if (!Object.hasOwn(index.manifest.languages, language)) return [];
  const { key, form } = keyOfPhrase(phrase, language);
  const [anchor] = await index.anchors([key]);
  if (anchor?.form !== form) return [];
  const candidates = anchor.candidates.filter(
    ({ kind }) => kind === CONCEPT_KIND.article || kind === CONCEPT_KIND.date,
  );
  const concepts = await index.concepts(candidates.map(({ concept }) => concept));
  return candidates.map(({ count }, place) => ({
    concept: concepts[place],
    usage: { count, total: anchor.total },
  }));
}

/** Every language of the index, with the likely ones first. */
function languagesFrom({ manifest }: Index, ...likely: string[]): string[] {
  return [...new Set([...likely, "en", ...Object.keys(manifest.languages)])];
}

/** The concept that has each title, or a redirect of that name, in any of the index's languages. */
export async function conceptsTitled(
  index: Index,
  titles: string[],
  language: string,
): Promise<(ConceptRecord | undefined)[]> {
  return (await readTitled(index, titles, languagesFrom(index, language))).map(([concept]) => concept);
}

/**
 * A reading that the linker did not propose, so that it has no figures. It is of a concept of the index, or of the
 * articles that Wikipedia gave, or of both. Undefined where the readers have no article.
 */
export async function unscoredReading(
  { manifest }: Index,
  concept: ConceptRecord | undefined,
  { language, options }: Setting,
  confirmed?: Pick<Decision, "title" | "wikidata" | "articles">,
): Promise<Meaning | undefined> {
  const inCodes = { language, options: { ...options, to: readerLanguages(manifest, options) } };
  const known = concept && readingOf(concept, { score: 0, probability: 0 }, inCodes, manifest);
  const reading = confirmed?.articles ? withArticles(known, confirmed, inCodes) : known;
  if (!reading || reading.targets.length === 0) return undefined;
  const variant = variantOf(options.to);
  if (variant) await showInVariant(reading.targets, variant);
  return { ...reading, score: 0, probability: undefined, articles: confirmed?.articles };
}

/** The reading that a decision names. */
export async function readingOfDecision(
  index: Index,
  decision: Decision,
  setting: Setting,
): Promise<Meaning | undefined> {
  const [concept] = await conceptsTitled(index, [articleEntries(decision)[0] ?? decision.title], setting.language);
  return unscoredReading(index, concept, setting, decision);
}

/** For a concept with no description: its categories or, failing those, the articles that link to it. */
async function neighboursOf(index: Index, concept: ConceptRecord, language: string): Promise<string> {
  const title = titleOf(concept, language);
  // The largest categories say what kind of thing it is, and the longest articles are the best known.
  const titlesOf = async (set: IdSet): Promise<string[]> => {
    const largest = [...set].sort((a, b) => (b & CLASS_MASK) - (a & CLASS_MASK)).slice(0, NEIGHBOURS_READ);
    const members = await index.concepts(largest.map((member) => member >> ID_SHIFT));
    // A title with a number is mostly a year, or a category of births or of chores.
    return members
      .map((member) => titleOf(member, language))
      .sort((a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)));
  };
  const categories = (await titlesOf(concept.parents))
    .map((category) => category.slice(category.indexOf(":") + 1))
    .filter((category) => !title.startsWith(category));
  if (categories.length > 0) return categories.slice(0, NEIGHBOURS_SHOWN).join(" · ");
  const articles = (await titlesOf(concept.inLinks)).slice(0, NEIGHBOURS_SHOWN);
  return articles.length > 0 ? `Linked from ${articles.join(" · ")}` : "";
}

/** A concept's title in the first of the reviewer's languages that has one. A Chinese one is in their script. */
async function ownTitle(concept: ConceptRecord, spoken: string[]): Promise<DescribedMeaning["own"]> {
  const [own] = spoken.flatMap((tag) =>
    namesOf(concept, wikipediaCode(tag)).filter(({ confidence }) => confidence === 1),
  );
  if (!own) return undefined;
  const { title, language } = own;
  const variant = language === "zh" && variantOf(spoken);
  return variant ? { title: (await converterOf(variant))(title), language: variant } : { title, language };
}

/**
 * The concepts of `titles`, and then what `phrase` can mean. The phrase may also be a title or an article's address,
 * in the document's language or any other. `spoken` is the reviewer's languages, in order, as BCP 47 tags.
 */
export async function meaningsOf(
  index: Index,
  setting: Setting,
  { phrase, titles, spoken }: { phrase: string; titles: string[]; spoken: string[] },
): Promise<DescribedMeaning[]> {
  const { language } = setting;
  const { title: query, language: wiki = language, url } = pageOfEntry(phrase);
  const inDocument = await conceptsNamed(index, query, language);
  const concepts = await conceptsTitled(index, url ? [phrase] : titles, language);
  let named: Found[] = [];
  for (const other of languagesFrom(index, wiki, ...spoken.map(wikipediaCode))) {
    if (named.length === 0) named = await conceptsNamed(index, query, other);
  }
  const distinct = new Map(
    [...concepts, ...named.map(({ concept }) => concept)].flatMap((concept) =>
      concept ? [[concept.id, concept]] : [],
    ),
  );
  const shown = [...distinct.values()].slice(0, MOST_MEANINGS);
  const ids = shown.map(({ id }) => id);
  const descriptions = await readDescriptions(index, ids, [...spoken.map(wikipediaCode), language]);
  const described = shown.map(async (concept): Promise<DescribedMeaning> => {
    const own = await ownTitle(concept, spoken);
    const description = descriptions.get(concept.id);
    return {
      concept: titleOf(concept, language),
      own,
      about: description?.text ?? (await neighboursOf(index, concept, own ? wikipediaCode(own.language) : language)),
      aboutLanguage: description?.language,
      usage: inDocument.find((found) => found.concept.id === concept.id)?.usage,
      reading: await unscoredReading(index, concept, setting),
    };
  });
  return Promise.all(described);
}
