import { text } from "node:stream/consumers";
import { InputError } from "../errors.ts";
import { AS_STORED, type Reply, type Requester, send } from "../http/request.ts";
import { type RetryPlan, SiteUnavailableError, withRetries } from "../http/retry.ts";

export function retryPlanFor(url: string): RetryPlan {
  return {
    retries: 5,
    firstWaitMs: 1000,
    giveUp: (reason, when) =>
      new SiteUnavailableError(`${url} could not be downloaded: ${reason}. Try again ${when}, or use another mirror.`),
  };
}

/** Whether the dump site has the file. Any refusal other than "not found" is thrown. */
export function isFound(url: string, { status }: Reply, { contact }: Requester): boolean {
  if (status < 300 || status === 404) return status !== 404;
  const remedy =
    status === 403
      ? `Wikimedia refuses downloads that give no working contact, and this one gave ${contact ? `"${contact}"` : "none"}. Give your e-mail address or a URL as the contact`
      : "Check the address";
  throw new InputError(`${url} was refused with HTTP ${status}. ${remedy}, or use another mirror.`);
}

/** What `read` makes of the reply, or undefined when there is no such file. */
function ask<Value>(
  url: string,
  method: "GET" | "HEAD",
  requester: Requester,
  read: (reply: Reply) => Promise<Value>,
): Promise<Value | undefined> {
  return withRetries(retryPlanFor(url), requester, async () => {
    const reply = await send(url, requester, { method, headers: AS_STORED });
    try {
      return isFound(url, reply, requester) ? await read(reply) : undefined;
    } finally {
      reply.close();
    }
  });
}

/** A small text file, or undefined when there is none. */
export function fetchText(url: string, requester: Requester): Promise<string | undefined> {
  return ask(url, "GET", requester, ({ chunks }) => text(chunks));
}

/** A file's size in bytes, or undefined when there is no such file. */
export function fetchSize(url: string, requester: Requester): Promise<number | undefined> {
  return ask(url, "HEAD", requester, async ({ headers }) => {
    const size = Number(headers.get("content-length"));
    if (size > 0) return size;
    throw new InputError(`${url} is empty, or the site does not give its size. Use another mirror.`);
  });
}
