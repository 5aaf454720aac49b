import { existsSync } from "node:fs";
import { stat, statfs } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { dirname, join, resolve } from "node:path";
import { sizeOf } from "../http/download.ts";
import { formatBytes } from "../output/bytes.ts";
import { FolderStore } from "../storage/folder-store.ts";
import type { Source } from "../wiki/source.ts";
import { type Costs, costsOf, type Input } from "./costs.ts";
import { abandonedFolders } from "./resume/scratch-folder.ts";

/** Each thread holds its own copy of the concept table, so more would seldom fit. */
const MOST_THREADS = 8;

export function defaultThreads(): number {
  return Math.min(MOST_THREADS, availableParallelism());
}

/** Files that are still to be fetched into a folder. */
export interface Downloads {
  folder: string;
  files: { name: string; size: number }[];
}

/** What a build is expected to need, and what this machine has. */
export interface BuildEstimate {
  /** Of the downloads, the bytes that are not here yet. */
  downloadBytes: number;
  /** The most that the scratch files and the new version take at once, and the room for them in the index folder. */
  diskBytes: number;
  freeDiskBytes: number;
  indexBytes: number;
  /** On `threads` threads, and all that this process may use. */
  memoryBytes: number;
  totalMemoryBytes: number;
  threads: number;
  /** On a core like that of `docs/figures.md`, and without the downloads. */
  cpuSeconds: number;
  seconds: number;
  /** Why the build cannot fit, and what to do. It is empty for one that can. */
  problems: string[];
}

/** The dump site's names tell what its files are. */
function inputOfDownload({ name, size }: Downloads["files"][number]): Input {
  const kind: Source["kind"] = name.includes(".sql") ? "table" : name.includes(".xml") ? "pages" : "views";
  return { kind, size, compression: name.endsWith(".bz2") ? "bzip2" : name.endsWith(".gz") ? "gzip" : "none" };
}

async function missingBytes({ folder, files }: Downloads): Promise<number> {
  let missing = 0;
  for (const { name, size } of files) {
    const path = join(folder, name);
    if ((await sizeOf(path)) !== size) missing += Math.max(0, size - (await sizeOf(`${path}.part`)));
  }
  return missing;
}

/** The disk that a folder is on, or will be. One that reports no size, as some mounts do, is taken to have room. */
async function diskOf(folder: string): Promise<{ device: number; free: number }> {
  let path = resolve(folder);
  while (!existsSync(path) && dirname(path) !== path) path = dirname(path);
  const [{ dev }, { blocks, bavail, bsize }] = await Promise.all([stat(path), statfs(path)]);
  return { device: dev, free: blocks > 0 ? bavail * bsize : Number.POSITIVE_INFINITY };
}

/** A build either goes on from what a stopped one left or deletes it, so that room is its own either way. */
async function abandonedBytes(out: string): Promise<number> {
  // Another build may take the folder while it is listed.
  const lists = (await abandonedFolders(out)).map((path) => new FolderStore(path).list("").catch(() => []));
  return (await Promise.all(lists)).flat().reduce((sum, { size }) => sum + size, 0);
}

/** Every core, or as many as the memory allows. */
function threadsThatFit(costs: Costs, memory: number): number {
  let threads = defaultThreads();
  while (threads > 1 && costs.memoryBytes(threads) > memory) threads--;
  return threads;
}

export async function estimate(
  inputs: Input[],
  { out, partial, threads: given }: { out: string; partial?: boolean; threads?: number },
  downloads: Downloads = { folder: out, files: [] },
): Promise<BuildEstimate> {
  const costs = costsOf([...inputs, ...downloads.files.map(inputOfDownload)], partial ?? false);
  // A container may allow less than the machine has.
  const totalMemoryBytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const fitting = threadsThatFit(costs, totalMemoryBytes);
  const threads = given ?? fitting;
  const [downloadBytes, disk, downloadDisk] = [
    await missingBytes(downloads),
    await diskOf(out),
    await diskOf(downloads.folder),
  ];
  const freeDiskBytes = disk.free + (await abandonedBytes(out));
  const memoryBytes = costs.memoryBytes(threads);

  const problems: string[] = [];
  const checkRoom = (what: string, needed: number, folder: string, free: number): void => {
    if (needed <= free) return;
    problems.push(
      `${what} about ${formatBytes(needed)} of disk, and ${folder} has room for ${formatBytes(free)}. Free some, or use a folder on another disk.`,
    );
  };
  if (downloadBytes > 0 && disk.device === downloadDisk.device) {
    checkRoom("The downloads and the build need", downloadBytes + costs.diskBytes, out, freeDiskBytes);
  } else {
    checkRoom("The downloads need", downloadBytes, downloads.folder, downloadDisk.free);
    checkRoom("The build needs", costs.diskBytes, out, freeDiskBytes);
  }
  if (memoryBytes > totalMemoryBytes) {
    const remedy =
      costs.memoryBytes(fitting) > totalMemoryBytes ? "Use a larger machine" : `Use at most ${fitting} of them`;
    problems.push(
      `On ${threads === 1 ? "one thread" : `${threads} threads`} the build needs about ${formatBytes(memoryBytes)} of memory, and there is ${formatBytes(totalMemoryBytes)}. ${remedy}.`,
    );
  }
  const { diskBytes, indexBytes, cpuSeconds } = costs;
  const seconds = costs.seconds(Math.min(threads, availableParallelism()));
  return {
    downloadBytes,
    diskBytes,
    freeDiskBytes,
    indexBytes,
    memoryBytes,
    totalMemoryBytes,
    threads,
    cpuSeconds,
    seconds,
    problems,
  };
}
