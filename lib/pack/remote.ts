import { IndexError } from "../errors.ts";
import { reasonOfFailure } from "../http/fetch.ts";
import { AS_STORED, BusyError, send } from "../http/request.ts";

/** How long a server may take to answer whether it has a new version, before the cached one is used. */
export const CHECK_MS = 2000;

/** An address for messages, without the query, which may hold a signature. */
export function nameOfAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

export function unreachable(url: string, reason: string): IndexError {
  return new IndexError(`The pack ${nameOfAddress(url)} cannot be fetched: ${reason}.`);
}

/** What a reply says of the whole file, which changes whenever the file does. Undefined where nothing would. */
export function stampOf(headers: Headers): string | undefined {
  const [etag, modified] = [headers.get("etag"), headers.get("last-modified")];
  const size = headers.get("content-range")?.split("/")[1] ?? headers.get("content-length");
  return etag || modified ? [etag, modified, size].join("|") : undefined;
}

/** The stamp of the file that the server has now. Undefined where it refuses HEAD, since it may still answer GET. */
export async function askForStamp(url: string): Promise<string | undefined> {
  try {
    const { status, headers, close } = await send(url, { stallMs: CHECK_MS }, { method: "HEAD", headers: AS_STORED });
    close();
    return status === 200 ? stampOf(headers) : undefined;
  } catch (error) {
    if (error instanceof BusyError) return undefined;
    throw unreachable(url, reasonOfFailure(error));
  }
}
