import { join } from "node:path";
import * as z from "zod";
import type { TargetsTable } from "../documents/all-targets.ts";
import { readText } from "../documents/text-file.ts";
import { UsageError } from "../errors.ts";
import type { Source } from "./sources.ts";

/** Holds the targets of all the Markdown in an output folder. */
export const TARGETS_FILE = "crosslinker-targets.json";

const tableSchema = z.record(
  z.string(),
  z.array(z.looseObject({ language: z.string(), title: z.string(), url: z.string() })),
);

async function tableIn(folder: string): Promise<TargetsTable> {
  const path = join(folder, TARGETS_FILE);
  const text = await readText(path).catch((error) => {
    if (error.cause?.code === "ENOENT") return "{}";
    throw error;
  });
  try {
    return tableSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new UsageError(`${path} is not a file of targets. Delete it, and link all of its posts again.`, { cause });
  }
}

/**
 * The targets of links that earlier runs made: in the output folder's other posts, and in an input that is itself an
 * output.
 */
export async function earlierTargets(outDir: string, sources: Source[]): Promise<TargetsTable> {
  const files = sources.filter(({ isStdin }) => !isStdin);
  const roots = new Set(files.map(({ path, name }) => join(path, ...name.split("/").map(() => ".."))));
  return Object.assign({}, ...(await Promise.all([outDir, ...roots].map(tableIn))));
}

/** A link a line, in a fixed order, so that the file diffs well. */
export function targetsText(table: TargetsTable): string {
  const addresses = Object.keys(table).sort();
  return `{${addresses.map((url) => `\n${JSON.stringify(url)}:${JSON.stringify(table[url])}`).join(",")}\n}\n`;
}
