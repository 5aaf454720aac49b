import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { InputError } from "../errors.ts";
import { rename } from "../storage/rename.ts";
import type { RemoteFile } from "./download-plan.ts";
import { type Reply, type Requester, send, withRetries } from "./download-request.ts";

/** Wikimedia allows three for an address. One is left for whatever else the user is fetching. */
export const MAX_CONNECTIONS = 2;

function checkRange(file: RemoteFile, reply: Reply, start: number, end: number): void {
  const whole = reply.status === 200 && start === 0 && end === file.size;
  if (!whole && reply.status !== 206) {
    throw new InputError(`${file.url} is on a server that ignores Range, so it cannot be resumed. Use another mirror.`);
  }
  const sent = reply.headers.get(whole ? "content-length" : "content-range");
  const expected = whole ? `${file.size}` : `bytes ${start}-${end - 1}/${file.size}`;
  if (sent !== expected) {
    throw new InputError(
      `${file.url} is not the size that the dump's listing gives: expected "${expected}", got "${sent}". The mirror may still be copying it; try again later.`,
    );
  }
}

/** Asks for a range and waits for its first bytes, so that a transfer that brings none counts as a failed attempt. */
async function openRange(
  file: RemoteFile,
  start: number,
  end: number,
  requester: Requester,
): Promise<[Reply, first: Uint8Array]> {
  const reply = await send(file.url, requester, "GET", { range: `bytes=${start}-${end - 1}` });
  if (!reply) throw new InputError(`${file.url} is listed but not there. Try again later, or use another mirror.`);
  try {
    checkRange(file, reply, start, end);
    const { value } = await reply.chunks.next();
    if (!value) throw new Error("the transfer ended early");
    return [reply, value];
  } catch (error) {
    reply.close();
    throw error;
  }
}

async function* streamRange(
  file: RemoteFile,
  start: number,
  end: number,
  requester: Requester,
): AsyncGenerator<Uint8Array> {
  for (let at = start; at < end; ) {
    const [reply, first] = await withRetries(file.url, requester, () => openRange(file, at, end, requester));
    // A transfer that breaks just ends here, and the rest is asked for at once.
    const next = (): Promise<Uint8Array | undefined> =>
      reply.chunks.next().then(
        ({ value }) => value,
        () => undefined,
      );
    try {
      for (let received: Uint8Array | undefined = first; received; received = await next()) {
        const chunk = received.subarray(0, end - at);
        at += chunk.length;
        yield chunk;
      }
    } finally {
      reply.close();
    }
  }
}

/** The file's bytes from `start` up to but not including `end`. A broken transfer goes on from where it stopped. */
export function fetchRange(file: RemoteFile, start: number, end: number, contact?: string): Promise<Uint8Array> {
  return buffer(streamRange(file, start, Math.min(end, file.size), { contact }));
}

async function isIntact(file: RemoteFile, chunks: AsyncIterable<Uint8Array>): Promise<boolean> {
  const hash = file.checksum && createHash(file.checksum.algorithm);
  let size = 0;
  for await (const chunk of chunks) {
    hash?.update(chunk);
    size += chunk.length;
  }
  return size === file.size && hash?.digest("hex") === file.checksum?.hex;
}

function mismatch(file: RemoteFile): InputError {
  const what = file.checksum ? `${file.checksum.algorithm} checksum` : "size";
  return new InputError(`${file.name} does not match its published ${what}. Try again, or use another mirror.`);
}

/** Rejects unless the chunks have the file's size, and its checksum where the site publishes one. */
export async function verifyChecksum(file: RemoteFile, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  if (!(await isIntact(file, chunks))) throw mismatch(file);
}

function sizeOf(path: string): Promise<number> {
  return stat(path).then(
    ({ size }) => size,
    () => 0,
  );
}

/** A file takes its own name only once it is verified, so one of the right size there needs no second look. */
async function downloadFile(
  file: RemoteFile,
  path: string,
  onHeld: (bytes: number) => void,
  requester: Requester,
): Promise<void> {
  if ((await sizeOf(path)) === file.size) return onHeld(file.size);
  const partial = `${path}.part`;
  const resumedAt = await sizeOf(partial);
  async function* rest(): AsyncGenerator<Uint8Array> {
    let held = Math.min(resumedAt, file.size);
    onHeld(held);
    for await (const chunk of streamRange(file, held, file.size, requester)) {
      yield chunk;
      held += chunk.length;
      onHeld(held);
    }
  }
  await pipeline(rest, createWriteStream(partial, { flags: "a" }), { signal: requester.signal });
  if (await isIntact(file, createReadStream(partial, { highWaterMark: 1 << 20 }))) return rename(partial, path);
  await rm(partial);
  if (resumedAt === 0) throw mismatch(file);
  // The damage may be in what an earlier run left.
  return downloadFile(file, path, onHeld, requester);
}

/** Downloads the files that the folder lacks, and gives the paths of all. `onProgress` counts bytes. */
export async function downloadToFolder(
  files: RemoteFile[],
  folder: string,
  onProgress?: (done: number, total: number) => void,
  requester: Requester = {},
): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const paths = files.map((file) => join(folder, file.name));
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const queue = files.entries();
  const stop = new AbortController();
  let done = 0;

  async function work(): Promise<void> {
    for (const [index, file] of queue) {
      let held = 0;
      const onHeld = (bytes: number): void => {
        done += bytes - held;
        held = bytes;
        onProgress?.(done, total);
      };
      stop.signal.throwIfAborted();
      await downloadFile(file, paths[index], onHeld, { ...requester, signal: stop.signal });
    }
  }
  await Promise.all(Array.from({ length: MAX_CONNECTIONS }, () => work().catch((error) => stop.abort(error))));
  stop.signal.throwIfAborted();
  return paths;
}
