import { stat } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import type { TargetsTable } from "../documents/all-targets.ts";
import { formatOfName } from "../documents/read.ts";
import { writtenFormat } from "../documents/write.ts";
import { CrosslinkerError, UsageError } from "../errors.ts";
import type { OutputFormat } from "../link/options.ts";
import type { Linked } from "../link/pipeline.ts";
import { writeNtcirRun } from "../output/ntcir-run.ts";
import { OUTPUT_FILE_TYPES, ownFormat } from "../output/render.ts";
import { reasonOf } from "../storage/system-error.ts";
import { Draft, writeWhole } from "../storage/whole-file.ts";
import type { Task, Written } from "./link-task.ts";
import type { Source } from "./sources.ts";
import { earlierTargets, TARGETS_FILE, targetsText } from "./targets-file.ts";
import { print, warn } from "./terminal.ts";

/** Takes each source's output, in the order of the sources. */
export interface Destination {
  writeAs(source: Source): Task["writeAs"];
  write(source: Source, written: Written): Promise<void>;
  /** Takes back what it can of a source that could not be read to its end. */
  discard?(source: Source): void;
  close(): Promise<void>;
}

export function standardOutput(format: OutputFormat = "table"): Destination {
  let separator = "";
  let leavesOutTargets = false;
  return {
    writeAs: () => format,
    async write(_source, { text, targets }) {
      leavesOutTargets ||= targets !== undefined;
      const parts = [text].flat();
      if (separator) await print(separator);
      for (const part of parts) await print(part);
      // A single document is written exactly. Between two, there is a line break, and a blank line between tables.
      separator = format === "table" || !parts.at(-1)?.endsWith("\n") ? "\n" : "";
    },
    async close() {
      if (leavesOutTargets)
        warn(`A Markdown link holds one target. Give --out-dir to get the others in ${TARGETS_FILE}.`);
    },
  };
}

/** One run on standard output, for all the documents. */
export function ntcirRun(language: string): Destination {
  const topics: Linked[] = [];
  return {
    writeAs: () => "linked",
    async write(_source, { linked }) {
      if (linked) topics.push(linked);
    },
    async close() {
      if (topics.length > 0) await print(writeNtcirRun(topics, language));
    },
  };
}

/**
 * A file for each source, which keeps its name when the format is "same".
 * Before anything is written, it refuses to overwrite an input or to write a file twice.
 */
export async function outputFolder(
  folder: string,
  sources: Source[],
  format?: OutputFormat | "same",
): Promise<Destination> {
  const writeAs = (source: Source): OutputFormat | "records" =>
    source.format === "jsonl"
      ? "records"
      : format === undefined || format === "same"
        ? ownFormat(source.format)
        : writtenFormat(source.format, format);
  const pathOf = (source: Source): string =>
    join(folder, format === "same" ? source.name : outputName(source.name, writeAs(source)));
  if ((await stat(folder).catch(() => undefined))?.isDirectory() === false) {
    throw new UsageError(`${folder} is a file. Give --out-dir a folder.`);
  }
  await checkPaths(sources, pathOf);

  let allTargets: TargetsTable | undefined;
  // A file takes its name only once it is whole. A JSONL file's draft stays open until the next source begins.
  let current: { source: Source; draft: Draft } | undefined;
  const discard = (): void => {
    current?.draft.discard();
    current = undefined;
  };
  process.once("exit", discard);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      discard();
      process.kill(process.pid, signal);
    });
  }
  async function writing(source: Source, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (cause) {
      discard();
      throw writeFailure(pathOf(source), cause);
    }
  }
  async function close(): Promise<void> {
    const { source, draft } = current ?? {};
    if (source && draft) await writing(source, () => draft.finish());
    current = undefined;
  }
  return {
    writeAs,
    async write(source, { text, targets }) {
      if (targets) allTargets = Object.assign(allTargets ?? (await earlierTargets(folder, sources)), targets);
      if (current?.source !== source) await close();
      await writing(source, async () => {
        current ??= { source, draft: await Draft.open(pathOf(source)) };
        for (const part of [text].flat()) await current.draft.append(part);
      });
      if (source.format !== "jsonl") await close();
    },
    discard(source) {
      if (current?.source === source) discard();
    },
    async close() {
      await close();
      if (!allTargets) return;
      const path = join(folder, TARGETS_FILE);
      await writeWhole(path, targetsText(allTargets)).catch((cause) => Promise.reject(writeFailure(path, cause)));
    },
  };
}

function writeFailure(path: string, cause: unknown): CrosslinkerError {
  // `mkdir` says "file already exists" of a file that has a folder's name.
  const reason = (cause as NodeJS.ErrnoException).code === "EEXIST" ? `${dirname(path)} is a file` : reasonOf(cause);
  return new CrosslinkerError(`Cannot write ${path}: ${reason}. Mend that, or choose another --out-dir.`, { cause });
}

function outputName(name: string, format: OutputFormat | "records"): string {
  const stem = name.slice(0, name.length - extname(name).length);
  if (format === "records") return `${stem}.jsonl`;
  return formatOfName(name) === format ? name : `${stem}.${OUTPUT_FILE_TYPES[format].extension}`;
}

async function checkPaths(sources: Source[], pathOf: (source: Source) => string): Promise<void> {
  // Files are compared by identity, because links and case-blind file systems give one file many names.
  const inputs = new Map(sources.map(({ stats, path }) => [`${stats?.dev}:${stats?.ino}`, path]));
  const writers = new Map<string, string>();
  for (const source of sources) {
    const path = pathOf(source);
    const existing = await stat(path).catch(() => undefined);
    const input = existing && inputs.get(`${existing.dev}:${existing.ino}`);
    if (input) throw new UsageError(`Writing ${path} would overwrite the input ${input}. Choose another --out-dir.`);
    if (writers.has(path)) {
      throw new UsageError(
        `${writers.get(path)} and ${source.path} would both be written to ${path}. Link them separately.`,
      );
    }
    writers.set(path, source.path);
  }
}
