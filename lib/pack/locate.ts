import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { CrosslinkerError } from "../errors.ts";
import { cachedPack, cacheFolderOf, type Note } from "./cache.ts";
import type { OpenListeners } from "./listeners.ts";

// A pack that is cached and unchanged is the common case, so what fetches and unpacks is loaded only when needed.

export async function versionFolderOfFile(name: string, listeners: OpenListeners): Promise<string> {
  const path = resolve(name);
  const folder = cacheFolderOf(path);
  const { size, mtimeMs, ctimeMs } = await stat(path);
  const stamp = [size, mtimeMs, ctimeMs].join(" ");
  let note = await cachedPack(folder);
  if (note?.stamp !== stamp)
    note = await (await import("./refresh.ts")).refreshFromFile(folder, path, stamp, listeners);
  return join(folder, note.version);
}

async function currentNote(
  folder: string,
  url: string,
  cached: Note | undefined,
  listeners: OpenListeners,
): Promise<Note> {
  if (cached?.stamp !== undefined && cached.stamp === (await (await import("./remote.ts")).askForStamp(url)))
    return cached;
  return (await import("./refresh.ts")).refreshFromServer(folder, url, cached, listeners);
}

export async function versionFolderOfAddress(url: string, listeners: OpenListeners): Promise<string> {
  const folder = cacheFolderOf(url);
  const cached = await cachedPack(folder);
  try {
    return join(folder, (await currentNote(folder, url, cached, listeners)).version);
  } catch (error) {
    if (!cached || !(error instanceof CrosslinkerError)) throw error;
    listeners.onWarning?.(`Using the cached pack. ${error.message}`);
    return join(folder, cached.version);
  }
}
