import { statSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { IndexError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import { checkedManifest } from "../index/local.ts";
import type { Manifest } from "../index/manifest.ts";
import { readVersionFile } from "../index/version-file.ts";
import { FolderStore } from "../storage/folder-store.ts";

// Reading every file of a cached version takes too long for each start. So its folder has a record of when each file had
// last changed at the time that it passed its checksum, and the files are read again only if that no longer holds.

const CHECKED_FILE = "checked";

function changeTimes(folder: string, { files }: Manifest): string {
  return Object.keys(files)
    .map((key) => statSync(join(folder, key)).ctimeMs)
    .join();
}

/** For a version whose files have just passed their checksums. */
export async function markSound(folder: string): Promise<void> {
  await writeFile(join(folder, CHECKED_FILE), changeTimes(folder, await checkedManifest(folder)));
}

/** Rejects unless a cached version is all there and unharmed. */
export async function checkSound(folder: string): Promise<void> {
  const manifest = await checkedManifest(folder);
  const times = changeTimes(folder, manifest);
  if (times === (await readFile(join(folder, CHECKED_FILE), "utf8").catch(() => ""))) return;
  for (const key of Object.keys(manifest.files)) await readVersionFile(new FolderStore(folder), manifest, key);
  // A cache that cannot be written still works.
  await writeFile(join(folder, CHECKED_FILE), times).catch(() => {});
}

/** A power cut or a failing disk changes no file's time. Such damage is found by reading, and the next start mends it. */
export function watchedForDamage(index: Index, folder: string): Index {
  async function distrust(cause: unknown): Promise<never> {
    if (!(cause instanceof IndexError)) throw cause;
    await rm(join(folder, CHECKED_FILE), { force: true }).catch(() => {});
    if (
      await checkSound(folder).then(
        () => true,
        () => false,
      )
    )
      throw cause;
    throw new IndexError(`The cached pack in ${folder} is damaged. Start again, and it will be replaced.`, { cause });
  }
  return {
    ...index,
    spotter: (language) => index.spotter(language).catch(distrust),
    model: (family, language) => index.model(family, language).catch(distrust),
    anchors: (keys) => index.anchors(keys).catch(distrust),
    concepts: (ids) => index.concepts(ids).catch(distrust),
  };
}
