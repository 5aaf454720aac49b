import { randomUUID } from "node:crypto";
import { createReadStream, rmSync } from "node:fs";
import { appendFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, crc32 } from "node:zlib";
import * as z from "zod";
import { UsageError } from "../errors.ts";
import { checkDirection } from "../index/directions.ts";
import type { Manifest } from "../index/manifest.ts";
import { partitionKey, readPartition, recordFileCount } from "../index/record-file.ts";
import { readManifest, readVersionFile, spotterKey, versionOf } from "../index/version-file.ts";
import { indexLanguages } from "../link/languages.ts";
import { languageListSchema } from "../link/options.ts";
import { FolderStore } from "../storage/folder-store.ts";
import { Draft, UNFINISHED } from "../storage/whole-file.ts";
import { validate } from "../validate.ts";
import { listenerSchema } from "./listeners.ts";
import { type OpenListeners, versionFolderAt } from "./open.ts";
import { type PackHeader, sha256, writeHead } from "./pack-file.ts";
import { expandRecords, type PackedRecord, squeezeRecords } from "./squeeze.ts";
import { Trimmer } from "./trim.ts";

export interface PackOptions extends OpenListeners {
  /** An index folder, or a pack of more directions. */
  index: string;
  /** The documents' languages. The pack links each of them into each of `to`. */
  from: string | string[];
  to: string | string[];
  /** The file to write. */
  out: string;
}

const optionsSchema = z.strictObject({
  index: z.string(),
  from: languageListSchema,
  to: languageListSchema,
  out: z.string().min(1),
  onProgress: listenerSchema,
  onWarning: listenerSchema,
});

const LICENCE =
  "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/), derived from the work of Wikipedia's editors";

/** A higher quality saves a tenth of the size, and takes ten times as long. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** What the record files hold, in their order. */
const RECORD_KINDS = ["anchor", "concept", "descriptions"] as const;

/** A file of the pack's version, and the form of it that is compressed. */
type Entry = [key: string, file: Uint8Array, stored: Uint8Array];

/** The spotters and the models that the source languages use. */
function keptFiles({ files }: Manifest, from: string[], spotted: string[]): string[] {
  const isModel = (key: string): boolean => [...from, "shipped"].some((profile) => key.endsWith(`.${profile}.json`));
  return Object.keys(files).filter((key) => isModel(key) || spotted.map(spotterKey).includes(key));
}

/** The trimmed record files, and then the `others` as they are. It adds the records that it keeps to `counts`. */
async function* entriesOf(
  store: FolderStore,
  whole: Manifest,
  trimmer: Trimmer,
  others: string[],
  counts: Manifest["counts"],
): AsyncGenerator<Entry> {
  const { languages } = trimmer;
  // Anchors fill the first half of the partitions, and concepts the second. Descriptions follow.
  for (let partition = whole.partitions / 2; partition < whole.partitions; partition++) {
    for (const [id, bytes] of await readPartition(store, whole, partition)) trimmer.noteTarget(id, bytes);
  }
  for (let partition = 0; partition < recordFileCount(whole); partition++) {
    const kind = RECORD_KINDS[Math.floor(partition / (whole.partitions / 2))];
    const records: PackedRecord[] = [];
    for (const [key, bytes] of await readPartition(store, whole, partition)) {
      const record = trimmer[kind](key, bytes);
      if (record) records.push(record);
    }
    counts.records += records.length;
    if (kind === "anchor") counts.anchors += records.length;
    const squeezed = squeezeRecords(records, languages);
    yield [partitionKey(partition), expandRecords(squeezed, languages, Number.POSITIVE_INFINITY), squeezed];
  }
  for (const key of others) {
    const file = await readVersionFile(store, whole, key);
    yield [key, file, file];
  }
}

/** The pack's manifest, with no files or records yet. It keeps the count of concepts, which bounds their ids. */
function emptyManifest(whole: Manifest, from: string[], to: string[], languages: string[]): Manifest {
  return {
    ...whole,
    counts: { ...whole.counts, anchors: 0, records: 0 },
    languages: Object.fromEntries(languages.map((language) => [language, whole.languages[language]])),
    coverage: whole.coverage.filter((pair) => from.includes(pair.from) && to.includes(pair.to)),
    files: {},
    pack: {
      from,
      to,
      places: whole.pack?.places ?? Object.keys(whole.languages),
      date: new Date().toISOString().slice(0, 10),
      licence: LICENCE,
    },
  };
}

/** Writes one file with all that some directions can use of an index. Gives its manifest, and its size in bytes. */
export async function packIndex(options: PackOptions): Promise<{ manifest: Manifest; size: number }> {
  const { index, out, ...tags } = validate(optionsSchema, options);
  if ((await stat(out).catch(() => undefined))?.isDirectory())
    throw new UsageError(`${out} is a folder. Name the pack's file.`);
  const store = new FolderStore(await versionFolderAt(index, options));
  const whole = await readManifest(store);
  const [from, to] = [tags.from, tags.to].map((list) => indexLanguages(whole, list));
  for (const language of from) checkDirection(whole, language, to);
  const trimmer = new Trimmer(whole, from, to);
  const others = keptFiles(whole, from, trimmer.spotted);
  const manifest = emptyManifest(whole, from, to, trimmer.languages);
  const parts: PackHeader["parts"] = [];

  // The header comes first and needs every part's checksum, so the parts wait in a file of their own.
  const pack = await Draft.open(out);
  const bodyPath = join(dirname(out), `.${randomUUID()}${UNFINISHED}`);
  const discard = (): void => {
    rmSync(bodyPath, { force: true });
    pack.discard();
  };
  process.once("exit", discard);
  try {
    for await (const [key, file, stored] of entriesOf(store, whole, trimmer, others, manifest.counts)) {
      const part = await promisify(brotliCompress)(stored, BROTLI);
      await appendFile(bodyPath, part);
      manifest.files[key] = { size: file.length, crc32: crc32(file) };
      parts.push({ key, size: part.length, sha256: sha256(part) });
      options.onProgress?.("Packing", parts.length, recordFileCount(whole) + others.length);
    }
    manifest.version = versionOf(manifest);
    await pack.append(writeHead({ manifest, parts }));
    for await (const chunk of createReadStream(bodyPath, { highWaterMark: 1 << 20 })) await pack.append(chunk);
    await pack.finish();
  } finally {
    process.off("exit", discard);
    discard();
  }
  return { manifest, size: (await stat(out)).size };
}
