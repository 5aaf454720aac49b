import type { TitleUse } from "../../../index/records.ts";
import type { ClueWeights } from "../../../learn/clues.ts";
import type { Tokens } from "../../../text/tokens.ts";
import type { Words } from "../../../text/words.ts";
import type { Support } from "../../context.ts";
import type { SettledMeaning } from "../../job.ts";
import type { ReaderWeighed } from "../stages.ts";

/** What all the meanings of one document share. */
export interface Setting {
  job: ReaderWeighed;
  tokens: Tokens;
  words: Words;
  /** In the index. */
  articles: number;
  englishLinks: number;
  languages: number;
  /** The weight of all the document's concepts, and the share of it that is not names'. */
  weight: number;
  shareOfTerms: number;
  /** The mean `breadthOf` those terms. */
  breadth: number;
  /** The share of its concepts that are teams, players and contests. */
  sport: number;
  /** For each meaning, the weight of all those whose English titles have the same last word. */
  kin: Float64Array;
  endings: ClueWeights;
}

/** All that a feature may read of one meaning. */
export interface Evidence extends Setting {
  meaning: SettledMeaning;
  /** The other meanings of its anchor. */
  rivals: SettledMeaning[];
  support: Support;
  /** The mention that would carry the link, and its tokens. */
  lead: number;
  first: number;
  last: number;
  /** The `CUE` bits that any of the anchor's mentions has, and those that all have. */
  cues: number;
  commonCues: number;
  /** How English articles treat the concept's title, where that says anything of the concept. */
  use: TitleUse | undefined;
}

/** Does the phrase have this meaning, and if so, does a reader want the link? */
export type Question = "right" | "wanted";

/**
 * For each question, 1 if more of a feature may only speak for a link, -1 if only against, and 0 if either. So few
 * texts are judged that the trees would otherwise learn accidents.
 */
export type Direction = Record<Question, -1 | 0 | 1>;
export const FOR: Direction = { right: 1, wanted: 1 };
export const AGAINST: Direction = { right: -1, wanted: -1 };
export const EITHER: Direction = { right: 0, wanted: 0 };
/** A common thing is less wanted, though it is often the likelier meaning. */
export const WANTED: Direction = { right: 0, wanted: 1 };
export const UNWANTED: Direction = { right: 0, wanted: -1 };

/** The weights ship with the package and serve wikis of any size, so a feature is a share and not a count of articles. */
export interface Feature {
  /** The weights name it by this. */
  id: string;
  /** What `explain` calls it. */
  label: string;
  direction: Direction;
  /** A value that is not known is -1. */
  of(evidence: Evidence): number;
}

export function feature(id: string, label: string, direction: Direction, of: Feature["of"]): Feature {
  return { id, label, direction, of };
}

/** 1 if any of the wanted bits is set, and else 0. */
export function has(bits: number, wanted: number): number {
  return bits & wanted ? 1 : 0;
}
