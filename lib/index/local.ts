import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { IndexError } from "../errors.ts";
import { FolderStore } from "../storage/folder-store.ts";
import { diskRecords } from "./disk-records.ts";
import type { Index } from "./index.ts";
import { MANIFEST_KEY, type Manifest } from "./manifest.ts";
import { assembleIndex, openIndex } from "./open.ts";
import { damagedIndex } from "./record-words.ts";
import { readManifest } from "./version-file.ts";

/** An index folder holds a folder for each version, and this file, which names the live one. */
export const POINTER_FILE = "current";
export const VERSION_NAME = /^[0-9a-f]{16}$/;

/** An index this small is read whole in less time than a few documents' records take one by one. */
const LARGEST_IN_MEMORY = 24 << 20;

export async function currentVersionFolder(folder: string): Promise<string> {
  const pointer = join(folder, POINTER_FILE);
  if (!existsSync(pointer)) {
    throw new IndexError(`${folder} is not an index. Build one with: crosslinker index build --out DIR DUMP...`);
  }
  const version = (await readFile(pointer, "utf8")).trim();
  if (!VERSION_NAME.test(version) || !existsSync(join(folder, version, MANIFEST_KEY))) throw damagedIndex(pointer);
  return join(folder, version);
}

export async function openLocalIndex(folder: string): Promise<Index> {
  return openVersionFolder(await currentVersionFolder(folder));
}

/** The manifest of a version whose files are all there, each of its size. */
export async function checkedManifest(versionFolder: string): Promise<Manifest> {
  const manifest = await readManifest(new FolderStore(versionFolder));
  for (const [key, { size }] of Object.entries(manifest.files)) {
    if (statSync(join(versionFolder, key), { throwIfNoEntry: false })?.size !== size) throw damagedIndex(key);
  }
  return manifest;
}

export async function openVersionFolder(versionFolder: string): Promise<Index> {
  const blobs = new FolderStore(versionFolder);
  const manifest = await checkedManifest(versionFolder);
  const isSmall = Object.values(manifest.files).reduce((sum, { size }) => sum + size, 0) < LARGEST_IN_MEMORY;
  return isSmall ? openIndex(blobs) : assembleIndex(manifest, blobs, diskRecords(versionFolder, manifest));
}
