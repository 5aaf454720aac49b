import type { Piscina } from "piscina";
import { CrosslinkerError } from "../errors.ts";
import { confirmGlossary } from "../link/confirm-glossary.ts";
import type { LinkOptions } from "../link/options.ts";
import { checkOptions, linkDocument } from "../link/pipeline.ts";
import { openVersion } from "../pack/open.ts";
import { workerPath } from "../package.ts";
import { tuneEngineFor } from "./engine.ts";
import { type Outcome, type Runner, runTask, type Task } from "./link-task.ts";
import type { WorkerSettings } from "./link-worker.ts";
import { findVersionFolder } from "./open-index.ts";
import type { Source } from "./sources.ts";

/** Each worker loads the index and warms up for itself, which a smaller batch does not pay back. */
const WORKERS_PAY_FROM_BYTES = 6 * 1024 * 1024;

/** Links on this thread, or on all cores once the batch is known to be large. */
export async function localRunner(
  folder: string,
  options: LinkOptions,
  sources: Source[],
  threads: number,
): Promise<Runner> {
  const settings: WorkerSettings = { versionFolder: await findVersionFolder(folder), options };
  const index = await openVersion(settings.versionFolder);
  checkOptions(index, options);
  await confirmGlossary(index, options);

  const canShare = threads > 1 && (sources.length > 1 || sources[0]?.format === "jsonl");
  const knownBytes = sources.reduce((sum, { stats }) => sum + (stats?.size ?? 0), 0);
  let seenBytes = 0;
  let pool: Promise<Piscina<Task, Outcome[]>> | undefined;
  return {
    // Documents differ in size and results leave in order, so the others need work to go on with behind a long one.
    concurrency: canShare ? 8 * threads : 1,
    async run(task) {
      seenBytes += task.bytes.length;
      const bytes = Math.max(knownBytes, seenBytes);
      tuneEngineFor(bytes);
      if (!canShare || bytes < WORKERS_PAY_FROM_BYTES) {
        return runTask(task, options, (input) => linkDocument(index, input, options));
      }
      pool ??= startPool(settings, threads);
      return (await pool).run(task).catch(restoreClass);
    },
    close: async () => (await pool)?.destroy(),
  };
}

async function startPool(workerData: WorkerSettings, threads: number): Promise<Piscina<Task, Outcome[]>> {
  const { Piscina } = await import("piscina");
  // With a second task in hand, a worker does not wait for this thread between two.
  return new Piscina({
    filename: workerPath("link"),
    workerData,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
  });
}

/** An error loses its class between threads, but its stack still starts with the name. */
function restoreClass(error: Error): never {
  throw error.stack?.startsWith("IndexError") ? new CrosslinkerError(error.message) : error;
}
