import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { CrosslinkerError, InputError } from "../errors.ts";
import { PACKAGE_VERSION } from "../package.ts";

const MAX_ATTEMPTS = 6;
const FIRST_WAIT_MS = 1000;
/** A longer Retry-After is not waited out, so that a Lambda fails with a reason and not by its time limit. */
const MAX_WAIT_MS = 120_000;
const STALL_MS = 60_000;

/** The dump site is down or busy. Unlike the other errors, this one may pass if the work is tried again later. */
class SiteUnavailableError extends CrosslinkerError {
  override readonly name: string = "SiteUnavailableError";
}

/** Wikimedia's policy asks for `name/version (contact)`. A header holds only printable ASCII. */
function userAgent(contact: string | undefined): string {
  const comment = contact?.replace(/[^ -~]|[()]/g, "").trim() || "builds a link index; no contact given";
  return `crosslinker/${PACKAGE_VERSION} (${comment})`;
}

/** Retry-After is either seconds or a date. */
function retryAfterMs(response: Response): number | undefined {
  const value = response.headers.get("retry-after") ?? "";
  const wait = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** The attempts at one address: it waits between failures, and gives up after too many in a row. */
export class Attempts {
  #failures = 0;
  readonly #url: string;
  readonly #contact: string | undefined;

  constructor(url: string, contact: string | undefined) {
    this.#url = url;
    this.#contact = contact;
  }

  /** Asks until the site gives an answer that asking again would not change. Undefined means "not found". */
  async send(method: "GET" | "HEAD", headers: Record<string, string> = {}): Promise<Reply | undefined> {
    for (;;) {
      const abort = new AbortController();
      const stall = setTimeout(() => abort.abort(new Error("it stopped answering")), STALL_MS).unref();
      let response: Response;
      try {
        response = await fetch(this.#url, {
          method,
          headers: { "user-agent": userAgent(this.#contact), "accept-encoding": "identity", ...headers },
          signal: abort.signal,
        });
      } catch (error) {
        clearTimeout(stall);
        await this.failed(error);
        continue;
      }
      const close = (): void => {
        clearTimeout(stall);
        abort.abort();
      };
      const { status } = response;
      if (response.ok) return { status, headers: response.headers, chunks: chunksOf(response, stall), close };
      close();
      if (status === 404) return undefined;
      if (status < 500 && status !== 408 && status !== 429) {
        throw new InputError(`${this.#url} was refused with HTTP ${status}. Check the address, or use another mirror.`);
      }
      await this.failed(new Error(`HTTP ${status}`), retryAfterMs(response));
    }
  }

  /** Bytes have arrived, so earlier failures no longer count, and a broken transfer goes on at once. */
  progressed(): void {
    this.#failures = -1;
  }

  async failed(error: unknown, waitMs?: number): Promise<void> {
    const wait = waitMs ?? (this.#failures < 0 ? 0 : FIRST_WAIT_MS * 2 ** this.#failures);
    if (++this.#failures >= MAX_ATTEMPTS || wait > MAX_WAIT_MS) {
      // fetch hides the reason, such as ECONNREFUSED, in `cause`.
      const { message } = ((error as Error).cause ?? error) as Error;
      throw new SiteUnavailableError(
        `${this.#url} could not be downloaded: ${message}. Try again later, or use another mirror.`,
      );
    }
    await sleep(wait);
  }
}

export interface Reply {
  status: number;
  headers: Headers;
  chunks: AsyncIterable<Uint8Array>;
  /** Must be called, whether or not the body was read. */
  close(): void;
}

async function* chunksOf(response: Response, stall: NodeJS.Timeout): AsyncGenerator<Uint8Array> {
  for await (const chunk of response.body ?? []) {
    stall.refresh();
    yield chunk;
  }
}

/** A small text file, or undefined when there is none. */
export async function fetchText(url: string, contact?: string): Promise<string | undefined> {
  const attempts = new Attempts(url, contact);
  for (;;) {
    const reply = await attempts.send("GET");
    if (!reply) return undefined;
    try {
      return await text(reply.chunks);
    } catch (error) {
      await attempts.failed(error);
    } finally {
      reply.close();
    }
  }
}

/** A file's size in bytes, or undefined when there is no such file. */
export async function fetchSize(url: string, contact?: string): Promise<number | undefined> {
  const reply = await new Attempts(url, contact).send("HEAD");
  if (!reply) return undefined;
  reply.close();
  const size = Number(reply.headers.get("content-length"));
  if (!(size > 0)) throw new InputError(`${url} is empty, or the site does not give its size. Use another mirror.`);
  return size;
}
