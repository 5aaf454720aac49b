import * as z from "zod";
import { UsageError } from "../errors.ts";
import { validate } from "../validate.ts";

export const BEDROCK_PREFIX = "bedrock:";
export const KEY_VARIABLE = "CROSSLINKER_MODEL_KEY";
export const DEFAULT_PARALLEL = 4;

function isBaseUrl(address: string): boolean {
  const url = URL.parse(address);
  return /^https?:$/.test(url?.protocol ?? "") && !url?.username && !url?.password;
}

/**
 * These name a host and spend money, so they belong to whoever starts the process. They are kept apart from the
 * options of linking, which a request or an upload may give.
 */
export const modelOptionsSchema = z.strictObject({
  model: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe(`A language model that checks and adds links: its name at --model-url, or ${BEDROCK_PREFIX}ID`),
  modelUrl: z
    .string()
    .refine(isBaseUrl, `must be an http or https address with no password in it. Put the key in ${KEY_VARIABLE}.`)
    .optional()
    .describe(`An OpenAI-compatible server, up to /chat/completions. Its key is read from ${KEY_VARIABLE}`),
  parallel: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe(`How many requests the model is sent at once (default: ${DEFAULT_PARALLEL})`),
  maxRequests: z.int().min(0).optional().describe("The most requests to send the model, repeated ones included"),
});

export type ModelOptions = z.output<typeof modelOptionsSchema>;
export type ModelSettings = ModelOptions & { model: string };

/** Parts a user's options into the model's, validated, and the rest. `spell` is as for `validate`. */
export function takeModelOptions<Given extends object>(
  given: Given,
  spell?: (field: string) => string,
): [ModelOptions, rest: Omit<Given, keyof ModelOptions>] {
  const { model, modelUrl, parallel, maxRequests, ...rest } = (given ?? {}) as Given & ModelOptions;
  const named = Object.entries({ model, modelUrl, parallel, maxRequests }).filter(([, value]) => value !== undefined);
  return [named.length === 0 ? {} : validate(modelOptionsSchema, Object.fromEntries(named), spell), rest];
}

/** Undefined unless a model is named. */
export function modelSettingsOf({ model, ...rest }: ModelOptions): ModelSettings | undefined {
  return model === undefined ? undefined : { model, ...rest };
}

/** There is no default host, so that a document goes nowhere that its owner did not name. */
export function checkHost({ model, modelUrl }: ModelSettings): void {
  if (model.startsWith(BEDROCK_PREFIX) === (modelUrl === undefined)) return;
  throw new UsageError(
    modelUrl === undefined
      ? `Say where "${model}" is, as in --model-url http://127.0.0.1:11434/v1. For Amazon Bedrock, give --model ${BEDROCK_PREFIX}ID.`
      : `A model on Amazon Bedrock takes no --model-url. It is found by AWS_REGION.`,
  );
}

export function checkModelOptions({ approvedOnly }: { approvedOnly: boolean }): void {
  if (!approvedOnly) return;
  throw new UsageError(
    "--approved-only publishes only what a person approved, so a model would change nothing. Give one of the two.",
  );
}
