import pMap from "p-map";
import { problemOf } from "../../api/reply.ts";
import { InputError, UsageError } from "../../errors.ts";
import type { Index } from "../../index/index.ts";
import type { LinkOptions } from "../../link/options.ts";
import { STAGE_NAMES, type StageName } from "../../link/result.ts";
import { openVersion } from "../open-version.ts";
import { logger, traceOf } from "../telemetry.ts";
import {
  type BatchTask,
  type Entry,
  type Progress,
  readBatch,
  readOptions,
  skipOtherRelease,
  writeBatch,
} from "./batch.ts";

/** Enough that documents wait for their records together. */
const DOCUMENTS_AT_ONCE = { concurrency: 16 };

/** A stage's result holds the options that it was given. They are left out of a batch, and put back when it is read. */
function withOptions<State extends object>(state: State, options: LinkOptions | undefined): State {
  return "options" in state ? { ...state, options } : state;
}

type Step<From, To> = (index: Index, state: From, options: LinkOptions, place: number) => Promise<To>;

/** Takes each document of a batch one step further than `before`. */
export async function advanceBatch<From extends object, To extends object>(
  { run, version, batch }: BatchTask,
  before: Progress,
  step: Step<From, To>,
): Promise<Entry<To>[]> {
  const [index, options, entries] = await Promise.all([
    openVersion(version),
    readOptions(run),
    readBatch<From>(run, batch, before),
  ]);
  const advance = async (entry: Entry<From>, place: number): Promise<Entry<To>> => {
    if ("error" in entry) return entry;
    try {
      const state = await step(index, withOptions(entry.state, options), options, place);
      return { id: entry.id, state: withOptions(state, undefined) };
    } catch (error) {
      // A fault of ours that one document brings out would come back on every retry, and fail its neighbours.
      const isBug = error instanceof TypeError || error instanceof RangeError;
      if (isBug) logger.error("A stage failed on one document", { run: run.id, batch, ...traceOf(error) });
      else if (!(error instanceof InputError || error instanceof UsageError)) throw error;
      return { id: entry.id, error: problemOf(error) };
    }
  };
  return pMap(entries, advance, DOCUMENTS_AT_ONCE);
}

/** The work of one stage's Lambda. */
export function stage<From extends object, To extends object>(
  name: StageName,
  step: Step<From, To>,
): (task: BatchTask) => Promise<void> {
  const before = STAGE_NAMES[STAGE_NAMES.indexOf(name) - 1] ?? "read";
  const work = async (task: BatchTask): Promise<void> =>
    writeBatch(task.run, task.batch, name, await advanceBatch(task, before, step));
  return (task) => work(task).catch(skipOtherRelease);
}
