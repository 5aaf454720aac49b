import type { Document } from "../documents/document.ts";
import type { Index } from "../index/index.ts";
import { type AnchorRecord, type Candidate, type ConceptRecord, keyphraseness } from "../index/records.ts";
import type { Spots } from "../index/spotter.ts";
import { type Tokens, tokenize } from "../text/tokens.ts";
import type { LinkOptions } from "./options.ts";
import type { Explanation, StageName } from "./result.ts";

/** One document on its way through the stages. It is plain data, so that it can pass between them through S3. */
export interface Request {
  document: Document;
  options: LinkOptions;
  language: string;
}

/** A distinct form that the document mentions. */
export interface Anchor {
  record: AnchorRecord;
  /** Numbers of the mentions that may carry its link, best first. They start in reading order. */
  mentions: number[];
  /** How many of them no likelier anchor contains. The default method counts them. */
  free: number;
}

/** A title that the document or its options name, and the concepts that may have it. */
export interface NamedTitle {
  title: string;
  candidates: number[];
  /** Once concepts are read, the one that has the title. */
  concept?: ConceptRecord;
}

export interface Anchored extends Request {
  /** Every mention, ordered by first token and then by length: its first and last token, and its anchor. */
  mentions: { first: number[]; last: number[]; anchor: number[] };
  /** An anchor's place is its number. A place is empty where a spotted form has no record. */
  anchors: (Anchor | undefined)[];
  /** What the document is about. */
  subject: NamedTitle;
  /** One for each of the document's existing links. */
  existing: NamedTitle[];
  /** The glossary's phrases that the document mentions, with their mentions' first and last tokens. */
  glossary: (NamedTitle & { spans: [first: number, last: number][] })[];
  /** The never-link list's categories. */
  barredCategories: number[];
}

/** An anchor read as one of its candidates. */
export interface Proposal {
  anchor: Anchor;
  candidate: Candidate;
  prior: number;
  /** How well the candidate fits the anchor, from 0 to 1. The filter sets it. */
  fit: number;
  /** The probability that an editor would link the concept. */
  score: number;
  /** The stage that ruled it out. One that lost at `disambiguate` is still an alternative. */
  lostAt?: StageName;
  /** Its row in the method's `features`. */
  row: number;
}

/** A proposal whose concept has been read. */
export interface Choice extends Proposal {
  concept: ConceptRecord;
}

export interface Filtered extends Anchored {
  /** Until they are ranked, those of one anchor stand together. */
  choices: Choice[];
  /** Rows of features, which a choice's `row` counts. They are kept for the next stage and for `explain`. */
  features?: Float32Array;
  scoring?: Scoring;
}

/** Kept for `explain` by the default method: what its ranker read of the choices that reached it, and what was added. */
export interface Scoring {
  features: Float32Array;
  rows: Map<Choice, number>;
  lifts: Map<Choice, number>;
}

export type Disambiguated = Filtered;

/** A choice of implementation for each stage. A stage changes the job that it is given. */
export interface Method {
  /** The least keyphraseness of an anchor. */
  floor(options: LinkOptions): number;
  /** Narrows the spotter's mentions, before any record is read. */
  recognise?(request: Request, spots: Spots, index: Index): Promise<Spots>;
  /** The proposals whose concepts are worth reading. It may set `features`. */
  shortlist(job: Filtered, index: Index): Promise<Proposal[]>;
  filter?(job: Filtered, index: Index): Promise<void>;
  /** Leaves each anchor at most one choice that has not lost. */
  disambiguate?(job: Filtered, index: Index): Promise<void>;
  /** Sets the score of each choice that has not lost. */
  rank?(job: Disambiguated, index: Index): Promise<void>;
  /** The default `minScore`. */
  threshold(index: Index, language: string): Promise<number>;
  /** The features that decided a choice's score, in any order. */
  explain(job: Disambiguated, choice: Choice, index: Index): Promise<Explanation["features"]>;
}

const tokenised = new WeakMap<Document, Tokens>();

/** Tokens are ten times the size of their text, so a stage in another process makes them again. */
export function tokensOf({ document, language }: Request): Tokens {
  let tokens = tokenised.get(document);
  if (!tokens) {
    tokens = tokenize(document.text, language);
    tokenised.set(document, tokens);
  }
  return tokens;
}

export function propose(anchor: Anchor, candidate: Candidate, prior: number): Proposal & { concept?: ConceptRecord } {
  // Every field is set now, so that all proposals and choices have one shape.
  return { anchor, candidate, prior, fit: prior, score: 0, lostAt: undefined, row: -1, concept: undefined };
}

/** The chance of a link, from counts alone: keyphraseness × prior. */
export function chanceOf({ anchor, prior }: Proposal): number {
  return keyphraseness(anchor.record) * prior;
}

/** Of each anchor's choices that are still standing, keeps the one that `merit` likes best. */
export function keepBestOfEachAnchor(choices: Choice[], merit: (choice: Choice) => number): void {
  let best: Choice | undefined;
  for (const choice of choices) {
    if (choice.lostAt) continue;
    if (best?.anchor !== choice.anchor) best = choice;
    else if (merit(choice) <= merit(best)) choice.lostAt = "disambiguate";
    else {
      best.lostAt = "disambiguate";
      best = choice;
    }
  }
}
