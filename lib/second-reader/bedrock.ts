import { Readable } from "node:stream";
import {
  BedrockRuntimeClient,
  type BedrockRuntimeClientConfig,
  BedrockRuntimeServiceException,
  ConverseCommand,
  type ConverseCommandOutput,
  type OutputConfig,
} from "@aws-sdk/client-bedrock-runtime";
import { httpFetch } from "../http/fetch.ts";
import { ANSWER_SCHEMA } from "./answer.ts";
import { DOES_NOT_FIT, type Model, ModelError, ModelUnavailableError, type Question, type Reply } from "./model.ts";
import { BEDROCK_PREFIX } from "./options.ts";

/** Bedrock counts this against the account's quota while a request runs. An answer to one part needs under half. */
const MOST_ANSWER_TOKENS = 4096;
const OUTPUT_CONFIG: OutputConfig = {
  textFormat: {
    type: "json_schema",
    structure: { jsonSchema: { name: "links", schema: JSON.stringify(ANSWER_SCHEMA) } },
  },
};
const REFUSES_SCHEMA = /output_?config|textFormat|structured output/i;
const MAY_PASS = /^(?:Throttling|ServiceUnavailable|ModelNotReady|ModelTimeout|InternalServer|ModelError)Exception$/;

interface SignedRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  headers: Record<string, string>;
  body: string;
}

/** The SDK's own handler knows no proxy, and speaks only HTTP/2. */
const requestHandler = {
  async handle(
    { method, protocol, hostname, port, path, headers, body }: SignedRequest,
    options?: { abortSignal?: AbortSignal },
  ) {
    const url = `${protocol}//${hostname}${port ? `:${port}` : ""}${path}`;
    const response = await httpFetch(url, { method, headers, body, signal: options?.abortSignal, redirect: "error" });
    const bytes = Readable.from([Buffer.from(await response.arrayBuffer())]);
    return { response: { statusCode: response.status, headers: Object.fromEntries(response.headers), body: bytes } };
  },
} as BedrockRuntimeClientConfig["requestHandler"];

function replyOf({ output, stopReason = "end_turn", usage }: ConverseCommandOutput): Reply {
  const isRefused = /guardrail|filtered|refusal/.test(stopReason);
  return {
    // Blocks of reasoning have no `text`.
    text: (output?.message?.content ?? []).map(({ text }) => text ?? "").join(""),
    end: isRefused ? "refused" : /max_tokens|context_window/.test(stopReason) ? "too long" : "complete",
    tokens: usage && { input: usage.inputTokens ?? 0, output: usage.outputTokens ?? 0 },
  };
}

/** A model on Amazon Bedrock, named `bedrock:ID`. Each question is one request, with no retries. */
export function bedrockModel(name: string): Model {
  const client = new BedrockRuntimeClient({ maxAttempts: 1, requestHandler });
  const modelId = name.slice(BEDROCK_PREFIX.length);
  let takesSchema = true;

  async function ask({ instructions, content }: Question, abortSignal?: AbortSignal): Promise<Reply> {
    const hasSchema = takesSchema;
    const command = new ConverseCommand({
      modelId,
      system: [{ text: instructions }],
      messages: [{ role: "user", content: [{ text: content }] }],
      inferenceConfig: { maxTokens: MOST_ANSWER_TOKENS },
      outputConfig: hasSchema ? OUTPUT_CONFIG : undefined,
    });
    try {
      return replyOf(await client.send(command, { abortSignal }));
    } catch (error) {
      const { name: kind, message } = error as Error;
      const isFromBedrock = error instanceof BedrockRuntimeServiceException;
      if (MAY_PASS.test(kind) || (isFromBedrock && error.$fault === "server") || error instanceof TypeError)
        throw error;
      const reason = message.replace(/[. ]+$/, "");
      if (kind !== "ValidationException" || /model (?:identifier|ID)|on-demand/i.test(message)) {
        throw new ModelUnavailableError(
          `Amazon Bedrock cannot be asked for ${modelId}: ${reason}. Check the model's id, AWS_REGION and your credentials.`,
        );
      }
      if (DOES_NOT_FIT.test(message)) return { text: "", end: "too long", tokens: { input: 0, output: 0 } };
      if (!hasSchema || !REFUSES_SCHEMA.test(message)) throw new ModelError(`Amazon Bedrock answered: ${reason}.`);
      // The instructions give the form of the answer too, so the next attempt can do without the schema.
      takesSchema = false;
      throw new Error(reason);
    }
  }

  return { name, ask };
}
