import { lastWordOf, TITLE_SHAPE } from "../../../index/profile.ts";
import { type ConceptRecord, keyphraseness, ORIGIN } from "../../../index/records.ts";
import { shareOfLinksTo } from "../../context.ts";
import { countBits, ratio } from "../../feature-table.ts";
import { CUE } from "../cues.ts";
import { keyphrasenessAs } from "../shortlist.ts";
import { type Evidence, type Feature, feature, has } from "./feature.ts";

/** A wiki with fewer links in English counts as having this many, or all that it mentions at all would seem common. */
const LEAST_ENGLISH_LINKS = 150_000;
/** Indexes differ in their languages, and one for English, Chinese, Japanese and Korean has no more than this. */
const MOST_LANGUAGES = 4;

const MANY_LANGUAGES = 8;
const USUAL_BREADTH = 0.7;

let languageSorts: number[] | undefined;

/** Whether a concept is a name, by how English writes its title. */
export function isName({ profile }: ConceptRecord): boolean {
  return profile.shape >= TITLE_SHAPE.name || profile.capitals > 0.8;
}

export function isLanguage({ profile }: ConceptRecord): boolean {
  languageSorts ??= ["language", "languages"].map((word) => lastWordOf(word, "en"));
  return languageSorts.includes(profile.sort) && profile.shape === TITLE_SHAPE.phrase;
}

/** The counts for "NeXT" are those of the word "next", and say nothing of it. */
export function isMasked({ profile: { shape, capitals } }: ConceptRecord): boolean {
  return shape >= TITLE_SHAPE.name && capitals >= 0 && capitals < 0.5;
}

/** Keyphraseness × probability, from English where the document's own language has no case to tell terms by. */
function termStrength({ meaning: { anchor, concept, probability }, cues, use }: Evidence): number {
  if (cues & CUE.capital || isName(concept)) return -1;
  return (
    probability * (cues & CUE.lowerCase ? keyphrasenessAs(anchor.record, cues) : keyphraseness(use ?? anchor.record))
  );
}

/** Whether the concept is a name, a specialist's term or an everyday thing. English says so for every language. */
export const KIND_OF_THING: Feature[] = [
  feature("shape", "shape of its English title", 0, ({ meaning }) => meaning.concept.profile.shape),
  feature("title-capitals", "how often its English title has a capital", 1, ({ meaning: { concept } }) =>
    isMasked(concept) ? -1 : concept.profile.capitals,
  ),
  feature("title-linked", "how often its English title is linked", 1, ({ use }) => (use ? keyphraseness(use) : -1)),
  feature("common", "how common its English title is", -1, ({ use, englishLinks }) => {
    return Math.log10(((use?.mentions ?? 0) + 1) / Math.max(LEAST_ENGLISH_LINKS, englishLinks));
  }),
  feature("term", "how often the term is linked", 1, termStrength),
];

/** How many more of the index's languages have an article on it than on most things. Few languages tell nothing, and give 0. */
export function breadthOf(concept: ConceptRecord, languages: number): number {
  return languages < MANY_LANGUAGES ? 0 : countBits(concept.languages) / languages - USUAL_BREADTH;
}

export const BREADTH: Feature = feature(
  "breadth",
  "share of the languages with an article",
  0,
  ({ meaning, languages }) => breadthOf(meaning.concept, languages),
);
export const TOPICS_BREADTH: Feature = feature(
  "topics-breadth",
  "share of the languages that know the document's terms",
  -1,
  ({ breadth }) => breadth,
);

/** How much of the concept the wikis have. */
export const STANDING: Feature[] = [
  feature("in-links", "share of articles that link it", 0, ({ meaning, articles }) =>
    Math.log10((meaning.concept.inLinkCount + 0.3) / (articles + 1)),
  ),
  feature("languages", "languages with an article", 0, ({ meaning: { candidate } }) =>
    candidate.origins & ORIGIN.unlisted ? 0 : Math.min(MOST_LANGUAGES, countBits(candidate.languages)),
  ),
  BREADTH,
  feature("unlinked", "no article links it", -1, ({ meaning }) => +(meaning.concept.inLinkCount === 0)),
  feature("qualified", "its title needs a qualifier", 0, ({ meaning }) =>
    has(meaning.candidate.origins, ORIGIN.shortTitle),
  ),
];

/** What the rest of the document says. */
export const TOPIC: Feature[] = [
  feature("similar", "share of similar articles that link it", 1, ({ support: { concept, squares }, job }) => {
    // Sketches meet less as a wiki grows. Scaling by the whole of that loss overshoots, and by its root holds about steady.
    const unsampled = Math.sqrt(concept.inLinkCount / (concept.inLinks.length || 1));
    return ratio(squares * unsampled, job.context.squares);
  }),
  feature("closest", "similarity of the closest article that links it", 1, ({ support }) => support.closest),
  feature("direct", "links between it and the other concepts", 1, ({ support, job }) =>
    Math.min(1, support.linkedFrom + Math.max(0, shareOfLinksTo(support, job.context))),
  ),
  feature(
    "weight",
    "its share of the document's concepts",
    1,
    ({ meaning, weight }) => (meaning.fit * meaning.anchor.mentions.length) / weight,
  ),
  TOPICS_BREADTH,
  feature("terms", "document's share of terms", 0, ({ shareOfTerms }) => shareOfTerms),
];
