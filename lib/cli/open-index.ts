import type { Index } from "../index/index.ts";
import { isPackLocation, openVersion, versionFolderAt } from "../pack/open.ts";
import { warn } from "./terminal.ts";

/** The version folder of an index folder, a pack or a pack's address, with progress and warnings on stderr. */
export async function findVersionFolder(location: string): Promise<string> {
  if (!isPackLocation(location)) return versionFolderAt(location);
  const { withProgress } = await import("./progress.ts");
  return withProgress((onProgress) => versionFolderAt(location, { onProgress, onWarning: warn }));
}

export async function openNamedIndex(location: string): Promise<Index> {
  return openVersion(await findVersionFolder(location));
}
