import { realpathSync } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { readText } from "../documents/text-file.ts";
import { CrosslinkerError } from "../errors.ts";
import { reasonOf } from "../storage/system-error.ts";
import { Draft } from "../storage/whole-file.ts";
import type { Entry } from "./change.ts";
import type { Decision } from "./decision.ts";
import { changeText, type FileChange, parseDecisions, parseLines } from "./lines.ts";

export { DEFAULT_DECISIONS_FILE } from "./lines.ts";

/** A lock that a killed process left goes stale after ten seconds, so the wait is a little longer. */
const LOCK_RETRIES = { retries: 80, minTimeout: 5, maxTimeout: 200 };

/** A path with its symbolic links followed, as far as it exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** A file's id in a decisions file: its path from that file's folder, however either was named and from wherever. */
export function documentIdOf(decisionsFile: string, path: string): string {
  const folder = realPath(dirname(resolve(decisionsFile)));
  return relative(folder, realPath(resolve(path)))
    .replaceAll(sep, "/")
    .normalize("NFC");
}

function readFileText(path: string, mayBeMissing: boolean): Promise<string> {
  return readText(path).catch((error) => {
    if (mayBeMissing && error.cause?.code === "ENOENT") return "";
    throw error;
  });
}

/** A missing file is an error unless `mayBeMissing`, because a misspelt name would publish the rejected links. */
export async function readDecisions(path: string, { mayBeMissing = false } = {}): Promise<Decision[]> {
  return parseDecisions(await readFileText(path, mayBeMissing), path);
}

export interface NumberedEntry {
  entry: Entry;
  /** Of its line. */
  number: number;
}

/** The decisions and the receipts. A missing file has none, if it `mayBeMissing`. */
export async function readEntries(path: string, { mayBeMissing = true } = {}): Promise<NumberedEntry[]> {
  return parseLines(await readFileText(path, mayBeMissing), path).lines;
}

/** As `readDecisions`, for one call after another. It reads the file again only when it has changed. */
export function decisionsLoader(settings?: { mayBeMissing?: boolean }): (path: string) => Promise<Decision[]> {
  let last: { stamp: string; decisions: Promise<Decision[]> } | undefined;
  return async (path) => {
    const stats = await stat(path).catch(() => undefined);
    const stamp = [path, stats?.ino, stats?.ctimeMs, stats?.size].join();
    if (last?.stamp !== stamp) last = { stamp, decisions: readDecisions(path, settings) };
    return last.decisions;
  };
}

/** Gives undefined, and writes nothing, if the file was edited by hand meanwhile. An editor takes no lock. */
async function tryChange(path: string, change: FileChange): Promise<Decision[] | undefined> {
  const before = await readFileText(path, true);
  const { text, decisions } = changeText(before, path, change);
  if (text === before) return decisions;
  const draft = await Draft.open(path);
  try {
    await draft.append(text);
    await draft.sync();
    if ((await readFileText(path, true)) !== before) return undefined;
    await draft.finish();
    return decisions;
  } finally {
    draft.discard();
  }
}

async function changeUnderLock(path: string, change: FileChange): Promise<Decision[]> {
  const { default: lockfile } = await import("proper-lockfile");
  const file = realPath(resolve(path));
  await mkdir(dirname(file), { recursive: true });
  // A lock that is lost, as when the machine sleeps, is no danger: the file is compared before it is replaced.
  const release = await lockfile.lock(file, { realpath: false, retries: LOCK_RETRIES, onCompromised: () => {} });
  try {
    for (;;) {
      const decisions = await tryChange(path, change);
      if (decisions) return decisions;
    }
  } finally {
    await release().catch(() => {});
  }
}

let lastUpdate: Promise<unknown> = Promise.resolve();

/**
 * Makes a change to the file as it is now, and gives all its decisions. Changes are made in the order of the calls.
 * The file is created if it is missing, and left alone if it is damaged.
 */
export function updateDecisions(path: string, change: FileChange): Promise<Decision[]> {
  const update = lastUpdate.then(() => changeUnderLock(path, change));
  lastUpdate = update.catch(() => {});
  return update.catch((cause) => {
    throw cause instanceof CrosslinkerError
      ? cause
      : new CrosslinkerError(`Cannot write ${path}: ${reasonOf(cause)}. The decision was not saved.`, { cause });
  });
}
