import * as z from "zod";
import type { Index } from "../index/index.ts";
import { indexSource } from "../translate/index-source.ts";
import { translateOptionsSchema } from "../translate/options.ts";
import { LINK_STATUSES, type Translation } from "../translate/result.ts";
import { translateDocument } from "../translate/translate.ts";
import { validate } from "../validate.ts";
import { documentSchema } from "./requests.ts";
import { readingSchema } from "./responses.ts";

export const translateRequestSchema = translateOptionsSchema.extend(
  documentSchema.pick({ id: true, text: true }).shape,
);

const target = readingSchema.shape.targets.element;

export const translationSchema = z.strictObject({
  id: z.string(),
  from: z.string(),
  to: z.string(),
  indexVersion: z.string(),
  output: z.string().describe("The document, with nothing changed but its links"),
  links: z
    .array(
      z.strictObject({
        start: z.number().describe("In the input as given: a whole wiki link, or a web link's address"),
        end: z.number().describe("Exclusive"),
        line: z.number(),
        title: z.string().describe("The page that the link names"),
        section: z.string().optional().describe("The section that it names, which is not carried over"),
        status: z.enum(LINK_STATUSES),
        target: target.optional().describe("Where a translated link now leads"),
        guess: target.optional().describe("For an unsure or a skipped link, the likeliest article"),
        note: z.string().optional().describe("What a translator must see to"),
      }),
    )
    .describe("In reading order"),
  notices: z.array(z.string()).optional().describe("What else in the document will not work on the target wiki"),
}) satisfies z.ZodType<Translation>;

/** `POST /translate`. Pass what it throws to `problemReply`. */
export async function handleTranslate(index: Index, body: unknown): Promise<Translation> {
  const { id, text, ...options } = validate(translateRequestSchema, body);
  return translateDocument(indexSource(index), { id, text }, options);
}
