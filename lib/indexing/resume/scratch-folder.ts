import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rm, stat } from "node:fs/promises";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { readManifest } from "../../index/version-file.ts";
import { FolderStore } from "../../storage/folder-store.ts";
import { rename } from "../../storage/rename.ts";
import { BUILD_STEPS } from "../steps.ts";
import { JOURNAL_FILE, Journal } from "./journal.ts";

/** A scratch folder is named for the process that works in it, or for none. Each build has its own, and needs no lock. */
const SCRATCH = /^\.build-(\d+)-\w{6}$/;
const NO_PROCESS = 0;

/** The names of those that this process works in. In a container, a killed build has had this process's number. */
const ownFolders = new Set<string>();

export interface ScratchFolder {
  path: string;
  journal: Journal;
}

export interface ResumeListeners {
  onProgress?(label: string, done: number, total: number): void;
  /** Called before any work where a stopped build is found, to say whether this one goes on from it. */
  onResume?(message: string): void;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function isAbandoned(path: string, pid: number): Promise<boolean> {
  if (pid === process.pid) return !ownFolders.has(basename(path));
  if (pid === NO_PROCESS || !isRunning(pid)) return true;
  // Since the machine started again, the number belongs to some other process.
  const journal = await stat(join(path, JOURNAL_FILE)).catch(() => undefined);
  return journal !== undefined && journal.mtimeMs < Date.now() - 1000 * uptime();
}

/** The scratch folders that killed and failed builds have left in an index folder. */
export async function abandonedFolders(out: string): Promise<string[]> {
  const paths: string[] = [];
  for (const name of existsSync(out) ? await readdir(out) : []) {
    const pid = SCRATCH.exec(name)?.[1];
    if (pid && (await isAbandoned(join(out, name), Number(pid)))) paths.push(join(out, name));
  }
  return paths;
}

function newPath(out: string, pid: number): string {
  const name = `.build-${pid}-${randomBytes(3).toString("hex")}`;
  if (pid === process.pid) ownFolders.add(name);
  return join(out, name);
}

/** Of several builds that want one folder, only the first can rename it. The others get nothing. */
async function takeOver(abandoned: string): Promise<string | undefined> {
  const path = newPath(dirname(abandoned), process.pid);
  try {
    await rename(abandoned, path);
    return path;
  } catch (error) {
    ownFolders.delete(basename(path));
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    return undefined;
  }
}

/** A build that was killed as it went live has moved some of its output into the version's folder. */
async function fetchOutputBack(path: string): Promise<void> {
  const output = join(path, "output");
  const manifest = await readManifest(new FolderStore(output)).catch(() => undefined);
  const moved = manifest && join(dirname(path), manifest.version);
  if (moved && existsSync(moved)) await cp(moved, output, { recursive: true, force: false });
}

/** The journal of a stopped build that this one can go on from. */
async function resume(path: string, fingerprint: string, listeners: ResumeListeners): Promise<Journal | undefined> {
  const { onProgress, onResume } = listeners;
  const journal = await Journal.read(path, fingerprint);
  if (!journal) {
    onResume?.("A build stopped here, with other files or options or another program. Its work is deleted.");
    return undefined;
  }
  const step = BUILD_STEPS.find(({ name }) => !journal.progressOf(name)?.hasEnded);
  if (!step) await fetchOutputBack(path);
  const mayHaveChanged = step?.replacesBlobs === true && (journal.progressOf(step.name)?.shards ?? 0) > 0;
  if (await journal.restore(mayHaveChanged, (...count) => onProgress?.("Checking the stopped build", ...count))) {
    onResume?.(`Going on from where a build stopped: ${step?.label.toLowerCase() ?? "going live"}.`);
    return journal;
  }
  onResume?.("A build stopped here, and its scratch files are damaged. Starting again.");
  return undefined;
}

/** The folder of a stopped build with this fingerprint, or else a new one. Those of other stopped builds are deleted. */
export async function openScratch(
  out: string,
  fingerprint: string,
  listeners: ResumeListeners,
): Promise<ScratchFolder> {
  let resumed: ScratchFolder | undefined;
  for (const abandoned of await abandonedFolders(out)) {
    const path = await takeOver(abandoned);
    if (!path) continue;
    try {
      const journal = resumed ? undefined : await resume(path, fingerprint, listeners);
      if (journal) resumed = { path, journal };
      else await removeScratch(path);
    } catch (error) {
      await leaveScratch(path);
      throw error;
    }
  }
  if (resumed) return resumed;
  const path = newPath(out, process.pid);
  await mkdir(path, { recursive: true });
  return { path, journal: await Journal.start(path, fingerprint) };
}

/** Leaves the folder for the next build, even one of another process while this one lives on. */
export async function leaveScratch(path: string): Promise<void> {
  // If this fails, as on a full disk, the folder is still free once this process has ended.
  await rename(path, newPath(dirname(path), NO_PROCESS)).catch(() => {});
  ownFolders.delete(basename(path));
}

export async function removeScratch(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true });
  ownFolders.delete(basename(path));
}
