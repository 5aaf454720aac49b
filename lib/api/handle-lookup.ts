import * as z from "zod";
import type { Index } from "../index/index.ts";
import { type Lookup, lookup } from "../index/lookup.ts";
import { CONCEPT_KINDS } from "../index/records.ts";
import { indexLanguage } from "../link/languages.ts";
import { validate } from "../validate.ts";

export const lookupRequestSchema = z.strictObject({
  phrase: z.string().trim().min(1).max(500).describe("A name, a term or a title"),
  language: z.string().trim().toLowerCase().min(1).describe("The phrase's language, such as en"),
});

const candidateSchema = z.strictObject({
  title: z.string().describe("In the phrase's language where it has one there"),
  description: z.string().optional().describe("A line that tells it from its namesakes, where the index has one"),
  kind: z.enum(CONCEPT_KINDS),
  wikidata: z.string().optional(),
  count: z.number().describe("The links from the phrase to it"),
  prior: z.number().describe("The probability that the phrase has this meaning, whatever the context"),
  origins: z.array(z.string()).describe("How the index knows that the phrase may mean it"),
  names: z
    .array(z.strictObject({ language: z.string(), title: z.string(), pageId: z.number(), confidence: z.number() }))
    .describe("Its title in each language. `pageId` is 0 where unknown"),
  inLinks: z.number(),
  outLinks: z.number(),
  lists: z.number().describe("The lists that link to it"),
  views: z.number().describe("0 unless the index was built with page views"),
  categories: z.array(z.string()),
  extendedCategories: z.number().describe("How many categories it has with those three levels up"),
  portals: z.array(z.string()),
});

export const lookupSchema = z.strictObject({
  language: z.string(),
  form: z.string().describe("The phrase as the index spells it"),
  mentions: z.number().describe("The articles that mention the phrase"),
  links: z.number().describe("The articles that link it"),
  keyphraseness: z.number().describe("About the share of those mentions that are links"),
  candidates: z.array(candidateSchema).describe("Its meanings. An unknown phrase has none"),
}) satisfies z.ZodType<Lookup>;

/** `GET /lookup`. Pass what it throws to `problemReply`. */
export async function handleLookup(index: Index, query: URLSearchParams): Promise<Lookup> {
  const { phrase, language } = validate(lookupRequestSchema, Object.fromEntries(query));
  return lookup(index, indexLanguage(index.manifest, language), phrase);
}
