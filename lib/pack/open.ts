import { statSync } from "node:fs";
import { UsageError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import { currentVersionFolder, openVersionFolder } from "../index/local.ts";
import type { OpenListeners } from "./listeners.ts";

export type { OpenListeners };

const ADDRESS = /^https?:\/\//i;

/** Whether a location is a pack or its address. Anything else is taken for an index folder. */
export function isPackLocation(location: string): boolean {
  return ADDRESS.test(location) || statSync(location, { throwIfNoEntry: false })?.isFile() === true;
}

/** The folder of the version at an index folder, a pack or a pack's address. A pack is unpacked into the cache. */
export async function versionFolderAt(location: string, listeners: OpenListeners = {}): Promise<string> {
  if (!isPackLocation(location)) return currentVersionFolder(location);
  const { versionFolderOfAddress, versionFolderOfFile } = await import("./locate.ts");
  if (!ADDRESS.test(location)) return versionFolderOfFile(location, listeners);
  const url = URL.parse(location);
  if (url && !url.username && !url.password) return versionFolderOfAddress(url.href, listeners);
  throw new UsageError("The pack's address must be a valid URL, with no user name or password in it.");
}

/** Opens the folder that `versionFolderAt` gave. */
export async function openVersion(versionFolder: string): Promise<Index> {
  const index = await openVersionFolder(versionFolder);
  return index.manifest.pack ? (await import("./soundness.ts")).watchedForDamage(index, versionFolder) : index;
}

export async function openIndexAt(location: string, listeners?: OpenListeners): Promise<Index> {
  return openVersion(await versionFolderAt(location, listeners));
}
