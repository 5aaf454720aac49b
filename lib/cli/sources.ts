import { createReadStream, fstatSync, type Stats } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { DEFAULT_DECISIONS_FILE } from "../decisions/lines.ts";
import { encodingOf } from "../documents/decode.ts";
import { isNtcirTopic } from "../documents/formats/ntcir.ts";
import type { InputFormat } from "../documents/formats.ts";
import { formatOfName, isDocumentName } from "../documents/read.ts";
import { MAX_DOCUMENT_BYTES } from "../documents/refusals.ts";
import { warn } from "./terminal.ts";

export const STDIN = "-";

/** A file to link, or standard input. */
export interface Source {
  /** As the user named it, for messages. */
  path: string;
  isStdin?: boolean;
  /** Its path inside the folder that the user named, or else its file name. Its output takes this name. */
  name: string;
  /** Its document's id, where that does not come from `name`. */
  id?: string;
  format: InputFormat | "jsonl";
  /** As the user named it. */
  encoding?: string;
  /** Absent for a file that is not there: reading it then says why. */
  stats?: Stats;
  /** Why a folder could not be listed. */
  error?: unknown;
}

/** The flags that leave some of a folder's files out. */
export interface FolderFlags {
  outDir?: string;
  /** In lower case, each with its dot. */
  extensions?: string[];
}

/** JSONL lines and NTCIR topics carry their ids. Any other document is named after its file. */
export function hasOwnIds(format: Source["format"]): boolean {
  return format === "jsonl" || format === "ntcir";
}

/** The files that the arguments name, with each folder's documents in the order of their names. */
export async function findSources(
  paths: string[],
  format?: Source["format"],
  { outDir, extensions }: FolderFlags = {},
): Promise<Source[]> {
  const sources: Source[] = [];
  const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);
  // In a JSONL file, `format` is that of each line's text.
  const formatOf = (name: string): Source["format"] =>
    formatOfName(name) === "jsonl" ? "jsonl" : (format ?? formatOfName(name));
  const add = (path: string, name: string, rest: Partial<Source>): void => {
    sources.push({ path, name, format: formatOf(name), ...rest });
  };

  // Symbolic links to folders are not followed, so there are no loops.
  async function walk(folder: string, prefix: string): Promise<void> {
    const entries = await readdir(folder, { withFileTypes: true }).catch((error) => add(folder, prefix, { error }));
    for (const entry of (entries ?? []).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules" || entry.name === DEFAULT_DECISIONS_FILE)
        continue;
      if (entry.isDirectory()) {
        if (outDir === undefined || resolve(path) !== resolve(outDir)) await walk(path, `${prefix}${entry.name}/`);
      } else if (extensions?.includes(extname(entry.name).toLowerCase()) ?? isDocumentName(entry.name)) {
        if (formatOf(entry.name) === "ntcir" && (await isOtherXml(path))) {
          warn(`Passing over ${path}, which is not an NTCIR topic.`);
        } else add(path, prefix + entry.name, { stats: await statOf(path) });
      }
    }
  }

  for (const path of paths) {
    const stats = path === STDIN ? fstatSync(0) : await statOf(path);
    if (path === STDIN) add("stdin", "stdin", { isStdin: true, stats });
    else if (stats?.isDirectory()) await walk(path, "");
    else add(path, basename(path), { stats });
  }
  return sources;
}

/** False for a file that cannot be read, so that linking it says why. */
function isOtherXml(path: string): Promise<boolean> {
  return buffer(createReadStream(path, { end: MAX_DOCUMENT_BYTES })).then(
    (start) => !isNtcirTopic(new TextDecoder(encodingOf(start)).decode(start)),
    () => false,
  );
}
