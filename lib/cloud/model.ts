import { DailyLimitError } from "../api/reply.ts";
import { bedrockModel } from "../second-reader/bedrock.ts";
import type { Model } from "../second-reader/model.ts";
import { type ModelSetting, setting } from "./layout.ts";
import { controlItems } from "./resources.ts";
import { count } from "./telemetry.ts";

/** By day, the requests that all of the stack's functions have sent to the model. */
const requestCounts = controlItems("model");

/** Whether Bedrock turned a request away unread, and so unbilled, because it or the account's quota is busy. */
export function isThrottled(error: unknown): boolean {
  return error instanceof Error && /^(?:Throttling|ServiceUnavailable|ModelNotReady)Exception$/.test(error.name);
}

let client: Model | undefined;

/** The stack's model. Each question is one request, which is counted against the daily limit before it is sent. */
export function stackModel(): Model {
  const { name, requestsPerDay }: ModelSetting = JSON.parse(setting("MODEL"));
  client ??= bedrockModel(name);
  const bedrock = client;
  return {
    name,
    async ask(question, signal) {
      const day = new Date(Date.now()).toISOString().slice(0, 10);
      if (!(await requestCounts.add(day, 1, requestsPerDay))) {
        throw new DailyLimitError(
          `The stack has sent its model the ${requestsPerDay.toLocaleString("en")} requests that it may on ${day}. ` +
            'Send this again after midnight UTC, or raise "modelRequestsPerDay".',
        );
      }
      try {
        const reply = await bedrock.ask(question, signal);
        count("ModelRequests", 1);
        return reply;
      } catch (error) {
        // Otherwise waiting out a throttle would use up the day's requests.
        if (isThrottled(error)) await requestCounts.add(day, -1);
        throw error;
      }
    },
  };
}
