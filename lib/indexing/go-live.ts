import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { POINTER_FILE, VERSION_NAME } from "../index/local.ts";
import { MANIFEST_KEY, type Manifest } from "../index/manifest.ts";
import { FolderStore } from "../storage/folder-store.ts";
import { rename } from "../storage/rename.ts";
import { UNFINISHED } from "../storage/whole-file.ts";

/** The lock of a process that was killed is taken over after five seconds. */
const LOCK = { realpath: false, stale: 5000, retries: { retries: 600, factor: 1, minTimeout: 200 } };

async function replaceLive(out: string, built: FolderStore, { version, files }: Manifest): Promise<void> {
  const pointer = join(out, POINTER_FILE);
  const previous = existsSync(pointer) ? (await readFile(pointer, "utf8")).trim() : "";
  // The manifest is copied, so that a build that is killed here can tell where its files went.
  await new FolderStore(join(out, version)).put(MANIFEST_KEY, await built.get(MANIFEST_KEY));
  // Moving file by file keeps a version whole while it is built again, and replaces any damaged file of it.
  for (const key of Object.keys(files)) {
    await mkdir(join(out, version, key, ".."), { recursive: true });
    await rename(join(built.root, key), join(out, version, key));
  }
  await new FolderStore(out).put(POINTER_FILE, Buffer.from(`${version}\n`));
  for (const folder of [out, join(out, version)]) {
    for (const name of await readdir(folder)) if (name.endsWith(UNFINISHED)) await rm(join(folder, name));
  }
  if (previous === version) return;
  for (const name of await readdir(out)) {
    const isOldVersion = VERSION_NAME.test(name) && name !== version && name !== previous;
    if (isOldVersion && existsSync(join(out, name, MANIFEST_KEY))) await rm(join(out, name), { recursive: true });
  }
}

/**
 * Moves a built version into the index folder and points to it. The version that was live is kept for any process that
 * is still reading it. Builds take turns, or one would delete the version that another is about to point to.
 */
export async function goLive(out: string, output: string, manifest: Manifest): Promise<void> {
  // Loading it makes signals fatal that Node would pass over, such as that for too large a file, so it comes last.
  const { default: lockfile } = await import("proper-lockfile");
  const release = await lockfile.lock(out, { ...LOCK, lockfilePath: join(out, ".lock"), onCompromised: () => {} });
  try {
    await replaceLive(out, new FolderStore(output), manifest);
  } finally {
    await release().catch(() => {});
  }
}
