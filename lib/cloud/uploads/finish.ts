import { type LinkOutput, OUTPUT_FILE_TYPES } from "../../output/render.ts";
import { describeFailure, type Failure } from "../failure.ts";
import { count, countDocuments, logger } from "../telemetry.ts";
import { type BatchTask, OtherReleaseError, readBatch, readOptions, resultsOf, runFiles, writeBatch } from "./batch.ts";
import { endRun, runProblem, stagedKey, stageError } from "./deliver.ts";
import { RESULT_SUFFIX, TARGETS_SUFFIX } from "./keys.ts";
import type { Prepared } from "./prepare.ts";
import { enqueue } from "./queue.ts";
import { newestUpload, type Outcome, openRuns, type Run } from "./state.ts";

/** Joins the batches into the upload's result, and delivers it. */
export async function finish(prepared: Prepared): Promise<void> {
  const { run, batches, lines } = prepared;
  const upload = await newestUpload(run.key);
  if (upload?.run !== run.id || upload.outcome) return endRun(run, undefined, upload);
  try {
    await endRun(run, await (lines ? stageLines(prepared) : stageDocument(prepared)));
  } catch (error) {
    if (!(error instanceof OtherReleaseError)) throw error;
    await enqueue({ key: run.key, sequencer: upload.sequencer, batches: batches.length, replaces: run.id });
    await openRuns.remove(run.id);
    logger.info("A run spanned a deployment, and starts again", { run: run.id, key: run.key });
  }
}

/** Ends a run with an error file. */
export async function fail(run: Run, cause: string): Promise<void> {
  await endRun(run, await stageError(run, runProblem(cause)));
}

/** Gives each document of a batch that keeps failing an error, so that the other batches still count. */
export async function abandonBatch({ run, batch, asksModel }: BatchTask, failure: Failure): Promise<void> {
  const entries = await readBatch(run, batch, "read");
  const error = runProblem(`Linking failed with ${describeFailure(failure)}`);
  const failed = entries.map((entry) => ("error" in entry ? entry : { id: entry.id, error }));
  await writeBatch(run, batch, resultsOf(asksModel), failed);
  count("DocumentsAbandoned", entries.length);
}

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

async function stageDocument({ run, asksModel }: Prepared): Promise<Outcome> {
  const [options, entries] = await Promise.all([readOptions(run), readBatch<LinkOutput>(run, 0, resultsOf(asksModel))]);
  const [entry] = entries;
  countDocuments(entries);
  if ("error" in entry) return stageError(run, entry.error);
  const { output, outputTargets, ...result } = entry.state;
  const files = [[RESULT_SUFFIX, lineOf(result)]];
  if (outputTargets) files.unshift([TARGETS_SUFFIX, lineOf(outputTargets)]);
  if (options.format && output !== undefined)
    files.unshift([`.${OUTPUT_FILE_TYPES[options.format].extension}`, output]);
  for (const [suffix, text] of files) await runFiles(run.id).put(stagedKey(suffix), Buffer.from(text));
  return { suffixes: files.map(([suffix]) => suffix) };
}

/** Streams, because the result may be many times the size of the upload. */
async function stageLines({ run, batches, asksModel }: Prepared): Promise<Outcome> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (const batch of batches) {
      const entries = await readBatch<LinkOutput>(run, batch, resultsOf(asksModel));
      countDocuments(entries);
      yield Buffer.from(entries.map((entry) => lineOf("error" in entry ? entry : entry.state)).join(""));
    }
  }
  await runFiles(run.id).put(stagedKey(RESULT_SUFFIX), chunks());
  return { suffixes: [RESULT_SUFFIX] };
}
