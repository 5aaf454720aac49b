import * as z from "zod";
import { INPUT_FORMATS } from "../documents/formats.ts";
import { mentionsSchema, spansSchema } from "../documents/given-mentions.ts";
import { LimitError, UsageError } from "../errors.ts";
import { linkOptionsSchema } from "../link/options.ts";
import { MAX_BATCH_DOCUMENTS, MAX_BODY_BYTES, USE_JOBS } from "./limits.ts";
import { modelChoiceSchema } from "./model.ts";

const id = z.union([z.string(), z.number()]).transform(String).optional().describe("Copied to the result");
const text = z.string().describe("The document");

const SPANS = "The mentions to disambiguate, counted as `offsets` says. No others are added";

export const documentSchema = z.object({
  id,
  text,
  title: z.string().optional().describe("The Wikipedia title of the document's subject"),
  language: linkOptionsSchema.shape.from.describe("Overrides `from`"),
  format: z.enum(INPUT_FORMATS).optional().describe("Overrides `inputFormat`"),
  mentions: mentionsSchema.describe(
    `${SPANS}. An empty list or other data is passed over, unless the option is \`given\``,
  ),
});

const requestOptionsSchema = linkOptionsSchema.extend({ model: modelChoiceSchema });

export const linkRequestSchema = requestOptionsSchema.extend({ id, text });

/** A single document and its options share one object, where `mentions` may be the document's or the option. */
export const givenMentionsRequestSchema = linkRequestSchema.extend({ mentions: spansSchema.describe(SPANS) });

export const batchRequestSchema = requestOptionsSchema.extend({
  documents: z.array(documentSchema).max(MAX_BATCH_DOCUMENTS),
});

export const jobRequestSchema = requestOptionsSchema.extend({
  // The name becomes the last part of an S3 key, whose 1,024 bytes must also hold a prefix.
  name: z
    .string()
    .max(200)
    .regex(/^(?!\.+$|options\.json$)[^/\\\p{Cc}\p{Cs}]+$/u, 'must be a file name, with no folder, such as "news.html".')
    .describe("The file's name. Its extension gives the input format, and `.jsonl` holds one document a line"),
});

export const jobIdSchema = z.uuid();

export function bodyTooLarge(limit: number): LimitError {
  return new LimitError(`The request body is over the limit of ${limit.toLocaleString("en")} bytes. ${USE_JOBS}`);
}

/** A request's JSON. Pass the result to `handleLink`, or to `validate` with `jobRequestSchema`. */
export function parseBody(bytes: Uint8Array, limit: number = MAX_BODY_BYTES): unknown {
  if (bytes.length > limit) throw bodyTooLarge(limit);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new UsageError(`The request body must be JSON in UTF-8: ${(error as Error).message}.`);
  }
}
