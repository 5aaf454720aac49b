import * as z from "zod";
import { INPUT_FORMATS } from "../documents/document.ts";
import { validate } from "../validate.ts";

export const METHOD_NAMES = ["default", "hits-01", "hits-02", "hits-03", "iii", "max-match", "prior"] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

const OUTPUT_FORMATS = ["table", "json", "html", "markdown", "wikitext", "ntcir"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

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

/** The one options schema: flags, the config file, the API and `options.json` all end here. */
export const linkOptionsSchema = z.strictObject({
  to: languageListSchema.describe("The readers' languages, in order of preference"),
  from: language.optional().describe("The document's language; detected when absent"),
  method: z.enum(METHOD_NAMES).default("default").describe("The linking method"),
  minScore: z.number().min(0).max(1).optional().describe("The lowest score to link; 0 gives the full ranking"),
  maxLinks: z.int().min(0).optional().describe("The most links in a document"),
  maxDensity: z.number().positive().optional().describe("The most links for each 100 words"),
  minConfidence: z.number().min(0).max(1).default(0.9).describe("The lowest confidence of an inferred target"),
  dates: z.boolean().default(false).describe("Link dates and years too"),
  repeatPerSection: z.boolean().default(false).describe("Link a concept again in each section"),
  title: z.string().optional().describe("The Wikipedia title of the subject, as context for documents without one"),
  neverLink: z.array(z.string()).default([]).describe("Phrases, titles and Category:names that are never linked"),
  glossary: z.record(z.string(), z.string()).default({}).describe("Phrases, each with the title it always links to"),
  explain: z.boolean().default(false).describe("Say why each link was made and each other phrase was not"),
  inputFormat: z.enum(INPUT_FORMATS).optional().describe("How to read the document"),
  format: z.enum(OUTPUT_FORMATS).optional().describe("How to write the result"),
});

/** Options as a user gives them. */
export type LinkOptionsInput = z.input<typeof linkOptionsSchema>;
/** Options after validation, with defaults filled in. */
export type LinkOptions = z.output<typeof linkOptionsSchema>;

/** Validates options and fills in the defaults. `spell` is as for `validate`. */
export function parseLinkOptions(value: unknown, spell?: (field: string) => string): LinkOptions {
  return validate(linkOptionsSchema, value, spell);
}

/** Validates one layer of options, such as a config file. Nothing is required, and nothing is filled in. */
export function parsePartialLinkOptions(value: unknown): Partial<LinkOptions> {
  const parsed = validate(linkOptionsSchema.partial(), value);
  return Object.fromEntries(Object.entries(parsed).filter(([name]) => Object.hasOwn(value as object, name)));
}
