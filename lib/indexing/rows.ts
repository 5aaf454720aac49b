import { USAGES } from "../index/records.ts";

/* The rows from which records and spotters are made. A `language` is a place in the census's list of languages. */

/** What is known of a title, as bits. */
export const STANDING = {
  /** A link's target in a partial wiki. */
  linked: 1,
  /** Named by a title table or an interlanguage link. */
  listed: 2,
  /** In a dump. */
  page: 4,
  redirect: 8,
  hidden: 16,
  /** Only another script's spelling of the title that it redirects to. */
  variant: 32,
} as const;

/** One thing that a form may mean, as a title or one part's links say. */
export const MEANINGS = {
  name: "meanings",
  steps: ["gather"],
  columns: {
    key: "double",
    language: "byte",
    concept: "int",
    /** `ORIGIN` bits. */
    origins: "int",
    /** The links, and those of them that begin in lower case. */
    count: "int",
    lowerCount: "int",
    spelling: "int",
    qualifier: "int",
    form: "text",
  },
} as const;

const USAGE_COUNTS = Object.fromEntries(USAGES.map((name) => [name, "int"])) as Record<(typeof USAGES)[number], "int">;

/** How many of one part's articles use a form in each way. */
export const USAGE = {
  name: "usage",
  steps: ["gather"],
  columns: {
    key: "double",
    /** 1 if a training article needs the form's record. */
    isSampled: "byte",
    ...USAGE_COUNTS,
  },
} as const;

/** The sets of a concept. `training` has no members: it says that a training article needs the concept's record. */
export const FACT = { inLink: 0, outLink: 1, list: 2, parent: 3, training: 4 } as const;

/** A member of one of a concept's sets. */
export const FACTS = {
  name: "facts",
  steps: ["gather", "anchors"],
  columns: { concept: "int", fact: "byte", member: "int" },
} as const;

/** A concept's title in one language. */
export const NAMES = {
  name: "names",
  steps: ["gather", "mappings"],
  columns: {
    concept: "int",
    language: "byte",
    pageId: "double",
    standing: "byte",
    confidence: "double",
    title: "text",
  },
} as const;

/** Where a description comes from, best first. `page_props` also has those that an infobox writes. */
export const DESCRIBED_BY = { pageProps: 0, template: 1, wikidata: 2, firstSentence: 3 } as const;

/** A line that says what a concept is, in one language. `source` is one of `DESCRIBED_BY`. */
export const DESCRIPTIONS = {
  name: "descriptions",
  steps: ["gather"],
  columns: { concept: "int", language: "byte", source: "byte", text: "text" },
} as const;

/** How often a form of a concept's title is mentioned, and linked to the concept. `capitals` is its `capitalShare`. */
export const TITLE_USES = {
  name: "title-uses",
  steps: ["anchors"],
  columns: { concept: "int", language: "byte", key: "double", mentions: "int", links: "int", capitals: "double" },
} as const;

/** A slot of a language's spotter, for a form or a prefix of one. Each language is a partition. */
export const SPOTTER_ENTRIES = {
  name: "spotter-entries",
  steps: ["anchors"],
  columns: {
    language: "byte",
    key: "double",
    entry: "byte",
    /** 1 for a form that is seldom of use, and for its prefixes. */
    isMarginal: "byte",
  },
} as const;

export const RECORD_SHUFFLES = [MEANINGS, USAGE, FACTS, NAMES, DESCRIPTIONS, TITLE_USES, SPOTTER_ENTRIES] as const;
