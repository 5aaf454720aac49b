import { isName, lastWordOf, TITLE_SHAPE } from "../../../index/profile.ts";
import { qualifierOf } from "../../../index/record-codec.ts";
import { type ConceptRecord, keyphraseness, ORIGIN } from "../../../index/records.ts";
import { LAST_WORDS } from "../../../languages/english.ts";
import { LEAST_CONTEXT, type Support, shareOfLinksTo } from "../../context.ts";
import { countBits } from "../../feature-table.ts";
import { CUE } from "../cues.ts";
import { keyphrasenessAs } from "../shortlist.ts";
import type { Evidence } from "./evidence.ts";
import { AGAINST, EITHER, FOR, type Row, UNWANTED, WANTED } from "./feature.ts";

/** A wiki with fewer links in English counts as having this many, or all that it mentions at all would seem common. */
const LEAST_ENGLISH_LINKS = 150_000;
/** Indexes differ in their languages, and one for English, Chinese, Japanese and Korean has no more than this. */
const MOST_LANGUAGES = 4;

/** Above any `nearness`, since a title that needs no qualifier lacks nothing. */
const NO_QUALIFIER = 3;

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
export function describeKind(row: Row, evidence: Evidence): void {
  const {
    meaning: { concept },
    use,
    englishLinks,
  } = evidence;
  const { shape, capitals } = concept.profile;
  const links = concept.inLinkCount + 1;
  const mentions = use ? use.mentions + 1 : 1;
  const commonness = Math.log10(mentions / Math.max(LEAST_ENGLISH_LINKS, englishLinks));
  const mentionsForLink = use ? Math.log(mentions / links) : -1;
  row.put("shape", "shape of its English title", EITHER, shape);
  row.put("title-capitals", "how often its English title has a capital", WANTED, isMasked(concept) ? -1 : capitals);
  row.put("common", "how common its English title is", UNWANTED, commonness);
  row.put("title-mentions", "mentions of its English title for each link to it", EITHER, mentionsForLink);
  row.put("title-share", "share of its links that have its English title", EITHER, use ? use.links / links : -1);
  row.put("term", "how often the term is linked", EITHER, termStrength(evidence));
}

/** How many more of the index's languages have an article on it than on most things. Few languages tell nothing, and give 0. */
export function breadthOf(concept: ConceptRecord, languages: number): number {
  return languages < MANY_LANGUAGES ? 0 : countBits(concept.languages) / languages - USUAL_BREADTH;
}

/** How much of the concept the wikis have. */
export function describeStanding(row: Row, { meaning: { candidate, concept }, articles, languages }: Evidence): void {
  const share = Math.log10((concept.inLinkCount + 0.3) / (articles + 1));
  const known = candidate.origins & ORIGIN.unlisted ? 0 : Math.min(MOST_LANGUAGES, countBits(candidate.languages));
  row.put("in-links", "share of articles that link it", EITHER, share);
  row.put("languages", "languages with an article", EITHER, known);
  row.put("breadth", "share of the languages with an article", EITHER, breadthOf(concept, languages));
  row.put("qualified", "its English title needs a qualifier", EITHER, qualifierOf(concept));
  row.put("has-text", "the index has read its article", EITHER, +(concept.outLinkCount > 0));
}

/**
 * The share of a meaning's support that other phrases give. The rest comes from its rivals and says nothing: articles that
 * link Yalta often link the Yalta Conference, whatever the text is about.
 */
function shareFromOthers({ weight }: Support, { job: { context }, ownWeight }: Evidence): number {
  const others = Math.max(0, context.weight - ownWeight);
  const rivals = Math.max(0, ownWeight - (weight < LEAST_CONTEXT ? 0 : weight));
  return others / (others + rivals || 1);
}

/**
 * Sketches meet less as a wiki grows. Scaling by the whole of that loss overshoots, and by its root holds about steady.
 * Where no article is like the document, every meaning has 0, so that none seems to suit it worse than another.
 */
export function similarShare(support: Support, evidence: Evidence): number {
  const { concept, squares } = support;
  const scale = Math.sqrt(concept.inLinkCount / (concept.inLinks.length || 1)) / (evidence.job.context.squares || 1);
  return squares * scale * shareFromOthers(support, evidence) ** 2;
}

function mayBePlace({ concept, candidate }: Evidence["meaning"]): boolean {
  if (candidate.origins & (ORIGIN.trimmed | ORIGIN.surname)) return false;
  return isName(concept) && concept.profile.shape !== TITLE_SHAPE.personal && !isOfSport(concept);
}

/** What the rest of the document says. */
export function describeTopic(row: Row, evidence: Evidence): void {
  const { job, meaning, support, sport, first, last } = evidence;
  const { context } = job;
  const { finder, byConcept, byPhrase, bySort } = job.company;
  const { anchor, candidate, concept, fit } = meaning;
  const qualifier = candidate.qualifier ? finder.nearness(candidate.qualifier, first, last) : NO_QUALIFIER;
  const otherAnchors = Math.min(2, byConcept[meaning.row] - byPhrase[meaning.row]);
  const kin = concept.profile.sort ? Math.min(3, bySort[meaning.row] - fit) : 0;
  const fromOthers = shareFromOthers(support, evidence);
  const direct = Math.min(1, support.linkedFrom + Math.max(0, shareOfLinksTo(support, context)));
  row.put("similar", "share of similar articles that link it", FOR, similarShare(support, evidence));
  row.put("qualifier", "nearness of its title's qualifier", FOR, qualifier);
  row.put("other-anchors", "other phrases that may mean it", FOR, otherAnchors);
  row.put("kin", "other concepts of its kind", EITHER, kin);
  row.put("for-team", "may stand for a team, in a text about sport", AGAINST, mayBePlace(meaning) ? sport : 0);
  row.put("closest", "similarity of the closest article that links it", EITHER, fromOthers * support.closest);
  row.put("direct", "links between it and the other concepts", FOR, fromOthers * direct);
  row.put("weight", "its share of the document's concepts", WANTED, (fit * anchor.mentions.length) / evidence.weight);
  row.put("topics-breadth", "share of the languages that know the document's terms", AGAINST, evidence.breadth);
}
