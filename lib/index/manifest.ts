/** The format that a build writes. Every earlier one still opens. */
export const INDEX_FORMAT = 2;
export const MANIFEST_KEY = "manifest.json";

/** What an index version holds. It has no time in it, so the same input gives the same bytes. */
export interface Manifest {
  format: number;
  /** A hash of the rest of the manifest, and so of every file. */
  version: string;
  /** The files that it was built from. */
  sources: { name: string; size: number }[];
  partial: boolean;
  counts: { concepts: number; articles: number; anchors: number; links: number; records: number };
  /** Every language that can be a source or a target. */
  languages: Record<string, LanguageSummary>;
  /** The paper's Table 2, for each pair of languages with a mapping. */
  coverage: Coverage[];
  /** The number of record files of anchors and concepts. See `partitionOf`. */
  partitions: number;
  /** Every other file of the version, by key. */
  files: Record<string, { size: number; crc32: number }>;
  /** Present in an index that came from a pack. */
  pack?: PackSummary;
}

export interface PackSummary {
  /** It links each language of `from` into each of `to`. */
  from: string[];
  to: string[];
  /** The languages of the whole index, in the order of the records' bits. */
  places: string[];
  /** The day on which it was packed, as YYYY-MM-DD. */
  date: string;
  licence: string;
}

export interface LanguageSummary {
  /** Where its articles live, such as `https://simple.wikipedia.org/wiki/`. */
  baseUrl: string;
  titles: number;
  /** Articles with text. */
  articles: number;
  links: number;
  /** `own`: trained on this language's links. `shipped`: the package's weights. */
  model: "own" | "shipped";
  /** The default method on articles kept out of training. Absent where there were too few. */
  score?: SelfScore;
}

export interface SelfScore {
  articles: number;
  precision: number;
  recall: number;
  f1: number;
  /** The score with the best F1: the default `minScore`. */
  threshold: number;
}

/** How many of `from`'s titles have a title in `to`: by a direct interlanguage link, and by any mapping. */
export interface Coverage {
  from: string;
  to: string;
  direct: number;
  total: number;
}
