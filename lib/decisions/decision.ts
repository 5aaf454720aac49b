import * as z from "zod";
import { type Decision, EVERYWHERE, type Quote, type Receipt, VERDICTS, type Verdict } from "./change.ts";

export type { Decision, Quote, Verdict };

const words = z.string().trim().min(1);

export const decisionSchema = z
  .strictObject({
    document: words.describe(`The document's id, or "${EVERYWHERE}" for a decision that holds in every document`),
    phrase: words.describe("The link's text, without markup"),
    verdict: z.enum(VERDICTS),
    title: words.describe("The concept's title in any of the index's languages, or the address of its article"),
    wikidata: z
      .string()
      .regex(/^Q\d+$/, 'must be a Wikidata id, such as "Q17".')
      .optional(),
    articles: z
      .record(z.string().regex(/^[a-z]{2,3}(-[a-z]+)*$/, "must be a wiki's language code."), words)
      .optional()
      .describe("The concept's title in each language, as Wikipedia gave them"),
    model: words.optional().describe("The language model that decided; absent where a person did"),
    before: z.string().optional().describe("The prose before the phrase, by which the decision finds its sentence"),
    after: z.string().optional().describe("The prose after the phrase"),
    repeat: z
      .tuple([z.int().min(1), z.int().min(2)])
      .refine(([turn, count]) => turn <= count, "must be a sentence's turn and the count of equal ones, as in [1, 2].")
      .optional()
      .describe("Which of how many equal sentences it was"),
    lookalike: z.number().min(0).max(1).optional().describe("How much another sentence was like this one"),
    note: z.string().optional().describe("For people; never read"),
  })
  .refine(({ document, verdict }) => document !== EVERYWHERE || verdict === "rejected" || verdict === "approved", {
    path: ["verdict"],
    error: `must be "rejected" or "approved" where the document is "${EVERYWHERE}".`,
  })
  .refine(({ document, model }) => document !== EVERYWHERE || !model, {
    path: ["model"],
    error: `cannot be given where the document is "${EVERYWHERE}": only a person decides for every document.`,
  }) satisfies z.ZodType<Decision>;

export const receiptSchema = z.strictObject({
  document: words,
  model: words,
  read: z.string(),
}) satisfies z.ZodType<Receipt>;
