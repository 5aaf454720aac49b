/*
 * What the input files say. A `key` or `target` is a title's key. A `page` is a title's key or an alias of one, since SQL
 * tables name a page by its id. A `language` is a place in the layout's list of languages.
 */

/** Only a title that has such a row can be a concept. `standing` has `STANDING` bits, and `kind` is a `CONCEPT_KIND`. */
const TITLES = {
  name: "titles",
  steps: ["read"],
  isRanged: true,
  columns: { key: "double", language: "byte", standing: "byte", kind: "byte" },
} as const;

const ALIASES = {
  name: "aliases",
  steps: ["read"],
  isRanged: true,
  columns: { alias: "double", key: "double" },
} as const;

/** How many articles link a title, and how often it was viewed. */
const POPULARITY = {
  name: "popularity",
  steps: ["read"],
  isRanged: true,
  columns: { key: "double", inLinks: "int", views: "int" },
} as const;

/** A spelling of a title in a language that has two scripts. */
const VARIANTS = {
  name: "variants",
  steps: ["read"],
  columns: {
    /** The key that all spellings of the title share. */
    variant: "double",
    key: "double",
    /** A bit for each source that names this very spelling: see `joinVariants`. */
    witnesses: "int",
  },
} as const;

/** An entry of the spotter that counts mentions, for a form or a prefix of one. */
const FORMS = { name: "forms", steps: ["read"], columns: { key: "double", language: "byte", entry: "byte" } } as const;

/** Many parts say these of the same key, so they are partitioned, and `tally` sums them up. */
export const REPEATED = {
  titles: TITLES,
  aliases: ALIASES,
  popularity: POPULARITY,
  variants: VARIANTS,
  forms: FORMS,
} as const;

/** These have one partition, which `concepts` or `sizes` reads whole. */
export const RELATIONS = {
  /** Adds to a title's standing and kind. */
  properties: { name: "properties", steps: ["read"], columns: { page: "double", standing: "byte", kind: "byte" } },
  redirects: { name: "redirects", steps: ["read"], columns: { page: "double", target: "double" } },
  /** The pages of one group are one concept. A group below 2^32 is the number of a Wikidata item. */
  groups: { name: "groups", steps: ["read"], columns: { page: "double", group: "double" } },
  interlanguage: {
    name: "interlanguage",
    steps: ["read"],
    columns: { page: "double", target: "double", isSection: "byte" },
  },
  /** The parent is a category or a portal. `isRepeat` is 1 where a `categorylinks` table says the same. */
  memberships: {
    name: "memberships",
    steps: ["read"],
    isReadByWriter: true,
    columns: { page: "double", parent: "double", isRepeat: "byte" },
  },
  /** An article that has text, and the number of links in its prose. */
  texts: { name: "texts", steps: ["read"], columns: { page: "double", characters: "int", links: "int" } },
} as const;

/** A row's page views are cut off here. */
export const MOST_VIEWS = 2 ** 31 - 1;
