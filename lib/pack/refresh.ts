import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import lockfile from "proper-lockfile";
import { IndexError } from "../errors.ts";
import { sizeOf } from "../http/download.ts";
import { rename } from "../storage/rename.ts";
import { isSystemError, reasonOf } from "../storage/system-error.ts";
import { writeWhole } from "../storage/whole-file.ts";
import { cachedPack, cacheRoot, NOTE_FILE, type Note, readNote } from "./cache.ts";
import { downloadPack, peekAtPack } from "./download.ts";
import type { OpenListeners } from "./listeners.ts";
import { BadPackError } from "./pack-file.ts";
import { nameOfAddress } from "./remote.ts";
import { markSound } from "./soundness.ts";
import { unpack } from "./unpack.ts";

const DOWNLOAD_FILE = "download.part";
const LOCK_FILE = "lock";

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Waits for as long as another process works. The lock of one that was killed is taken over after ten seconds. */
function lock(folder: string, { onProgress }: OpenListeners): Promise<() => Promise<void>> {
  // Two processes that both work cannot spoil the cache: what they fetch is checked, and takes its name only when whole.
  const options = {
    lockfilePath: join(folder, LOCK_FILE),
    realpath: false,
    stale: 10_000,
    onCompromised: (): void => {},
  };
  return pRetry(() => lockfile.lock(folder, options), {
    retries: Number.POSITIVE_INFINITY,
    factor: 1,
    minTimeout: 100,
    shouldRetry: ({ error }) => (error as NodeJS.ErrnoException).code === "ELOCKED",
    onFailedAttempt: () => onProgress?.("Waiting for another process to get the index", 0, 1),
  });
}

/** Lets one process at a time update a cache folder. `update` sees the cache as it is after the wait. */
async function updating(
  folder: string,
  listeners: OpenListeners,
  update: (cached?: Note) => Promise<Note>,
): Promise<Note> {
  try {
    await mkdir(folder, { recursive: true });
    const release = await lock(folder, listeners);
    try {
      const cached = await cachedPack(folder);
      const note = await update(cached);
      await writeWhole(join(folder, NOTE_FILE), JSON.stringify(note));
      if (note.version !== cached?.version) await tidy(folder, [note.version, cached?.version]);
      return note;
    } finally {
      await release().catch(() => {});
    }
  } catch (cause) {
    if (!isSystemError(cause) || (cause.path && !cause.path.startsWith(cacheRoot()))) throw cause;
    throw new IndexError(
      `Cannot write to the cache ${cacheRoot()}: ${reasonOf(cause)}. Mend that, or set CROSSLINKER_CACHE to another folder.`,
      { cause },
    );
  }
}

/** Removes a folder's older versions and what killed processes left, and the folders of packs whose files are gone. */
async function tidy(folder: string, versions: (string | undefined)[]): Promise<void> {
  for (const name of await readdir(folder)) {
    if (![NOTE_FILE, LOCK_FILE, ...versions].includes(name)) await remove(join(folder, name));
  }
  for (const name of await readdir(cacheRoot())) {
    const path = (await readNote(join(cacheRoot(), name)))?.path;
    if (path !== undefined && !existsSync(path)) await remove(join(cacheRoot(), name));
  }
}

async function install(
  folder: string,
  path: string,
  name: string,
  cached: Note | undefined,
  listeners: OpenListeners,
): Promise<Note> {
  const draft = join(folder, randomUUID());
  try {
    const note = await unpack(path, name, draft, listeners);
    if (note.version === cached?.version) return note;
    await remove(join(folder, note.version));
    await rename(draft, join(folder, note.version));
    await markSound(join(folder, note.version));
    return note;
  } finally {
    await remove(draft);
  }
}

export function refreshFromFile(folder: string, path: string, stamp: string, listeners: OpenListeners): Promise<Note> {
  return updating(folder, listeners, async (cached) =>
    cached?.stamp === stamp ? cached : { ...(await install(folder, path, path, cached, listeners)), path, stamp },
  );
}

async function fetchAndInstall(
  folder: string,
  url: string,
  cached: Note | undefined,
  listeners: OpenListeners,
): Promise<Note> {
  const path = join(folder, DOWNLOAD_FILE);
  const left = await sizeOf(path);
  try {
    const stamp = await downloadPack(url, path, cached !== undefined, listeners);
    const note = await install(folder, path, nameOfAddress(url), cached, listeners);
    const hasGrown = (await sizeOf(path)) > left;
    await remove(path);
    if (hasGrown) return { ...note, stamp };
    // An earlier run left the whole of this pack, and the host may have replaced it since.
    const now = await peekAtPack(url).catch(() => undefined);
    if (!now || now.digest === note.digest) return { ...note, stamp: now?.stamp };
  } catch (error) {
    // After any other failure the bytes are kept, and the next run goes on from them.
    if (!(error instanceof BadPackError)) throw error;
    await remove(path);
    if (left === 0) throw error;
  }
  // What an earlier run left was of another version.
  return fetchAndInstall(folder, url, cached, listeners);
}

/** `before` is what the cache held when this process looked. */
export async function refreshFromServer(
  folder: string,
  url: string,
  before: Note | undefined,
  listeners: OpenListeners,
): Promise<Note> {
  const now = before && (await peekAtPack(url));
  if (before && now?.digest === before.digest && now.stamp === before.stamp) return before;
  return updating(folder, listeners, async (cached) => {
    if (cached && cached.digest === now?.digest) return { ...cached, stamp: now.stamp };
    // Another process fetched it meanwhile.
    if (cached && cached.digest !== before?.digest) return cached;
    return fetchAndInstall(folder, url, cached, listeners);
  });
}
