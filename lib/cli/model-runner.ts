import pLimit from "p-limit";
import { receiptsIn } from "../decisions/change.ts";
import { readEntries } from "../decisions/file.ts";
import { type Move, withMoves } from "../decisions/moves.ts";
import type { Index } from "../index/index.ts";
import { confirmGlossary } from "../link/confirm-glossary.ts";
import { checkOptions, understand } from "../link/pipeline.ts";
import { rankWithModel } from "../second-reader/link.ts";
import { DEFAULT_PARALLEL, type ModelOptions, type ModelSettings } from "../second-reader/options.ts";
import { type LinkOne, type Runner, runTask, type Task } from "./link-task.ts";
import { wikipediaOf } from "./live-flags.ts";
import { ModelTally, modelOf } from "./model-flags.ts";
import { openNamedIndex } from "./open-index.ts";
import type { Settings } from "./option-flags.ts";
import { indexFolder } from "./shared-flags.ts";
import { warn } from "./terminal.ts";

/** A task for each line of a JSONL piece. */
function oneEach(task: Task): Task[] {
  if (task.inputFormat !== "jsonl") return [task];
  const tasks: Task[] = [];
  for (let start = 0, end = 0; start < task.bytes.length; start = end) {
    end = task.bytes.indexOf(0x0a, start) + 1 || task.bytes.length;
    tasks.push({ ...task, bytes: task.bytes.subarray(start, end), firstLine: task.firstLine + tasks.length });
  }
  return tasks;
}

/** Runs enough documents at once, of one file or of many, to keep a model's requests under way. */
export function severalAtOnce(
  { parallel = DEFAULT_PARALLEL }: ModelOptions,
  run: Runner["run"],
): Omit<Runner, "close"> {
  const limit = pLimit(2 * parallel);
  return { concurrency: 4 * parallel, run: async (task) => (await limit.map(oneEach(task), run)).flat() };
}

/** Opens the index, and refuses options that it cannot serve before anything is paid for. */
export async function indexForModel(location: string | undefined, { options, live }: Settings): Promise<Index> {
  const index = await openNamedIndex(indexFolder(location, { isLive: Boolean(live) }));
  checkOptions(index, options);
  await confirmGlossary(index, options);
  return index;
}

/** Links on this thread with a second reader. What the decisions file says that it has read, it is not asked again. */
export async function modelRunner(
  location: string | undefined,
  { options: given, live, decisionsFile, model: settings }: Settings & { model: ModelSettings },
  moves: Move[],
): Promise<Runner> {
  const options = { ...given, asksWikipedia: Boolean(live) };
  const model = await modelOf(settings);
  const index = await indexForModel(location, { options, live });
  const lines = decisionsFile === undefined ? [] : await readEntries(decisionsFile);
  const receipts = receiptsIn(
    withMoves(
      lines.map(({ entry }) => entry),
      moves,
    ),
    model.name,
  );
  const stop = new AbortController();
  const secondReader = { model, wikipedia: await wikipediaOf(live), signal: stop.signal };
  const tally = new ModelTally();
  const link: LinkOne = async (input) => {
    const job = await understand(index, input, options);
    const linked = await rankWithModel(index, job, secondReader, receipts.get(job.document.id));
    if (linked.result.model) tally.add(linked.result.model);
    return linked;
  };
  return {
    ...severalAtOnce(settings, (task) => runTask(task, options, link)),
    async close() {
      stop.abort();
      warn(tally.summary(model));
    },
  };
}
