import { lastWordOf, TITLE_SHAPE } from "../../../index/profile.ts";
import { type ConceptRecord, keyphraseness, ORIGIN } from "../../../index/records.ts";
import { LAST_WORDS } from "../../../languages/english.ts";
import { type Context, type Support, shareOfLinksTo } from "../../context.ts";
import { countBits, ratio } from "../../feature-table.ts";
import { CUE } from "../cues.ts";
import { keyphrasenessAs } from "../shortlist.ts";
import { AGAINST, EITHER, type Evidence, type Feature, FOR, feature, has, UNWANTED, WANTED } from "./feature.ts";

/** A wiki with fewer links in English counts as having this many, or all that it mentions at all would seem common. */
const LEAST_ENGLISH_LINKS = 150_000;
/** Indexes differ in their languages, and one for English, Chinese, Japanese and Korean has no more than this. */
const MOST_LANGUAGES = 4;

const MANY_LANGUAGES = 8;
const USUAL_BREADTH = 0.7;

/** A test of whether a concept's English title ends in one of some words. */
function endsIn(words: string): (concept: ConceptRecord) => boolean {
  let sorts: Set<number> | undefined;
  return ({ profile }) => {
    sorts ??= new Set(words.split(/\s+/).map((word) => lastWordOf(word, "en")));
    return sorts.has(profile.sort);
  };
}

const endsInLanguage = endsIn(LAST_WORDS.language);
export const isOfSport = endsIn(LAST_WORDS.sport);

/** Whether a concept is a name, by how English writes its title. */
export function isName({ profile }: ConceptRecord): boolean {
  return profile.shape >= TITLE_SHAPE.name || profile.capitals > 0.8;
}

export function isLanguage(concept: ConceptRecord): boolean {
  return concept.profile.shape === TITLE_SHAPE.phrase && endsInLanguage(concept);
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
  feature("shape", "shape of its English title", EITHER, ({ meaning }) => meaning.concept.profile.shape),
  feature("title-capitals", "how often its English title has a capital", WANTED, ({ meaning: { concept } }) =>
    isMasked(concept) ? -1 : concept.profile.capitals,
  ),
  feature("title-linked", "how often its English title is linked", WANTED, ({ use }) =>
    use ? keyphraseness(use) : -1,
  ),
  feature("common", "how common its English title is", UNWANTED, ({ use, englishLinks }) => {
    return Math.log10(((use?.mentions ?? 0) + 1) / Math.max(LEAST_ENGLISH_LINKS, englishLinks));
  }),
  feature("title-mentions", "mentions of its English title for each link to it", EITHER, ({ use, meaning }) =>
    use ? Math.log((use.mentions + 1) / (meaning.concept.inLinkCount + 1)) : -1,
  ),
  feature("title-share", "share of its links that have its English title", EITHER, ({ use, meaning }) =>
    use ? use.links / (meaning.concept.inLinkCount + 1) : -1,
  ),
  feature("term", "how often the term is linked", EITHER, termStrength),
];

/** How many more of the index's languages have an article on it than on most things. Few languages tell nothing, and give 0. */
export function breadthOf(concept: ConceptRecord, languages: number): number {
  return languages < MANY_LANGUAGES ? 0 : countBits(concept.languages) / languages - USUAL_BREADTH;
}

export const BREADTH: Feature = feature(
  "breadth",
  "share of the languages with an article",
  EITHER,
  ({ meaning, languages }) => breadthOf(meaning.concept, languages),
);
export const TOPICS_BREADTH: Feature = feature(
  "topics-breadth",
  "share of the languages that know the document's terms",
  AGAINST,
  ({ breadth }) => breadth,
);

/** How much of the concept the wikis have. */
export const STANDING: Feature[] = [
  feature("in-links", "share of articles that link it", EITHER, ({ meaning, articles }) =>
    Math.log10((meaning.concept.inLinkCount + 0.3) / (articles + 1)),
  ),
  feature("languages", "languages with an article", EITHER, ({ meaning: { candidate } }) =>
    candidate.origins & ORIGIN.unlisted ? 0 : Math.min(MOST_LANGUAGES, countBits(candidate.languages)),
  ),
  BREADTH,
  feature("unlinked", "no article links it", AGAINST, ({ meaning }) => +(meaning.concept.inLinkCount === 0)),
  feature("qualified", "its title needs a qualifier", EITHER, ({ meaning }) =>
    has(meaning.candidate.origins, ORIGIN.shortTitle),
  ),
];

/** Sketches meet less as a wiki grows. Scaling by the whole of that loss overshoots, and by its root holds about steady. */
export function similarShare({ concept, squares }: Support, context: Context): number {
  return ratio(squares * Math.sqrt(concept.inLinkCount / (concept.inLinks.length || 1)), context.squares);
}

/** What the rest of the document says. */
export const TOPIC: Feature[] = [
  feature("similar", "share of similar articles that link it", FOR, ({ support, job }) =>
    similarShare(support, job.context),
  ),
  feature("other-phrase", "another phrase here means it more surely", EITHER, ({ meaning, support }) =>
    Math.max(0, support.weight - meaning.fit),
  ),
  feature("kin", "other concepts of its kind", EITHER, ({ meaning, kin }) =>
    meaning.concept.profile.sort ? Math.min(3, kin[meaning.row] - meaning.fit) : 0,
  ),
  feature(
    "for-team",
    "may stand for a team, in a text about sport",
    AGAINST,
    ({ meaning: { concept, candidate }, sport }) => {
      const isPlace = isName(concept) && concept.profile.shape !== TITLE_SHAPE.personal && !isOfSport(concept);
      return isPlace && !(candidate.origins & (ORIGIN.trimmed | ORIGIN.surname)) ? sport : 0;
    },
  ),
  feature("closest", "similarity of the closest article that links it", EITHER, ({ support }) => support.closest),
  feature("direct", "links between it and the other concepts", FOR, ({ support, job }) =>
    Math.min(1, support.linkedFrom + Math.max(0, shareOfLinksTo(support, job.context))),
  ),
  feature(
    "weight",
    "its share of the document's concepts",
    WANTED,
    ({ meaning, weight }) => (meaning.fit * meaning.anchor.mentions.length) / weight,
  ),
  TOPICS_BREADTH,
  feature("terms", "document's share of terms", EITHER, ({ shareOfTerms }) => shareOfTerms),
];
