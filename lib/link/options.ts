import * as z from "zod";
import { decisionSchema } from "../decisions/decision.ts";
import { isEncoding } from "../documents/decode.ts";
import { DOCUMENT_FORMATS, INPUT_FORMATS } from "../documents/formats.ts";
import { validate } from "../validate.ts";

export const METHOD_NAMES = ["default", "hits-01", "hits-02", "hits-03", "iii", "max-match", "prior"] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

const OUTPUT_FORMATS = ["table", "json", ...DOCUMENT_FORMATS, "ntcir"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export const STYLE_NAMES = ["reader", "editor"] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

export const OFFSET_UNITS = ["utf-16", "code-points", "utf-8"] as const;
export type OffsetUnit = (typeof OFFSET_UNITS)[number];

const language = z.string().trim().toLowerCase().min(1);

/** `["zh", "ja"]`, or `"zh,ja"` as on the command line and in an upload's key. */
export const languageListSchema = z
  .union([z.string(), z.array(z.string())])
  .transform((list) => [
    ...new Set(
      [list]
        .flat()
        .join()
        .toLowerCase()
        .match(/[^,\s]+/g),
    ),
  ])
  .pipe(z.array(z.string()).min(1));

const encodingSchema = z
  .string()
  .refine(isEncoding, "must name an encoding, such as shift_jis, gbk, euc-kr or windows-1252.");

const ATTRIBUTE = /^\s*(?!href\s*=)([a-z][\w:.-]*)\s*=(.*)$/is;

/** A later value replaces an earlier one, except that `class` and `rel` are lists of words, which add up. */
function mergeAttributes(attributes: [name: string, value: string][]): Record<string, string> {
  const merged = new Map<string, string>();
  for (const [name, value] of attributes) {
    const isList = name === "class" || name === "rel";
    merged.set(name, isList ? [...new Set(`${merged.get(name) ?? ""} ${value}`.match(/\S+/g))].join(" ") : value);
  }
  return Object.fromEntries(merged);
}

/** `{"class": "wiki"}`, or `"class=wiki"` as on the command line, or a list of such strings. */
const attributesSchema = z
  .union([z.record(z.string(), z.string()), z.array(z.string()), z.string()])
  .transform((given) =>
    typeof given === "string" || Array.isArray(given)
      ? [given].flat()
      : Object.entries(given).map((pair) => pair.join("=")),
  )
  .refine((pairs) => pairs.every((pair) => ATTRIBUTE.test(pair)), "must be NAME=VALUE, as in class=wiki, and not href.")
  .transform((pairs) =>
    mergeAttributes(pairs.map((pair) => [pair.replace(ATTRIBUTE, "$1").toLowerCase(), pair.replace(ATTRIBUTE, "$2")])),
  );

/** The one options schema: flags, the config file, the API and `options.json` all end here. */
export const linkOptionsSchema = z.strictObject({
  to: languageListSchema.describe("The readers' languages, in order of preference"),
  from: language.optional().describe("The document's language; detected when absent"),
  method: z.enum(METHOD_NAMES).default("default").describe("The linking method"),
  style: z
    .enum(STYLE_NAMES)
    .optional()
    .describe("Link what a reader would look up, or what Wikipedia's editors would link, as wikitext does by default"),
  mentions: z
    .enum(["first", "all", "given"])
    .default("first")
    .describe(
      "Link a concept once, give every mention with its meaning, or give only the mentions that a document lists",
    ),
  minScore: z.number().min(0).max(1).optional().describe("The lowest score to link; 0 gives the full ranking"),
  maxLinks: z.int().min(0).optional().describe("The most links in a document"),
  maxDensity: z.number().positive().optional().describe("The most links for each 100 words"),
  minConfidence: z.number().min(0).max(1).default(0.9).describe("The lowest confidence of an inferred target"),
  dates: z.boolean().default(false).describe("Link dates and years too"),
  repeatPerSection: z.boolean().default(false).describe("Link a concept again in each section"),
  skipFamiliar: z
    .boolean()
    .default(false)
    .describe("Leave out what every reader knows, such as big countries, unless the document is about it"),
  title: z.string().optional().describe("The Wikipedia title of the subject, as context for documents without one"),
  neverLink: z.array(z.string()).default([]).describe("Phrases, titles and Category:names that are never linked"),
  glossary: z.record(z.string(), z.string()).default({}).describe("Phrases, each with the title it always links to"),
  decisions: z.array(decisionSchema).optional().describe("What a review approved, rejected, switched and added"),
  approvedOnly: z.boolean().default(false).describe("Make only the links that the decisions approve"),
  explain: z.boolean().default(false).describe("Say why each link was made and each other phrase was not"),
  descriptions: z.boolean().default(false).describe("Give each concept a line that says what it is"),
  inputFormat: z.enum(INPUT_FORMATS).optional().describe("How to read the document"),
  encoding: encodingSchema
    .optional()
    .describe("The encoding of documents that are not UTF-8 and do not say so themselves"),
  listEncoding: encodingSchema
    .optional()
    .describe("The encoding of never-link and glossary files that are not Unicode"),
  select: z.string().trim().min(1).optional().describe("A CSS selector for the parts of an HTML page to link"),
  format: z.enum(OUTPUT_FORMATS).optional().describe("How to write the result"),
  linkAttribute: attributesSchema.optional().describe("Attributes for each HTML link, such as class=wiki"),
  targets: z
    .enum(["first", "all"])
    .default("first")
    .describe("Publish each link's first target, or all of them for the script crosslinker/page"),
  offsets: z.enum(OFFSET_UNITS).default("utf-16").describe("What `start` and `end` count"),
});

/** Options as a user gives them. */
export type LinkOptionsInput = z.input<typeof linkOptionsSchema>;
/** Options after validation, with defaults filled in. */
export type LinkOptions = z.output<typeof linkOptionsSchema> & {
  /** Set by a host whose second reader asks Wikipedia, so that the readers' languages need not be the index's. */
  asksWikipedia?: boolean;
};

/** Validates options and fills in the defaults. `spell` is as for `validate`. */
export function parseLinkOptions(value: unknown, spell?: (field: string) => string): LinkOptions {
  return validate(linkOptionsSchema, value, spell);
}

/** Validates one layer of options, such as a config file. Nothing is required, and nothing is filled in. */
export function parsePartialLinkOptions(value: unknown, spell?: (field: string) => string): Partial<LinkOptions> {
  const parsed = validate(linkOptionsSchema.partial(), value, spell);
  return Object.fromEntries(Object.entries(parsed).filter(([name]) => Object.hasOwn(value as object, name)));
}

/**
 * Lays each set of options over those before it, as flags lie over a config file. A later value wins, but never-link
 * lists, glossaries, decisions and link attributes add up. The layers come from `parsePartialLinkOptions`.
 */
export function layerOptions(...layers: Partial<LinkOptions>[]): Partial<LinkOptions> {
  const layered: Partial<LinkOptions> = Object.fromEntries(
    layers.flatMap((layer) => Object.entries(layer).filter(([, value]) => value !== undefined)),
  );
  if (layered.neverLink) layered.neverLink = [...new Set(layers.flatMap(({ neverLink }) => neverLink ?? []))];
  if (layered.glossary)
    layered.glossary = Object.fromEntries(layers.flatMap(({ glossary }) => Object.entries(glossary ?? {})));
  if (layered.decisions) layered.decisions = layers.flatMap(({ decisions }) => decisions ?? []);
  if (layered.linkAttribute) {
    layered.linkAttribute = mergeAttributes(layers.flatMap(({ linkAttribute }) => Object.entries(linkAttribute ?? {})));
  }
  return layered;
}
