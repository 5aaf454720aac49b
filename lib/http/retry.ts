import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { CrosslinkerError } from "../errors.ts";
import { reasonOfFailure } from "./fetch.ts";
import { BusyError, type Requester } from "./request.ts";

/** Within a Lambda's 15 minutes, so that it fails with a reason and not by its time limit. */
const PATIENCE_MS = 600_000;

/** A site is down or busy. Unlike the other errors, this one may pass if the work is tried again later. */
export class SiteUnavailableError extends CrosslinkerError {
  override readonly name: string = "SiteUnavailableError";
}

export interface RetryPlan {
  retries: number;
  /** Each later wait is twice the one before. They come on top of any that the site asks for. */
  firstWaitMs: number;
  /** The error to end with. `when` goes after "Try again". */
  giveUp(reason: string, when: string): Error;
}

/** Repeats an attempt until it succeeds, fails in a way that the user must mend, or has failed too often. */
export function withRetries<Value>(
  { retries, firstWaitMs, giveUp }: RetryPlan,
  requester: Requester,
  attempt: () => Promise<Value>,
): Promise<Value> {
  const { signal } = requester;
  let { patienceMs = PATIENCE_MS } = requester;
  // p-retry gives up on most TypeErrors, which is how `fetch` reports a broken transfer.
  const retriable = (): Promise<Value> =>
    attempt().catch((error) => {
      throw error instanceof TypeError ? new Error(reasonOfFailure(error)) : error;
    });
  return pRetry(retriable, {
    retries,
    minTimeout: firstWaitMs,
    signal,
    async onFailedAttempt({ error, retriesLeft }) {
      if (error instanceof CrosslinkerError) throw error;
      const wait = error instanceof BusyError ? error.retryAfterMs : 0;
      patienceMs -= wait;
      if (retriesLeft === 0 || patienceMs < 0) {
        const when = wait > 0 ? `after ${new Date(Date.now() + wait).toUTCString()}, as the site asks` : "later";
        throw giveUp(reasonOfFailure(error), when);
      }
      if (wait === 0) return;
      requester.onWait?.(wait);
      await sleep(wait, undefined, { signal });
    },
  });
}
