import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import { Piscina } from "piscina";
import { InputError, UsageError } from "../errors.ts";
import { POINTER_FILE, VERSION_NAME } from "../index/local.ts";
import { MANIFEST_KEY, type Manifest } from "../index/manifest.ts";
import { readManifest } from "../index/version-file.ts";
import { workerPath } from "../package.ts";
import { FolderStore } from "../storage/folder-store.ts";
import { rename } from "../storage/rename.ts";
import { isSystemError } from "../storage/system-error.ts";
import { readLayout } from "./layout.ts";
import { noticesOf } from "./notices.ts";
import { readOverlaps } from "./read/repeats.ts";
import type { BuildConfig } from "./step.ts";
import { BUILD_STEPS } from "./steps.ts";
import { fileFailure, folderContext, type ShardFailure, type ShardTask } from "./worker.ts";

export interface BuildOptions extends Omit<BuildConfig, "sources"> {
  /** The index folder. Its live version stays whole until the new one replaces it. */
  out: string;
  /** Dumps, link tables, title tables and page-view files, in any order. */
  files: string[];
  /** @default every core, up to 8 */
  threads?: number;
  onProgress?(label: string, done: number, total: number): void;
  /** Called once the index is live, with anything that it lacks or that the build passed over. */
  onNotice?(message: string): void;
}

/** Each thread holds its own copy of the concept table, so memory sets this bound. */
const MOST_THREADS = 8;
/** A scratch folder is named for its process, so that a later build can tell a killed one's from a running one's. */
const SCRATCH = /^\.build-(\d+)-\w{6}$/;

async function describeSource(file: string): Promise<BuildConfig["sources"][number]> {
  const found = existsSync(file) ? await stat(file) : undefined;
  if (found?.isDirectory())
    throw new InputError(`${file} is a folder. Name the files in it, as in ${join(file, "*")}.`);
  if (!found?.isFile()) throw new InputError(`${file} ${found ? "is not a file" : "does not exist"}.`);
  return { key: resolve(file), name: basename(file), size: found.size };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Runs the steps in a pool of threads, and stops before `until`. The version's files end up in `folder/output`. */
export async function runSteps(
  config: BuildConfig,
  folder: string,
  {
    threads = Math.min(MOST_THREADS, availableParallelism()),
    onProgress,
    until,
  }: Pick<BuildOptions, "threads" | "onProgress"> & { until?: string },
): Promise<void> {
  const pool = new Piscina<ShardTask, ShardFailure>({
    filename: workerPath("build"),
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const context = folderContext(config, folder);
  try {
    for (const [step, { name, label, plan }] of BUILD_STEPS.entries()) {
      if (name === until) break;
      const total = await plan(context);
      let done = 0;
      if (total > 0) onProgress?.(label, done, total);
      const shards = Array.from({ length: total }, async (_, shard) => {
        const failure = await pool.run({ config, folder, step, shard });
        if (failure) throw new (failure.isUsage ? UsageError : InputError)(failure.message);
        onProgress?.(label, ++done, total);
      });
      await Promise.all(shards);
    }
  } finally {
    await pool.destroy();
  }
}

/** Moves the pointer, and keeps the version that was live for any process that is still reading it. */
async function goLive(out: string, scratch: string, version: string): Promise<void> {
  const pointer = join(out, POINTER_FILE);
  const previous = existsSync(pointer) ? (await readFile(pointer, "utf8")).trim() : "";
  const built = new FolderStore(join(scratch, "output"));
  // Moving file by file keeps a version whole while it is built again, and replaces any damaged file of it.
  for (const { key } of await built.list("")) {
    await mkdir(join(out, version, key, ".."), { recursive: true });
    await rename(join(built.root, key), join(out, version, key));
  }
  await new FolderStore(out).put(POINTER_FILE, Buffer.from(`${version}\n`));
  if (previous === version) return;
  for (const name of await readdir(out)) {
    const isOldVersion = VERSION_NAME.test(name) && name !== version && name !== previous;
    if (isOldVersion && existsSync(join(out, name, MANIFEST_KEY))) await rm(join(out, name), { recursive: true });
  }
}

export async function buildIndex({
  out,
  files,
  threads,
  onProgress,
  onNotice,
  ...settings
}: BuildOptions): Promise<Manifest> {
  const sources = await Promise.all([...new Set(files.map((file) => resolve(file)))].map(describeSource));
  if (existsSync(out) && !(await stat(out)).isDirectory()) {
    throw new UsageError(`${out} is a file, and an index is a folder. Choose another name for it.`);
  }
  const created = await mkdir(out, { recursive: true });
  for (const name of await readdir(out)) {
    const owner = SCRATCH.exec(name)?.[1];
    if (owner && !isRunning(Number(owner))) await rm(join(out, name), { recursive: true });
  }
  const scratch = await mkdtemp(join(out, `.build-${process.pid}-`));
  try {
    const config = { ...settings, sources };
    await runSteps(config, scratch, { threads, onProgress });
    const { work, output } = folderContext(config, scratch);
    const manifest = await readManifest(output);
    await goLive(out, scratch, manifest.version);
    for (const notice of noticesOf(await readLayout(work), await readOverlaps(work), manifest)) onNotice?.(notice);
    return manifest;
  } catch (error) {
    throw isSystemError(error) ? new InputError(fileFailure(error, out)) : error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
    if (created && (await readdir(out)).length === 0) await rm(out, { recursive: true });
  }
}
