import { createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { AS_STORED, type Reply, type Requester, send } from "./request.ts";
import { type RetryPlan, withRetries } from "./retry.ts";

/** A file on a server, or its bytes up to `end`. */
export interface Transfer {
  url: string;
  /** Exclusive. Without it, the file ends where the server says. */
  end?: number;
  requester: Requester;
  /** For attempts that bring no new bytes. After one that brought some, the rest is asked for at once. */
  plan: RetryPlan;
  /** Sees each reply to a request for the bytes from `start`, and throws unless it can be used. */
  accept(reply: Reply, start: number): void;
}

/** The reply's bytes from `start` on. A server that ignores Range sends the earlier ones too. */
async function* bytesFrom(start: number, { status, chunks }: Reply): AsyncGenerator<Uint8Array> {
  let surplus = status === 206 ? 0 : start;
  if (status === 416) return;
  for await (const chunk of chunks) {
    if (chunk.length > surplus) yield chunk.subarray(surplus);
    surplus = Math.max(0, surplus - chunk.length);
  }
}

/** Asks for the rest and waits for its first bytes, so that a transfer that brings none counts as a failed attempt. */
async function openAt(
  start: number,
  { url, end, requester, accept }: Transfer,
): Promise<{ first: IteratorResult<Uint8Array>; rest: AsyncGenerator<Uint8Array>; close(): void }> {
  const range = (start > 0 || end !== undefined) && { range: `bytes=${start}-${end === undefined ? "" : end - 1}` };
  const reply = await send(url, requester, { headers: { ...AS_STORED, ...range } });
  try {
    accept(reply, start);
    const rest = bytesFrom(start, reply);
    const first = await rest.next();
    if (first.done && end !== undefined) throw new Error("the transfer ended early");
    return { first, rest, close: reply.close };
  } catch (error) {
    reply.close();
    throw error;
  }
}

/** The file's bytes from `start` on. A transfer that breaks goes on from where it stopped. */
export async function* streamFrom(start: number, transfer: Transfer): AsyncGenerator<Uint8Array> {
  const { end = Number.POSITIVE_INFINITY, plan, requester } = transfer;
  for (let at = start; at < end; ) {
    const { first, rest, close } = await withRetries(plan, requester, () => openAt(at, transfer));
    try {
      let next: IteratorResult<Uint8Array> | undefined = first;
      // It is undefined after a break.
      for (; next && !next.done && at < end; next = await rest.next().catch(() => undefined)) {
        const chunk: Uint8Array = next.value.subarray(0, end - at);
        at += chunk.length;
        yield chunk;
      }
      if (next?.done && transfer.end === undefined) return;
    } finally {
      close();
    }
  }
}

export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}

/**
 * Adds to the file at `path` what it lacks. The result is unchecked, and an earlier run may have left bytes of another
 * file. `onChunk` hears how many bytes the file has with that chunk, and may throw to refuse it.
 */
export async function downloadRest(
  path: string,
  transfer: Transfer,
  onChunk: (held: number, chunk: Uint8Array) => void,
): Promise<void> {
  let held = await sizeOf(path);
  async function* rest(): AsyncGenerator<Uint8Array> {
    for await (const chunk of streamFrom(held, transfer)) {
      held += chunk.length;
      onChunk(held, chunk);
      yield chunk;
    }
  }
  await pipeline(rest, createWriteStream(path, { flags: "a" }), { signal: transfer.requester.signal });
}
