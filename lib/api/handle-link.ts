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
import { asksForModel, linkerWithModel, type ModelChoice, type OfferedSecondReader } from "./model.ts";
import { problemOf } from "./reply.ts";
import { batchRequestSchema, documentSchema, givenMentionsRequestSchema, linkRequestSchema } from "./requests.ts";
import type { BatchResponse } from "./responses.ts";

type RequestOptions = LinkOptions & { model?: ModelChoice };

/** Documents are validated one by one, so that a bad one does not fail the others. */
const batchEnvelopeSchema = batchRequestSchema.extend({ documents: z.array(z.unknown()) });

/** `POST /link`. Pass what it throws to `problemReply`. `secondReader` reads only the requests that ask for a model. */
export async function handleLink(
  index: Index,
  body: unknown,
  secondReader?: OfferedSecondReader,
): Promise<ShownResult | BatchResponse> {
  if (Object(body).documents !== undefined) return linkBatch(index, body, secondReader);
  const [input, options] = singleDocument(body);
  return (await linkerFor(index, [input], options, secondReader))(input);
}

function singleDocument(body: unknown): [DocumentInput, RequestOptions] {
  if (Array.isArray(Object(body).mentions)) {
    const { id, text, mentions, ...options } = validate(givenMentionsRequestSchema, body);
    return [
      { id, text, mentions },
      { ...options, mentions: "given" },
    ];
  }
  const { id, text, ...options } = validate(linkRequestSchema, body);
  return [{ id, text }, options];
}

/** The way in which each of a request's documents is linked. */
async function linkerFor(
  index: Index,
  inputs: DocumentInput[],
  { model, ...options }: RequestOptions,
  secondReader: OfferedSecondReader | undefined,
): Promise<(input: DocumentInput) => Promise<ShownResult>> {
  const link =
    asksForModel(model, secondReader?.model.name, options) && secondReader
      ? await linkerWithModel(index, inputs, options, secondReader)
      : (input: DocumentInput) => linkDocument(index, input, options);
  return async (input) => resultWithOutput(await link(input), options);
}

async function linkBatch(
  index: Index,
  body: unknown,
  secondReader: OfferedSecondReader | undefined,
): Promise<BatchResponse> {
  const { documents, ...options } = validate(batchEnvelopeSchema, body);
  if (documents.length > MAX_BATCH_DOCUMENTS) {
    throw new LimitError(
      `A batch holds at most ${MAX_BATCH_DOCUMENTS} documents, not ${documents.length}. ${USE_JOBS}`,
    );
  }
  checkOptions(index, options);
  await confirmGlossary(index, options);
  const valid = documents.flatMap((document) => documentSchema.safeParse(document).data ?? []);
  const link = await linkerFor(index, valid, options, secondReader);
  const linkOrExplain = async (document: unknown, position: number): Promise<BatchResponse["results"][number]> => {
    const id = documentSchema.pick({ id: true }).safeParse(document).data?.id ?? String(position + 1);
    try {
      return await link({ ...validate(documentSchema, document), id });
    } catch (error) {
      if (error instanceof InputError || error instanceof UsageError) return { id, error: problemOf(error) };
      throw error;
    }
  };
  // All at once, so that the documents wait for their records together.
  const results = documents.map(linkOrExplain);
  // A failure waits for the rest, so that no request to a model outlives the answer.
  await Promise.allSettled(results);
  return { results: await Promise.all(results) };
}
