import type { TargetsTable } from "../documents/all-targets.ts";
import type { DocumentInput } from "../documents/document.ts";
import { type ReadInput, readInputs } from "../documents/read.ts";
import { InputError, UsageError } from "../errors.ts";
import type { LinkOptions, OutputFormat } from "../link/options.ts";
import type { Linked } from "../link/pipeline.ts";
import type { ShownResult } from "../link/result.ts";
import { renderLinked, resultWithOutput, targetsBeside } from "../output/render.ts";
import type { Piece } from "./pieces.ts";
import { hasOwnIds, type Source } from "./sources.ts";

/** A piece of input to decode, link and write. Plain data, so that a worker thread can do all three. */
export interface Task extends Piece {
  path: string;
  /** The document's id, unless it has its own, as JSONL lines and NTCIR topics do. */
  id: string;
  inputFormat: Source["format"];
  /** `records` is a JSON line a document, with the linked document inside. `linked` leaves the writing to the caller. */
  writeAs: OutputFormat | "records" | "linked";
}

/** One document's output. `linked` is there only when the task asked for it. */
export interface Written {
  /** A long text comes in parts. */
  text: string | string[];
  linked?: Linked;
  /** Those that the text has no place for. */
  targets?: TargetsTable;
  notices?: string[];
  awaitingReview?: number;
  /** Its line in a JSONL file. */
  line?: number;
}

/** `isUsage` says that other options would have worked. */
export type Outcome = Written | { failure: string; isUsage?: boolean };

export type LinkOne = (input: DocumentInput) => Promise<Linked>;

const LINKS_IN_A_PART = 5000;

/** One string for 200,000 links would be copied twice on its way out, which takes over 500 MB. */
function jsonLine(result: ShownResult): string | string[] {
  const { links } = result;
  if (links.length <= LINKS_IN_A_PART) return `${JSON.stringify(result)}\n`;
  // Inside a string, the quotes would be escaped.
  const [head, tail] = JSON.stringify({ ...result, links: [] }).split('"links":[]');
  const parts = [`${head}"links":[`];
  for (let first = 0; first < links.length; first += LINKS_IN_A_PART) {
    parts.push(first === 0 ? "" : ",", JSON.stringify(links.slice(first, first + LINKS_IN_A_PART)).slice(1, -1));
  }
  return [...parts, `]${tail}\n`];
}

function written(linked: Linked, writeAs: Task["writeAs"], options: LinkOptions): Written {
  if (writeAs === "linked") return { text: "", linked };
  if (writeAs === "records") return { text: jsonLine(resultWithOutput(linked, options)) };
  if (writeAs === "json") return { text: jsonLine(resultWithOutput(linked, { ...options, format: "json" })) };
  return { text: renderLinked(linked, writeAs, options), targets: targetsBeside(linked, writeAs, options) };
}

export function runTask(task: Task, options: LinkOptions, link: LinkOne): Promise<Outcome[]> {
  return runEach(task, options.encoding, async (input) => {
    const linked = await link(input);
    const { notices, awaitingReview } = linked.result;
    return { ...written(linked, task.writeAs, options), notices, awaitingReview };
  });
}

/** Reads a task's documents and hands each to `handle`, in turn or else `together`. A bad one fails alone. */
export async function runEach(
  task: Task,
  encoding: string | undefined,
  handle: (input: DocumentInput) => Promise<Written>,
  { together = false } = {},
): Promise<Outcome[]> {
  const { path, bytes, inputFormat, firstLine } = task;
  async function outcomeOf(item: ReadInput): Promise<Outcome> {
    if ("error" in item) return { failure: item.error.message };
    const isRecord = inputFormat === "jsonl";
    try {
      const written = await handle(hasOwnIds(inputFormat) ? item.input : { ...item.input, id: task.id });
      return { ...written, line: item.line };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof UsageError)) throw error;
      const failure = `${isRecord ? `${path}, document ${item.input.id}` : path}: ${error.message}`;
      return { failure, isUsage: error instanceof UsageError && !isRecord };
    }
  }
  const items = readInputs(path, bytes, inputFormat, firstLine, task.encoding ?? encoding);
  if (together) return Promise.all([...items].map(outcomeOf));
  const outcomes: Outcome[] = [];
  for (const item of items) outcomes.push(await outcomeOf(item));
  return outcomes;
}

/** Where tasks run: on this machine, or behind an API. */
export interface Runner {
  /** How many tasks to keep in flight. */
  concurrency: number;
  run(task: Task): Promise<Outcome[]>;
  close(): Promise<void>;
}
