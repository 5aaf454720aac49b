import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "../errors.ts";
import { downloadRest, sizeOf, streamFrom, type Transfer } from "../http/download.ts";
import type { Reply, Requester } from "../http/request.ts";
import { rename } from "../storage/rename.ts";
import type { RemoteFile } from "./download-plan.ts";
import { isFound, retryPlanFor } from "./download-request.ts";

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

function transferOf(file: RemoteFile, end: number, requester: Requester): Transfer {
  const { url } = file;
  function accept(reply: Reply, start: number): void {
    if (isFound(url, reply, requester)) checkRange(file, reply, start, end);
    else throw new InputError(`${url} is listed but not there. Try again later, or use another mirror.`);
  }
  return { url, end, requester, plan: retryPlanFor(url), accept };
}

/** The file's bytes from `start` up to but not including `end`. A broken transfer goes on from where it stopped. */
export function fetchRange(file: RemoteFile, start: number, end: number, contact?: string): Promise<Uint8Array> {
  return buffer(streamFrom(start, transferOf(file, Math.min(end, file.size), { contact })));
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
  onHeld(Math.min(resumedAt, file.size));
  await downloadRest(partial, transferOf(file, file.size, requester), onHeld);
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
