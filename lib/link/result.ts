import type { Decision, Verdict } from "../decisions/decision.ts";
import type { TargetsTable } from "../documents/all-targets.ts";

/** What linking one document gives. `--format json` prints one of these a line. */
export interface LinkResult<Found = Link> {
  id: string;
  language: string;
  indexVersion: string;
  /** Best first. They never overlap. Where the document gives its mentions, there is one for each, in their order. */
  links: Found[];
  /** With `explain`: the phrases that the index knows and that were not linked, in reading order. */
  dropped?: DroppedPhrase[];
  /** With `decisions`: what came of each that bears on this document. */
  decisions?: DecisionOutcome[];
  /** With `decisions` or `approvedOnly`: how many links no decision covers. `approvedOnly` leaves them out. */
  awaitingReview?: number;
  /** With a model: what it made of the linker's links, and what it used. */
  model?: ModelReport;
  /** What the user should know though the document was linked, such as a list's entry that bars nothing. */
  notices?: string[];
}

export interface ModelReport {
  name: string;
  /** Of the links that the linker would have made: those that the model agreed with, gave another meaning, or left out. */
  kept: number;
  switched: number;
  dropped: number;
  added: number;
  /** Its titles that name no article which may be linked. */
  unconfirmed: number;
  /** Those that were answered. Where the server counts no tokens, they are estimated. */
  requests: number;
  tokens: { input: number; output: number };
}

/** One meaning of an anchor. */
export interface Reading {
  /** The probability that this link deserves to be made, in the chosen style. */
  score: number;
  /** The probability that the phrase has this meaning, whether or not it deserves a link. */
  probability?: number;
  /** The title is in the source language where the concept has one there. */
  concept: {
    title: string;
    wikidata?: string;
    /** With `descriptions`: a line that says what it is, in the document's language, a reader's, English or any other. */
    description?: string;
  };
  /** In the order of `to`. A language may come more than once, most confident first, where mappings are inferred. */
  targets: Target[];
}

export interface Link extends Reading {
  /** `input.slice(start, end)`. */
  text: string;
  /** Offsets in the input as given, markup included. They count UTF-16 units unless `offsets` says otherwise. */
  start: number;
  end: number;
  /** Up to four other readings, best first. */
  alternatives: Reading[];
  /** Set where a decision made this link. */
  verdict?: Verdict;
  /** Set where that decision was a language model's. */
  model?: string;
  explanation?: Explanation;
}

/** A given mention whose meaning is unknown. It has a score of 0 and no targets. */
export interface UnknownMention extends Omit<Link, "concept"> {
  concept?: undefined;
}

export interface DecisionOutcome {
  decision: Decision;
  /** Where its phrase now stands. A link that it made has the same offsets. */
  start?: number;
  end?: number;
  /** Why it can no longer be obeyed. */
  stale?: string;
}

export interface Target {
  language: string;
  title: string;
  url: string;
  /** 1 for an interlanguage link, less for an inferred mapping. */
  confidence: number;
  pageId?: number;
  /** Set where a glossary or a decision gave an address outside Wikipedia. */
  external?: true;
  /** For readers of a Chinese variant, whose address `url` is: its BCP 47 tag, and the title in its script. */
  variant?: { tag: string; title: string };
  /** Where all targets are to be published: a Chinese title in simplified and in traditional characters. */
  scripts?: { Hans: string; Hant: string };
}

export interface Explanation {
  /** The features that moved the score most. `effect` is in log-odds: above 0 speaks for the link. */
  features: { name: string; value: number; effect: number }[];
  /** The document's other concepts that are most related to this one, from 0 to 1. */
  support: { title: string; relatedness: number }[];
  /** The anchor's other candidates, and the stage at which each lost. */
  rivals: { title: string; prior: number; stage: StageName }[];
}

export interface DroppedPhrase {
  text: string;
  start: number;
  end: number;
  stage: StageName;
  reason: string;
}

export const STAGE_NAMES = ["anchor", "filter", "disambiguate", "rank"] as const;
export type StageName = (typeof STAGE_NAMES)[number];

/** A result as the library and the API give it. */
export interface LinkOutput<Found = Link> extends LinkResult<Found> {
  /** With any `format` but `json`: the linked document, table or run. */
  output?: string;
  /** Where all targets are to be published, and `output` is Markdown: what its file of targets holds. */
  outputTargets?: TargetsTable;
}

/** The same, for a document that may give its own mentions. */
export type ShownResult = LinkOutput<Link | UnknownMention>;
