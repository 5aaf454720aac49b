import { PACKAGE_VERSION } from "../package.ts";
import { httpFetch } from "./fetch.ts";

const STALL_MS = 60_000;
export const TOO_SLOW = "it did not answer in time";
/** Sizes and ranges count a file's own bytes, so the server must not compress them. */
export const AS_STORED = { "accept-encoding": "identity" };

/** Who asks, and how long they will wait. */
export interface Requester {
  /** An e-mail address or a URL at which the site's operators can reach the user. */
  contact?: string;
  /** How long a server may send nothing. @default a minute */
  stallMs?: number;
  /** How long one request may wait in all where the site sends Retry-After. @default ten minutes */
  patienceMs?: number;
  /** Called before such a wait. */
  onWait?(milliseconds: number): void;
  /** Ends any request or wait. */
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  headers: Headers;
  chunks: AsyncGenerator<Uint8Array>;
  /** Must be called, whether or not the body was read. */
  close(): void;
}

/** An answer that asks for another attempt. */
export class BusyError extends Error {
  readonly retryAfterMs: number;

  constructor(reason: string, headers: Headers) {
    super(reason);
    // Retry-After is either seconds or a date.
    const value = headers.get("retry-after") ?? "";
    this.retryAfterMs = Math.max(0, /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
  }
}

/** Wikimedia's policy asks for `name/version (contact)`. A header holds only printable ASCII. */
function userAgent(contact: string | undefined): string {
  const comment = contact?.replace(/[^ -~]|[()]/g, "").trim();
  return `crosslinker/${PACKAGE_VERSION}${comment ? ` (${comment})` : ""}`;
}

async function* chunksOf(response: Response, stall: NodeJS.Timeout): AsyncGenerator<Uint8Array> {
  for await (const chunk of response.body ?? []) {
    stall.refresh();
    yield chunk;
  }
}

/** Makes one request, which fails if the server falls silent. A status that may pass is thrown as a `BusyError`. */
export async function send(
  url: string,
  { contact, stallMs = STALL_MS, signal }: Requester,
  { method = "GET", headers }: { method?: "GET" | "HEAD"; headers?: Record<string, string> } = {},
): Promise<Reply> {
  const abort = new AbortController();
  const stall = setTimeout(() => abort.abort(new Error(TOO_SLOW)), stallMs).unref();
  const close = (): void => {
    clearTimeout(stall);
    abort.abort();
  };
  try {
    const response = await httpFetch(url, {
      method,
      headers: { "user-agent": userAgent(contact), ...headers },
      signal: signal ? AbortSignal.any([abort.signal, signal]) : abort.signal,
    });
    const { status } = response;
    if (status >= 500 || status === 408 || status === 429) throw new BusyError(`HTTP ${status}`, response.headers);
    return { status, headers: response.headers, chunks: chunksOf(response, stall), close };
  } catch (error) {
    close();
    throw error;
  }
}
