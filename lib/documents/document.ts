import type { Region, Span } from "../wiki/prose.ts";
import type { ExistingLink } from "./format.ts";
import type { InputFormat } from "./formats.ts";
import type { TechnicalWord } from "./technical-names.ts";

export { MAX_DOCUMENT_BYTES, MAX_LINE_BYTES } from "./refusals.ts";
export type { ExistingLink, InputFormat, Region, Span };

/** A document as a user gives it. */
export interface DocumentInput {
  /** Copied to the result. @default "document" */
  id?: string;
  text: string;
  /** The Wikipedia title of the document's subject. It serves as context and is never linked. */
  title?: string;
  /** Overrides the `from` option. */
  language?: string;
  /** Overrides the `inputFormat` option. */
  format?: InputFormat;
  /**
   * Spans of `text` to disambiguate as they stand. No other phrase is then looked for. An empty list counts only under
   * the option `mentions: "given"`. Validation leaves null where the field held other data.
   */
  mentions?: Span[] | null;
}

/** A document's prose and structure. Plain data, so that it can pass between stages through S3. */
export interface Document {
  id: string;
  title?: string;
  /** The name in bold that opens a wiki's article. It stands in for a title. */
  leadName?: string;
  language?: string;
  /** The language tag in its markup, whether or not that was believed. */
  declaredLanguage?: string;
  format: InputFormat;
  /** The input as given. */
  source: string;
  /** The prose, without markup. A line break ends a block, and no anchor crosses one. */
  text: string;
  /** How offsets in `text` map to `source`. Read it through `sourceSpan`. */
  pieces: Int32Array;
  /** Spans of `text`, sorted by start. They may nest and overlap. */
  regions: Region[];
  /** Spans of `text`, in order, that may hold file names, paths, domains or identifiers. No anchor holds only a part of one. */
  technicalWords: TechnicalWord[];
  /** Spans of `text`, sorted by start. Each lies inside a `closed` region. */
  existingLinks: ExistingLink[];
  /** The input's `mentions`: spans of `source`, in the order given. `proseSpan` finds them in `text`. */
  mentions?: Span[];
  /** Its front matter says `crosslinker: false`, so it has no prose. */
  isOff?: boolean;
  /** What its user should be told of how it was read. */
  notice?: string;
}
