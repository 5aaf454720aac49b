import { existsSync } from "node:fs";
import { rmdir, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { Piscina } from "piscina";
import { CrosslinkerError, InputError, LimitError, UsageError } from "../errors.ts";
import type { Manifest } from "../index/manifest.ts";
import { readManifest } from "../index/version-file.ts";
import { workerPath } from "../package.ts";
import { FolderStore } from "../storage/folder-store.ts";
import { isSystemError } from "../storage/system-error.ts";
import { costliestInputs } from "./costs.ts";
import { type BuildEstimate, type Downloads, defaultThreads, estimate } from "./estimate.ts";
import { goLive } from "./go-live.ts";
import { readLayout } from "./layout.ts";
import { noticesOf } from "./notices.ts";
import { readOverlaps } from "./read/repeats.ts";
import { fingerprintOf } from "./resume/fingerprint.ts";
import type { Journal } from "./resume/journal.ts";
import { leaveScratch, openScratch, type ResumeListeners, removeScratch } from "./resume/scratch-folder.ts";
import { spentAfter } from "./spent.ts";
import type { BuildConfig } from "./step.ts";
import { BUILD_STEPS } from "./steps.ts";
import { identifySources, layOut } from "./survey.ts";
import {
  errorOf,
  FileFailure,
  fileFailure,
  folderContext,
  inWork,
  type ShardOutcome,
  type ShardTask,
} from "./worker.ts";

export interface BuildOptions extends Omit<BuildConfig, "sources">, ResumeListeners {
  /** The index folder. Its live version stays whole until the new one replaces it. */
  out: string;
  /** Dumps, link tables, title tables and page-view files, in any order. */
  files: string[];
  /** @default every core, up to 8, or as many as the memory allows */
  threads?: number;
  /** Builds even where `estimateBuild` says that the disk or the memory will not do. */
  force?: boolean;
  /** Called once the index is live, with anything that it lacks or that the build passed over. */
  onNotice?(message: string): void;
}

interface RunOptions extends Pick<BuildOptions, "threads" | "onProgress"> {
  /** The step to stop before. */
  until?: string;
  /** With one, work that is finished is not done again, and scratch files are deleted once they are spent. */
  journal?: Journal;
}

async function describeSource(file: string): Promise<BuildConfig["sources"][number]> {
  const found = existsSync(file) ? await stat(file) : undefined;
  if (found?.isDirectory())
    throw new InputError(`${file} is a folder. Name the files in it, as in ${join(file, "*")}.`);
  if (!found?.isFile()) throw new InputError(`${file} ${found ? "is not a file" : "does not exist"}.`);
  return { key: resolve(file), name: basename(file), size: found.size };
}

/** Runs the steps in a pool of threads. The version's files end up in `folder/output`. */
export async function runSteps(config: BuildConfig, folder: string, options: RunOptions): Promise<void> {
  const { threads = defaultThreads(), onProgress, until, journal } = options;
  const pool = new Piscina<ShardTask, ShardOutcome>({
    filename: workerPath("build"),
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  const context = folderContext(config, folder);
  let running: Promise<void>[] = [];
  try {
    for (const [step, { name, label, plan, spentBy }] of BUILD_STEPS.entries()) {
      if (name === until) break;
      const earlier = journal?.progressOf(name);
      if (earlier?.hasEnded) continue;
      const shards = earlier?.shards ?? (await plan(context));
      if (!earlier) await journal?.record({ step: name, shards, wrote: context.takeWritten() });
      const left = Array.from({ length: shards }, (_, shard) => shard).filter((shard) => !earlier?.finished.has(shard));
      const spent = left.length > 0 ? await spentBy?.(context) : undefined;
      let done = shards - left.length;
      if (shards > 0) onProgress?.(label, done, shards);
      running = left.map(async (shard) => {
        const { failure, wrote } = await pool.run({ config, folder, step, shard });
        if (failure) throw errorOf(failure);
        await journal?.record({ step: name, shard, wrote, spent: spent?.[shard].map(inWork) });
        onProgress?.(label, ++done, shards);
      });
      await Promise.all(running);
      await journal?.record({ step: name, spent: (await spentAfter(name, context.work)).map(inWork) });
    }
  } finally {
    await pool.destroy();
    await Promise.allSettled(running);
  }
}

async function buildIn(out: string, config: BuildConfig, options: BuildOptions): Promise<Manifest> {
  const { path, journal } = await openScratch(out, await fingerprintOf(config), options);
  const { work, output } = folderContext(config, path);
  let manifest: Manifest;
  let notices: string[];
  try {
    await runSteps(config, path, { threads: options.threads, onProgress: options.onProgress, journal });
    manifest = await readManifest(output);
    notices = noticesOf(await readLayout(work), await readOverlaps(work), manifest);
    await goLive(out, output.root, manifest);
  } catch (error) {
    // A fault in the files or the options takes a change to mend, and no changed build can use this one's work.
    const isFinal = error instanceof CrosslinkerError && !(error instanceof FileFailure);
    await (isFinal ? removeScratch(path) : leaveScratch(path));
    throw error;
  }
  await removeScratch(path);
  for (const notice of notices) options.onNotice?.(notice);
  return manifest;
}

function sourcesOf(files: string[]): Promise<BuildConfig["sources"]> {
  return Promise.all([...new Set(files.map((file) => resolve(file)))].map(describeSource));
}

async function checkFolder(out: string): Promise<void> {
  if (existsSync(out) && !(await stat(out)).isDirectory()) {
    throw new UsageError(`${out} is a file, and an index is a folder. Choose another name for it.`);
  }
}

/** What a build would need. It reads the first bytes of each file, and writes nothing. */
export async function estimateBuild(options: BuildOptions, downloads?: Downloads): Promise<BuildEstimate> {
  const { out, files, to } = options;
  await checkFolder(out);
  try {
    const config = { sources: await sourcesOf(files), to };
    const given = await identifySources(new FolderStore("."), config);
    // Whether the files go together can be told only once all are here.
    const inputs = downloads ? given : layOut(given, config).sources;
    return await estimate(inputs, options, downloads);
  } catch (error) {
    throw isSystemError(error) ? fileFailure(error, out) : error;
  }
}

export function refuseUnfit({ problems }: BuildEstimate): void {
  if (problems.length > 0) throw new LimitError(`${problems.join(" ")} That is an estimate: --force builds anyway.`);
}

/** Gives the threads to use. Small files fit whatever they hold, which saves decompressing them here to find out. */
async function threadsIfItFits({ sources }: BuildConfig, options: BuildOptions): Promise<number> {
  const { threads = defaultThreads() } = options;
  const worst = await estimate(
    sources.flatMap(({ size }) => costliestInputs(size)),
    { ...options, threads },
  );
  if (worst.problems.length === 0) return threads;
  const needs = await estimateBuild(options);
  if (!options.force) refuseUnfit(needs);
  return needs.threads;
}

export async function buildIndex(options: BuildOptions): Promise<Manifest> {
  const { out, files, to, exclude, partial, sketchSize } = options;
  await checkFolder(out);
  const isNew = !existsSync(out);
  try {
    const config = { sources: await sourcesOf(files), to, exclude, partial, sketchSize };
    return await buildIn(out, config, { ...options, threads: await threadsIfItFits(config, options) });
  } catch (error) {
    // This fails, as it should, where the folder holds anything.
    if (isNew) await rmdir(out).catch(() => {});
    throw isSystemError(error) ? fileFailure(error, out) : error;
  }
}
