import { buffer } from "node:stream/consumers";
import { downloadRest, sizeOf, streamFrom, type Transfer } from "../http/download.ts";
import { type Requester, TOO_SLOW } from "../http/request.ts";
import { FolderStore } from "../storage/folder-store.ts";
import type { OpenListeners } from "./listeners.ts";
import { checkPackSize, PREAMBLE_BYTES, type Preamble, readPreamble } from "./pack-file.ts";
import { CHECK_MS, nameOfAddress, stampOf, unreachable } from "./remote.ts";

type Patience = Requester & { retries: number };

const WITH_NOTHING_CACHED: Patience = { retries: 3, stallMs: 30_000, patienceMs: 60_000 };
/** The cached pack will do for this run, and the next goes on from the bytes that came. */
const WITH_A_CACHED_PACK: Patience = { retries: 0, stallMs: 5000 };

/**
 * The stamp is that of the reply that brought the pack's first bytes, which say what pack it is. Another reply, such as
 * that to HEAD, may be about another version while a host is being updated.
 */
function transferOf(url: string, { retries, ...requester }: Patience): Transfer & { stamp?: string } {
  const transfer: Transfer & { stamp?: string } = {
    url,
    requester,
    plan: { retries, firstWaitMs: 500, giveUp: (reason) => unreachable(url, reason) },
    accept({ status, headers }, start) {
      if (start === 0) transfer.stamp = stampOf(headers);
      // With 416 there is nothing past the bytes that are held. The checks will tell whether they are the whole pack.
      if (status >= 300 && status !== 416) throw unreachable(url, `HTTP ${status}. Check the address`);
    },
  };
  return transfer;
}

/** Which pack the address has now, from its first bytes alone. They must all come in time, however they trickle. */
export async function peekAtPack(url: string): Promise<{ digest: string; stamp?: string }> {
  const signal = AbortSignal.timeout(CHECK_MS);
  const transfer = Object.assign(transferOf(url, { retries: 0, signal }), { end: PREAMBLE_BYTES });
  const start = await buffer(streamFrom(0, transfer)).catch((error) => {
    throw signal.aborted ? unreachable(url, TOO_SLOW) : error;
  });
  return { digest: readPreamble(nameOfAddress(url), start).digest, stamp: transfer.stamp };
}

/** Fetches what the file at `path` lacks of a pack, unchecked. Gives its stamp, if this call fetched its start. */
export async function downloadPack(
  url: string,
  path: string,
  hasCached: boolean,
  { onProgress }: OpenListeners,
): Promise<string | undefined> {
  const name = nameOfAddress(url);
  const transfer = transferOf(url, hasCached ? WITH_A_CACHED_PACK : WITH_NOTHING_CACHED);
  let start = (await sizeOf(path)) > 0 ? await new FolderStore(".").get(path, 0, PREAMBLE_BYTES) : new Uint8Array();
  let preamble: Preamble | undefined;
  await downloadRest(path, transfer, (held, chunk) => {
    if (!preamble) start = Buffer.concat([start, chunk]);
    if (start.length < PREAMBLE_BYTES) return;
    preamble ??= readPreamble(name, start);
    if (held > preamble.size) checkPackSize(name, held, preamble.size);
    onProgress?.("Fetching the index", held, preamble.size);
  });
  return transfer.stamp;
}
