import { constants, createReadStream } from "node:fs";
import { appendFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { crc32 } from "node:zlib";
import pMap from "p-map";
import { CrosslinkerError } from "../../errors.ts";
import { writeWhole } from "../../storage/whole-file.ts";
import { READS_AT_ONCE } from "../scratch.ts";

/*
 * A build's scratch folder has a journal: a line with the build's fingerprint, and a line for each thing that it has
 * finished. A step finds its input by listing a folder, so a missing file would make a wrong index and no error. The
 * journal therefore holds every file's checksum, and a build goes on only if all are as they were written.
 */

export const JOURNAL_FILE = "journal.jsonl";

/** The CRC-32 of files, by their paths in the scratch folder. */
export type Checksums = Record<string, number>;

/** A step's plan (with `shards`), one of its shards (with `shard`), or its end (with neither). */
export interface Entry {
  step: string;
  shards?: number;
  shard?: number;
  wrote?: Checksums;
  /** The files that nothing will read again. */
  spent?: string[];
}

export interface Progress {
  shards: number;
  finished: Set<number>;
  hasEnded: boolean;
}

async function checksumOf(path: string): Promise<number> {
  let checksum = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) checksum = crc32(chunk, checksum);
  return checksum;
}

/** A line that a killed process left unfinished ends the list. */
function parseEntries(lines: string[]): Entry[] {
  const entries: Entry[] = [];
  try {
    for (const line of lines) entries.push(JSON.parse(line));
  } catch {}
  return entries;
}

export class Journal {
  private readonly folder: string;
  private readonly steps = new Map<string, Progress>();
  private readonly files = new Map<string, number>();
  private lastLine: Promise<void> = Promise.resolve();

  private constructor(folder: string) {
    this.folder = folder;
  }

  static async start(folder: string, fingerprint: string): Promise<Journal> {
    await writeFile(join(folder, JOURNAL_FILE), `${fingerprint}\n`);
    return new Journal(folder);
  }

  /** The journal of a stopped build. Undefined where there is none with this fingerprint. */
  static async read(folder: string, fingerprint: string): Promise<Journal | undefined> {
    const path = join(folder, JOURNAL_FILE);
    const [first, ...lines] = (await readFile(path, "utf8").catch(() => "")).split("\n");
    if (first !== fingerprint) return undefined;
    const journal = new Journal(folder);
    const entries = parseEntries(lines);
    for (const entry of entries) journal.apply(entry);
    await writeWhole(path, `${[first, ...lines.slice(0, entries.length)].join("\n")}\n`);
    return journal;
  }

  /** Undefined for a step that has not been planned. */
  progressOf(step: string): Progress | undefined {
    return this.steps.get(step);
  }

  /** Notes what has been done, and only then deletes what that has spent, so that unfinished work can be done again. */
  async record(entry: Entry): Promise<void> {
    this.lastLine = this.lastLine.then(() => this.append(entry));
    await this.lastLine;
    this.apply(entry);
    await this.remove(entry.spent ?? []);
  }

  /**
   * Says whether the folder holds every file that the journal counts on, and deletes all others. `mayHaveChanged` is
   * for a build that stopped in a step that replaces files.
   */
  async restore(mayHaveChanged: boolean, onProgress?: (done: number, total: number) => void): Promise<boolean> {
    const found = (await readdir(this.folder, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(this.folder, join(parentPath, name)).replaceAll(sep, "/"));
    await this.remove(found.filter((path) => path !== JOURNAL_FILE && !this.files.has(path)));
    const kept = found.filter((path) => this.files.has(path));
    if (kept.length < this.files.size) return false;
    for (const [place, path] of mayHaveChanged ? [] : kept.entries()) {
      if ((await checksumOf(join(this.folder, path))) !== this.files.get(path)) return false;
      onProgress?.(place + 1, kept.length);
    }
    return true;
  }

  /** It never creates the file, so a build whose folder was taken from it stops at once. */
  private async append(entry: Entry): Promise<void> {
    const flag = constants.O_WRONLY | constants.O_APPEND;
    await appendFile(join(this.folder, JOURNAL_FILE), `${JSON.stringify(entry)}\n`, { flag }).catch((error) => {
      if (error.code !== "ENOENT") throw error;
      throw new CrosslinkerError(`${this.folder} was moved or deleted while the build worked in it. Build again.`);
    });
  }

  private apply({ step, shards, shard, wrote = {}, spent = [] }: Entry): void {
    const progress = this.steps.get(step) ?? { shards: shards ?? 0, finished: new Set(), hasEnded: false };
    this.steps.set(step, progress);
    if (shard !== undefined) progress.finished.add(shard);
    else if (shards === undefined) progress.hasEnded = true;
    for (const [path, checksum] of Object.entries(wrote)) this.files.set(path, checksum);
    for (const path of spent) this.files.delete(path);
  }

  private async remove(paths: string[]): Promise<void> {
    await pMap(paths, (path) => rm(join(this.folder, path), { force: true }), { concurrency: READS_AT_ONCE });
  }
}
