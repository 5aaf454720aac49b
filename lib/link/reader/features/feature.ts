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

/** One column of the table that the trees read. */
export interface Feature {
  /** The weights name it by this. */
  id: string;
  /** What `explain` calls it. */
  label: string;
  direction: Direction;
  /** The benchmark leaves out one group at a time. */
  group: string;
}

/**
 * A feature is declared by the one `put` that computes it, and a value that is not known is -1. The weights ship with
 * the package and serve wikis of any size, so a feature is a share and not a count of articles.
 */
export interface Row {
  put(id: string, label: string, direction: Direction, value: number): void;
}

/** 1 if any of the wanted bits is set, and else 0. */
export function has(bits: number, wanted: number): number {
  return bits & wanted ? 1 : 0;
}
