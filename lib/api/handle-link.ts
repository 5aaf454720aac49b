import * as z from "zod";
import type { DocumentInput } from "../documents/document.ts";
import { InputError, LimitError, UsageError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import { confirmGlossary } from "../link/confirm-glossary.ts";
import type { LinkOptions } from "../link/options.ts";
import { checkOptions, linkDocument } from "../link/pipeline.ts";
import type { ShownResult } from "../link/result.ts";
import { resultWithOutput } from "../output/render.ts";
import { validate } from "../validate.ts";
import { MAX_BATCH_DOCUMENTS, USE_JOBS } from "./limits.ts";
import { problemOf } from "./reply.ts";
import { batchRequestSchema, documentSchema, givenMentionsRequestSchema, linkRequestSchema } from "./requests.ts";
import type { BatchResponse } from "./responses.ts";

/** Documents are validated one by one, so that a bad one does not fail the others. */
const batchEnvelopeSchema = batchRequestSchema.extend({ documents: z.array(z.unknown()) });

/** `POST /link`. Pass what it throws to `problemReply`. */
export async function handleLink(index: Index, body: unknown): Promise<ShownResult | BatchResponse> {
  const { documents, mentions } = Object(body);
  if (documents !== undefined) return linkBatch(index, body);
  if (Array.isArray(mentions)) {
    const { id, text, mentions, ...options } = validate(givenMentionsRequestSchema, body);
    const input = { id, text, mentions };
    return linkOne(index, input, { ...options, mentions: "given" });
  }
  const { id, text, ...options } = validate(linkRequestSchema, body);
  return linkOne(index, { id, text }, options);
}

async function linkOne(index: Index, input: DocumentInput, options: LinkOptions): Promise<ShownResult> {
  return resultWithOutput(await linkDocument(index, input, options), options);
}

async function linkBatch(index: Index, body: unknown): Promise<BatchResponse> {
  const { documents, ...options } = validate(batchEnvelopeSchema, body);
  if (documents.length > MAX_BATCH_DOCUMENTS) {
    throw new LimitError(
      `A batch holds at most ${MAX_BATCH_DOCUMENTS} documents, not ${documents.length}. ${USE_JOBS}`,
    );
  }
  checkOptions(index, options);
  await confirmGlossary(index, options);
  const linkOrExplain = async (document: unknown, position: number): Promise<BatchResponse["results"][number]> => {
    const id = documentSchema.pick({ id: true }).safeParse(document).data?.id ?? String(position + 1);
    try {
      return await linkOne(index, { ...validate(documentSchema, document), id }, options);
    } catch (error) {
      if (error instanceof InputError || error instanceof UsageError) return { id, error: problemOf(error) };
      throw error;
    }
  };
  // All at once, so that the documents wait for their records together.
  return { results: await Promise.all(documents.map(linkOrExplain)) };
}
