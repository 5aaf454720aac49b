import { text } from "node:stream/consumers";
import type * as z from "zod";
import { BusyError, type Requester, send } from "../http/request.ts";
import { SiteUnavailableError, withRetries } from "../http/retry.ts";

/** Wikimedia asks programs to stand back while its replicas are this many seconds behind. */
const MAX_LAG = "5";
/** The API's errors that pass with time. They come with HTTP 200. */
const PASSING = /^(?:maxlag|ratelimited|readonly|internal_api_error)/;
const LIMITS = { stallMs: 20_000, patienceMs: 120_000 };

/** Wikimedia allows one request at a time over all its wikis, so every client in the process waits its turn here. */
let lastTurn: Promise<unknown> = Promise.resolve();

function unavailable(api: string, reason: string, remedy: string): SiteUnavailableError {
  return new SiteUnavailableError(`Wikipedia could not be asked at ${api}: ${reason}. ${remedy}.`);
}

function parseJson(body: string): { error?: { code?: string; info?: string } } | undefined {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** An answer that is not what the API promises. It must never be taken to mean that a page is missing. */
export function strangeAnswer(api: string): SiteUnavailableError {
  return unavailable(api, "the answer is not that of MediaWiki's API", "Check the address and any proxy");
}

async function attempt<Answer>(
  api: string,
  url: URL,
  requester: Requester,
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  const { status, headers, chunks, close } = await send(url.href, requester);
  const body = parseJson(await text(chunks).finally(close));
  if (status !== 200) {
    const remedy =
      status === 403 ? "Wikimedia refuses those who give no working contact" : "Check the address and any proxy";
    throw unavailable(api, `HTTP ${status}`, remedy);
  }
  if (body?.error) {
    const { code = "", info = "" } = body.error;
    const reason = `${code} (${`${info}`.slice(0, 200).replace(/\.$/, "")})`;
    throw PASSING.test(code) ? new BusyError(reason, headers) : unavailable(api, reason, "Check the address");
  }
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw strangeAnswer(api);
  return parsed.data;
}

/** One `action=query` at the address `api`, in its turn, and again after a failure that may pass. */
export function query<Answer>(
  api: string,
  parameters: Record<string, string>,
  requester: Requester,
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  const url = new URL(api);
  const all = { ...parameters, action: "query", format: "json", formatversion: "2", maxlag: MAX_LAG };
  for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value);
  const limited = { ...LIMITS, ...requester };
  const plan = {
    retries: 4,
    firstWaitMs: 500,
    giveUp: (reason: string, when: string) => unavailable(api, reason, `Try again ${when}`),
  };
  const answer = lastTurn.then(() => withRetries(plan, limited, () => attempt(api, url, limited, schema)));
  lastTurn = answer.catch(() => {});
  return answer;
}
