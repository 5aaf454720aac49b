import type { Document } from "../documents/document.ts";
import type { Index } from "../index/index.ts";
import type { AnchorRecord, Candidate, ConceptRecord } from "../index/records.ts";
import { type Tokens, tokenize } from "../text/tokens.ts";
import type { LinkOptions } from "./options.ts";
import type { Explanation, StageName } from "./result.ts";

/*
 * One document on its way through the four stages:
 *
 *   Request ─anchor─► Anchored ─filter─► Filtered ─disambiguate─► Disambiguated ─rank─► Ranked
 *
 * Up to `Disambiguated` it is plain data, so that it can pass between Lambdas through S3.
 */

export interface Request {
  document: Document;
  options: LinkOptions;
  language: string;
}

export type TokenSpan = [first: number, last: number];

/** A distinct phrase that the document mentions. Once `anchor` has given it, it never changes. */
export interface Anchor {
  readonly record: AnchorRecord;
  /** Numbers of the mentions that may carry its link, best first. */
  readonly mentions: readonly number[];
  /** Where the document calls the same thing by a shorter name: "Obama" for "Barack Obama". */
  readonly shortForms: readonly TokenSpan[];
  /** It is among the document's given mentions, so no stage may drop it for being an unlikely link. */
  readonly isGiven: boolean;
}

/** A title that the document or its options name, and the concepts that may have it. */
export interface NamedTitle {
  title: string;
  candidates: number[];
  /** Once concepts are read, the one that has the title. */
  concept?: ConceptRecord;
}

/** The mentions of one entry of a glossary. */
export interface GlossaryMentions {
  /** As the entry spells it. */
  phrase: string;
  /** Those that are spelt most like its phrase come first. */
  spans: TokenSpan[];
  /** How many of them have the phrase's own spelling. */
  speltAlike: number;
  /** A wiki in which its title is another page, which fits as well. */
  rivalWiki?: string;
}

export interface Anchored extends Request {
  /** Every mention, ordered by first token and then by length: its first and last token, and its anchor. */
  readonly mentions: Readonly<Record<"first" | "last" | "anchor", readonly number[]>>;
  /** An anchor's place is its number. A place is empty where a spotted form has no record. */
  readonly anchors: readonly (Anchor | undefined)[];
  /** What the document is about. */
  subject: NamedTitle;
  /** One for each of the document's existing links. */
  existing: NamedTitle[];
  /** The glossary's phrases that the document mentions, with their mentions. */
  glossary: (NamedTitle & GlossaryMentions)[];
}

/** One candidate of one anchor, before its concept is read. */
export interface Shortlisted {
  /** A meaning that has only some of the phrase's mentions has an anchor of its own, which the job does not list. */
  anchor: Anchor;
  candidate: Candidate;
  prior: number;
  /** How much the filter makes of it, from 0 to 1. */
  fit: number;
  /** Its row in the table of features, for methods that have one. */
  row: number;
}

/** Something that an anchor may mean. */
export interface Meaning extends Shortlisted {
  concept: ConceptRecord;
  /** The stage that ruled it out. One that lost after the filter is still an alternative. */
  lostAt: StageName | undefined;
}

export interface SettledMeaning extends Meaning {
  /** That the anchor means this here. What an anchor's probabilities lack of 1 is the chance that it means none. */
  probability: number;
}

export interface RankedMeaning extends SettledMeaning {
  /** That it is right and deserves a link. */
  score: number;
}

export interface Filtered extends Anchored {
  /** Those of one anchor stand together. */
  meanings: Meaning[];
}

export interface Disambiguated extends Anchored {
  meanings: SettledMeaning[];
}

export interface Ranked extends Anchored {
  /** Each anchor has at most one that has not lost. */
  meanings: RankedMeaning[];
  /** The features that decided a meaning's score, in any order. */
  featuresOf(meaning: RankedMeaning): Explanation["features"];
}

/** An implementation of each stage. A method may add fields of its own to what one stage hands the next. */
export interface Method<
  OwnAnchored extends Anchored = Anchored,
  OwnFiltered extends Filtered = Filtered,
  OwnDisambiguated extends Disambiguated = Disambiguated,
> {
  /** Where are the phrases? One round of record reads. */
  anchor(request: Request, index: Index): Promise<OwnAnchored>;
  /** Which meanings are worth reading? One round of record reads. */
  filter(job: OwnAnchored, index: Index): Promise<OwnFiltered>;
  /** What does each phrase mean here? */
  disambiguate(job: OwnFiltered, index: Index): Promise<OwnDisambiguated>;
  /** Does it deserve a link? */
  rank(job: OwnDisambiguated, index: Index): Promise<Ranked>;
  /** The default `minScore`. */
  threshold(index: Index, language: string): Promise<number>;
}

const tokenised = new WeakMap<Document, Tokens>();

/** Tokens are ten times the size of their text, so a stage in another process makes them again. */
export function tokensOf({ document, language }: Pick<Request, "document" | "language">): Tokens {
  let tokens = tokenised.get(document);
  if (!tokens) {
    tokens = tokenize(document.text, language);
    tokenised.set(document, tokens);
  }
  return tokens;
}
