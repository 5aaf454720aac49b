import type { Region, Span } from "../wiki/prose.ts";

/** A link to Wikipedia that the document already has. Without a language, it is to the document's own wiki. */
export interface ExistingLink extends Span {
  title: string;
  language?: string;
}

/** What the reader of a format finds. */
export interface Extraction {
  text: string;
  /** As in `Prose`. */
  stretches: number[];
  regions: Region[];
  existingLinks: ExistingLink[];
  id?: string;
  title?: string;
  /** As in `Document`. */
  leadName?: string;
  /** The language tag that the document declares. */
  declaredLanguage?: string;
  /** Spans of the source whose prose is closed. */
  closedSource?: Span[];
  /** As in `Document`. */
  isOff?: boolean;
  notice?: string;
}

export interface ReadOptions {
  /** A CSS selector for the parts of an HTML page that are its content. */
  select?: string;
  /** Leaves wrapped lines apart, so that plain text is its own prose, offset for offset. */
  keepsLines?: boolean;
}

/** As much of a link's target as is written. */
export interface WrittenTarget {
  language: string;
  title: string;
  url: string;
  /** The BCP 47 tag of the reader's variant of the language, such as `zh-TW`, and the title in its script. */
  variant?: { tag: string; title: string };
  /** A Chinese title in simplified and in traditional characters. */
  scripts?: { Hans: string; Hant: string };
  /** The address is not an article's, so the language and the title say nothing. */
  external?: boolean;
}

/** As much of a link as is written: a span of the source from `sourceSpan`, and where it leads. */
export interface WrittenLink extends Span {
  targets: readonly WrittenTarget[];
  /** Its own, beside those that every link gets. */
  attributes?: LinkContext["attributes"];
}

export interface LinkContext {
  /** The document's language. */
  language: string;
  /** For links in HTML. */
  attributes?: Readonly<Record<string, string>>;
  /** The output between the last link and this one. */
  before: string;
}

/** A span of the source, or of the prose, that becomes other text. */
export interface Edit extends Span {
  text: string;
}

/** A span that may become a link, in the prose and in the source. It crosses no markup. */
export interface Placement {
  source: string;
  text: string;
  inSource: Span;
  inText: Span;
}

/** A link to a web address that a document already has. The span is the address as written. */
export interface WebLink extends Span {
  address: string;
  /** Its visible text, as written. */
  label: string;
  /** An address of another length would damage what is around it. */
  hasFixedWidth?: boolean;
  /** The edits that make it lead elsewhere, in order. A tooltip follows the address if it names the old page. */
  leadTo(target: WrittenTarget, namesOldPage: (tooltip: string) => boolean): Edit[];
}

export interface Writer {
  mediaType: string;
  /** The label is already in this format. */
  link(label: string, target: WrittenTarget, context: LinkContext): string;
  /** The links that a document of this format has, in order, apart from those in code and comments. */
  webLinks(source: string): WebLink[];
  /** What makes plain text show as it was typed, in the order of the source. */
  escape(text: string): Iterable<Edit>;
  /** What goes before and after plain text. */
  frame?: readonly [opening: string, closing: string];
  /** What must change in a document of this format besides its links, in the order of the source. */
  corrections?(source: string): Iterable<Edit>;
}

/** How a format is recognised in a text that has no file name. */
export interface Signs {
  /** Whether a text is in this format, whatever else it holds. */
  settle?(text: string): boolean;
  /** A global pattern of marks that prose seldom has by chance. */
  marks?: RegExp;
  /** How one of its links begins. */
  link?: RegExp;
  /** Other formats may hold its marks, as they do HTML's. */
  isEmbedded?: boolean;
}

/** All that crosslinker knows of one format. `formats.ts` lists them. */
export interface Format {
  /** In lower case and without the dot. Output files take the first. */
  extensions: readonly string[];
  signs?: Signs;
  /** The lines of `source` end in LF or CRLF. */
  read(source: string, options: ReadOptions): Extraction;
  /** Whether a link around a span leaves the rest of the source meaning what it did. Without this, any does. */
  canLink?(placement: Placement): boolean;
  /** The encoding that a file names in its own first bytes. */
  declaredEncoding?(bytes: Uint8Array): string | undefined;
  /** The id that a document gives itself, which then stands in place of its file's name. */
  declaredId?(source: string): string | undefined;
  /** Another format whose name, given as the output format, also means this one. */
  dialectOf?: string;
  /** Absent for a format that cannot hold a link. */
  writer?: Writer;
}

/** The edits that rewrite each match of any of the patterns, which are read with the flags `m` and `u`. */
export function escaper(patterns: RegExp[], write: (mark: string) => string): Writer["escape"] {
  const marks = new RegExp(patterns.map((pattern) => pattern.source).join("|"), "gmu");
  return function* (text) {
    for (const { index, 0: mark } of text.matchAll(marks)) {
      yield { start: index, end: index + mark.length, text: write(mark) };
    }
  };
}

export function numericEntity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

/** For a printable ASCII character in an address. */
export function percentEncoded(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
