import type { Context } from "../context.ts";
import type { Anchored, Meaning, SettledMeaning } from "../job.ts";
import type { Company } from "../meaning/company.ts";
import type { Feature } from "./features/feature.ts";

// What the stages of the reader's style hand each other.

/** What the text itself says of each mention, as columns. */
export interface MentionCues {
  /** `CUE` bits. */
  bits: number[];
  /** The length of the longest phrase that lies across one of its ends, as a share of its own. */
  crossing: number[];
  /** Where names have no capitals, the chance that it is only part of a name, and that it is one. Elsewhere -1. */
  cut: number[];
  name: number[];
}

export interface ReaderAnchored extends Anchored {
  cues: MentionCues;
  /** The words that the text gives for an acronym, by the acronym's form, where the index does not know them. */
  definitions: Map<string, string>;
}

export interface ReaderFiltered extends ReaderAnchored {
  meanings: Meaning[];
}

export interface ReaderWeighed extends ReaderAnchored {
  /** With the probabilities that the wiki's meaning model gives them. */
  meanings: SettledMeaning[];
  /** Its first supports are the meanings', in order. */
  context: Context;
  company: Company;
}

/** A row of values for each meaning. */
export interface ReaderTable {
  features: Feature[];
  values: Float32Array;
}

export interface ReaderDisambiguated extends ReaderAnchored {
  meanings: SettledMeaning[];
  table: ReaderTable;
}
