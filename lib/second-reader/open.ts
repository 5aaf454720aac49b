import pLimit from "p-limit";
import type { Requester } from "../http/request.ts";
import { withRetries } from "../http/retry.ts";
import {
  addTokens,
  type Model,
  ModelError,
  ModelUnavailableError,
  type Question,
  type Reply,
  type Tokens,
  tokensUsed,
} from "./model.ts";
import { BEDROCK_PREFIX, checkHost, DEFAULT_PARALLEL, type ModelSettings } from "./options.ts";

/** With the waits doubling, this outlasts a limit that is counted by the minute. */
const RETRIES = 7;
const FIRST_WAIT_MS = 500;

/** A model that counts what it is sent. */
export interface CountedModel extends Model {
  /** Every request so far, those that failed or were repeated included. */
  readonly requests: number;
  readonly tokens: Tokens;
  /** Whether any tokens had to be estimated, because the server did not count them. */
  readonly isEstimate: boolean;
}

/** Sends a few requests at a time, waits while the server is busy, and stops at `maxRequests`. */
export function paced(
  model: Model,
  { parallel = DEFAULT_PARALLEL, maxRequests = Number.POSITIVE_INFINITY }: Omit<ModelSettings, "model">,
  { onWait, firstWaitMs = FIRST_WAIT_MS }: Pick<Requester, "onWait"> & { firstWaitMs?: number } = {},
): CountedModel {
  const limit = pLimit(parallel);
  const giveUp = (reason: string, when: string): Error =>
    // A server that keeps failing on one question may answer the next, so that must not stop every run at the same place.
    new (reason.startsWith("HTTP 500") ? ModelError : ModelUnavailableError)(
      `The model does not answer: ${reason}. Try again ${when}.`,
    );
  async function attempt(question: Question, signal?: AbortSignal): Promise<Reply> {
    if (counted.requests >= maxRequests) {
      throw new ModelUnavailableError(`The limit of ${maxRequests} requests to the model is reached.`);
    }
    counted.requests++;
    const reply = await model.ask(question, signal);
    addTokens(counted.tokens, tokensUsed(question, reply));
    counted.isEstimate ||= !reply.tokens;
    return reply;
  }
  let lastFault: ModelUnavailableError | undefined;
  function ask(question: Question, signal?: AbortSignal): Promise<Reply> {
    const faultBefore = lastFault;
    // A request keeps its turn while it waits, so that a busy server is not sent others meanwhile.
    return limit(async () => {
      // What made one request give up holds for those that queued behind it.
      if (lastFault !== faultBefore) throw lastFault;
      const plan = { retries: RETRIES, firstWaitMs, giveUp };
      return withRetries(plan, { onWait, signal }, () => attempt(question, signal)).catch((error) => {
        if (error instanceof ModelUnavailableError) lastFault = error;
        throw error;
      });
    });
  }
  const counted = { name: model.name, requests: 0, tokens: { input: 0, output: 0 }, isEstimate: false, ask };
  return counted;
}

/** The model that a user's settings name. Nothing is sent until it is asked. */
export async function openModel(settings: ModelSettings, onWait?: Requester["onWait"]): Promise<CountedModel> {
  checkHost(settings);
  const { model: name, modelUrl = "" } = settings;
  const model = name.startsWith(BEDROCK_PREFIX)
    ? (await import("./bedrock.ts")).bedrockModel(name)
    : (await import("./openai.ts")).openAiModel(name, modelUrl);
  return paced(model, settings, { onWait });
}
