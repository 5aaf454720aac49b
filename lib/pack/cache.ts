import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "../storage/cache-folder.ts";
import { sha256 } from "./pack-file.ts";
import { checkSound } from "./soundness.ts";

// The cache has a folder for each path or address. It holds the unpacked version, the one before it, which a running
// server may still be reading, and a note of where they came from.

export const NOTE_FILE = "pack.json";

export interface Note {
  /** The pack's file. An address is not kept, since it may hold a signature. */
  path?: string;
  version: string;
  digest: string;
  /** What the file system or the server said of the pack when it was last read. */
  stamp?: string;
}

export function cacheRoot(): string {
  return cacheFolder("packs");
}

export function cacheFolderOf(location: string): string {
  return join(cacheRoot(), sha256(location).slice(0, 32));
}

export function readNote(folder: string): Promise<Note | undefined> {
  return readFile(join(folder, NOTE_FILE), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
}

/** The note of a cache folder whose version is sound. One with a lost or damaged file is unpacked again. */
export async function cachedPack(folder: string): Promise<Note | undefined> {
  const note = await readNote(folder);
  try {
    if (note) await checkSound(join(folder, note.version));
    return note;
  } catch {
    return undefined;
  }
}
