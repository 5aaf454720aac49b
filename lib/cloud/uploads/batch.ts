import { deserialize, serialize } from "node:v8";
import type { Problem } from "../../api/responses.ts";
import type { LinkOptions } from "../../link/options.ts";
import type { StageName } from "../../link/result.ts";
import type { Reply } from "../../second-reader/model.ts";
import { RELEASE, RUNS } from "../layout.ts";
import type { Version } from "../pointer.ts";
import { indexBucket } from "../resources.ts";
import type { S3Store } from "../s3-store.ts";
import type { Run } from "./state.ts";

/**
 * One document on its way through the stages, or why it left them. A batch of them passes between stages through S3,
 * so no document text enters a state machine's payload or history.
 */
export type Entry<State> = { id: string; state: State } | { id: string; error: Problem };

/** The input of a stage. */
export interface BatchTask {
  run: Run;
  /** Chosen once, so that every stage reads the same index. */
  version: Version;
  batch: number;
  /** The upload asks for the model. */
  asksModel?: boolean;
}

/** The last thing done to a batch. */
export type Progress = "read" | StageName | "second-reader";

/** Where a batch's results are. Those of a run with the model are kept apart, so that no others can pass for them. */
export function resultsOf(asksModel: boolean | undefined): Progress {
  return asksModel ? "second-reader" : "rank";
}

/** The stack was deployed during the run, and the earlier steps ran other code. */
export class OtherReleaseError extends Error {
  override readonly name: string = "OtherReleaseError";
}

/** A run's scratch space. */
export function runFiles(id: string): S3Store {
  return indexBucket(`${RUNS}${id}/`);
}

/** The stages' data changes shape between releases, so each release sees only what it wrote itself. */
async function find<Value>(run: Run, name: string): Promise<Value | undefined> {
  const bytes = await runFiles(run.id).find(`${RELEASE}/${name}`);
  return bytes && deserialize(bytes);
}

async function read<Value>(run: Run, name: string): Promise<Value> {
  const value = await find<Value>(run, name);
  if (!value) throw new OtherReleaseError(`This release has not written ${name} for the run ${run.id}.`);
  return value;
}

function write(run: Run, name: string, value: unknown): Promise<void> {
  return runFiles(run.id).put(`${RELEASE}/${name}`, serialize(value));
}

export function readBatch<State>(run: Run, batch: number, progress: Progress): Promise<Entry<State>[]> {
  return read(run, `${batch}.${progress}`);
}

export function writeBatch<State>(run: Run, batch: number, progress: Progress, entries: Entry<State>[]): Promise<void> {
  return write(run, `${batch}.${progress}`, entries);
}

/** What the model has said so far about a batch. */
export async function readReplies(run: Run, batch: number): Promise<Map<string, Reply>> {
  return (await find<Map<string, Reply>>(run, `${batch}.replies`)) ?? new Map();
}

export function writeReplies(run: Run, batch: number, replies: Map<string, Reply>): Promise<void> {
  return write(run, `${batch}.replies`, replies);
}

/** Options may hold megabytes of lists. They are stored apart from the batches, and a warm function reads them once. */
let latest: { run: string; options: LinkOptions } | undefined;

export async function readOptions(run: Run): Promise<LinkOptions> {
  if (latest?.run !== run.id) latest = { run: run.id, options: await read(run, "options") };
  return latest.options;
}

export function writeOptions(run: Run, options: LinkOptions): Promise<void> {
  return write(run, "options", options);
}

/** Leaves undone the work on another release's batch. `finish` then finds it missing, and starts the upload again. */
export function skipOtherRelease(error: unknown): undefined {
  if (!(error instanceof OtherReleaseError)) throw error;
}
