import type { IdSet } from "./id-sets.ts";
import type { Profile } from "./profile.ts";

export const CONCEPT_KINDS = ["article", "date", "list", "disambiguation", "category", "portal"] as const;
export const CONCEPT_KIND = { article: 0, date: 1, list: 2, disambiguation: 3, category: 4, portal: 5 } as const;

/** Why a form can name a concept, beside being a link's text. These are bits. */
export const ORIGIN = {
  title: 1,
  redirect: 2,
  /** A title without its qualifier: "Mercury" for "Mercury (planet)". */
  shortTitle: 4,
  disambiguation: 8,
  /** An inflected title: "apples" for "Apple". */
  inflection: 16,
  /** With `title` or `shortTitle`: the title has a capital after its first letter, as names do. */
  properName: 32,
  /** The concept is known only as a link's target, in a partial wiki. It may well be a redirect. */
  unlisted: 64,
  /** The last and the first part of a title that may be a person's name. */
  surname: 128,
  givenName: 256,
  /** A title without the word for its kind: "Juventus" for "Juventus F.C.". */
  trimmed: 512,
  /** The spelling that a title shares with other transcriptions of the same name. See `respeltForm`. */
  respelt: 1024,
} as const;

/** The origins that make a concept one of a form's `shortNames`. */
export const SHORT_NAME: number = ORIGIN.surname | ORIGIN.givenName | ORIGIN.trimmed | ORIGIN.respelt;

/** The mark keeps these forms apart from any that text has. */
export function respeltForm(respelling: string): string {
  return `~${respelling}`;
}

/** How many articles use a form in each way. An article counts once, however often it does so. */
export const USAGES = [
  "mentions",
  "links",
  "lowerMentions",
  "lowerLinks",
  // With a capital, away from the start of a sentence.
  "capitalMentions",
  "capitalLinks",
  // Outside any longer link.
  "freeMentions",
] as const;
export type Usage = Record<(typeof USAGES)[number], number>;

/** One form of one language, and what it may mean. */
export interface AnchorRecord extends Usage {
  key: number;
  form: string;
  /** The sum of `count` over all candidates, those too rare to keep included. */
  total: number;
  /** `pseudoTenthsOf` its candidates, so that a prior needs no look at the others. */
  pseudoTenths: number;
  /** Most linked first. There are none where the form is only a short name. */
  candidates: Candidate[];
  /** The best known of the other concepts for which the form is a short name, though the wiki never uses it so. */
  shortNames: Candidate[];
  /** The sum of `fameOf` over all concepts for which it is a short name. */
  fame: number;
}

/** A concept as its anchor knows it: enough to drop most candidates without reading their records. */
export interface Candidate {
  concept: number;
  /** The articles that link this form to the concept, and those of them that write it in lower case. */
  count: number;
  lowerCount: number;
  /** `ORIGIN` bits. */
  origins: number;
  /** Where the form comes from a title: its `spellingOf` there, and the `wordCode` of the title's qualifier. Else 0. */
  spelling: number;
  qualifier: number;
  kind: number;
  /** The articles that link to the concept with any text. */
  inLinks: number;
  /** A bit for each language in which the concept has a title, in the manifest's order. */
  languages: number;
}

/** How one language's articles treat a concept's own title: evidence of link-worthiness that other languages share. */
export interface TitleUse {
  /** The language's place in the manifest. */
  language: number;
  /** The title's form. */
  key: number;
  mentions: number;
  /** The articles that link that form to this concept. */
  links: number;
}

/** What is known of a concept (HITS 3.2.2), from every language's wiki. */
export interface ConceptRecord {
  id: number;
  kind: number;
  /** The number after Q, or 0. */
  wikidata: number;
  views: number;
  /** A bit for each language in which it has a title, inferred ones included. */
  languages: number;
  /** The true sizes of the three sets that may be sketches. */
  inLinkCount: number;
  outLinkCount: number;
  listCount: number;
  /** The articles that link here, lists aside, classed by their number of links. */
  inLinks: IdSet;
  /** Classed by their number of in-links. */
  outLinks: IdSet;
  lists: IdSet;
  /** Its own categories, and those up to three levels above them. Classed by their number of articles. */
  parents: IdSet;
  categories: IdSet;
  portals: IdSet;
  titleUses: TitleUse[];
  profile: Profile;
  /** Its titles, still encoded: most concepts that are read are never shown. See `namesOf`. */
  names: Uint8Array;
}

/** A concept's title in one language. */
export interface Name {
  language: string;
  title: string;
  /** 0 where unknown. */
  pageId: number;
  confidence: number;
}

/** A line that says what a concept is: its short description, or else its article's first sentence. */
export interface Description {
  language: string;
  text: string;
}

/** Mihalcea and Csomai's keyphraseness (HITS 3.3), with a pseudo-count so that a title never seen in text has one. */
export function keyphraseness({ links, mentions }: Pick<Usage, "links" | "mentions">): number {
  return (links + 0.3) / (mentions + 1);
}

/** A title, redirect or disambiguation entry counts as part of a link, so that it can be chosen before anyone links it. */
export function pseudoCount(origins: number): number {
  if (origins & ORIGIN.title) return 0.8;
  if (origins & ORIGIN.redirect) return 0.6;
  return origins & (ORIGIN.shortTitle | ORIGIN.disambiguation | ORIGIN.inflection) ? 0.2 : 0;
}

/** The order of an anchor's candidates. */
export function strongestFirst(a: Candidate, b: Candidate): number {
  const lead = b.count + pseudoCount(b.origins) - (a.count + pseudoCount(a.origins));
  return lead || b.inLinks - a.inLinks || a.concept - b.concept;
}

/** The sum of the candidates' pseudo-counts, in tenths of a link. */
export function pseudoTenthsOf(candidates: Candidate[]): number {
  return candidates.reduce((sum, { origins }) => sum + Math.round(10 * pseudoCount(origins)), 0);
}

/** HITS equation 1, with pseudo-counts. */
export function priorOf({ total, pseudoTenths }: AnchorRecord, { count, origins }: Candidate): number {
  return (count + pseudoCount(origins)) / (total + pseudoTenths / 10);
}

export function fameOf({ inLinks }: Candidate): number {
  return inLinks + 1;
}

/** Of all that go by a short name, the candidate's share of the in-links. 0 if the form is no short name of it. */
export function shareOfFame({ fame }: AnchorRecord, candidate: Candidate): number {
  return candidate.origins & SHORT_NAME ? Math.min(1, fameOf(candidate) / fame) : 0;
}

/** Whether the wiki itself calls the concept by the form, in a link or a title. If not, it is at most a short name. */
export function isAttested({ count, origins }: Candidate): boolean {
  return count + pseudoCount(origins) > 0;
}

/** The share of a form's mentions in mid-sentence that have a capital, or -1 if there are none. */
export function capitalShare({ lowerMentions, capitalMentions }: Usage): number {
  return lowerMentions + capitalMentions > 0 ? capitalMentions / (lowerMentions + capitalMentions) : -1;
}

/** How English articles treat a concept's title, if any mentions it. `english` is that language's place. */
export function englishUseOf({ titleUses }: ConceptRecord, english: number): TitleUse | undefined {
  for (const use of titleUses) if (use.language === english) return use;
  return undefined;
}
