import { mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DocumentInput } from "../../lib/documents/document.ts";
import { sum } from "../../lib/evaluate/measures.ts";
import type { Index } from "../../lib/index/index.ts";
import { openLocalIndex, POINTER_FILE } from "../../lib/index/local.ts";
import { readManifest, spotterKey } from "../../lib/index/version-file.ts";
import { BUILD_STEPS } from "../../lib/indexing/steps.ts";
import { folderContext } from "../../lib/indexing/worker.ts";
import { packagePath } from "../../lib/package.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";
import { runInProcess } from "../../test/indexing/in-process.ts";
import { writeEnglishTitles } from "../english-titles.ts";
import { generateDump } from "../generate-dump.ts";
import { linkAll } from "../judging.ts";
import { CLI, costOf, inTurns, medianWalls } from "../processes.ts";
import { count, figure, megabytes, printTable } from "../report.ts";
import { readLines, type Setup, writeLines } from "../setup.ts";
import { ENGLISH_ARTICLES, loggedBuild, printShards, runAlone, type Shard, secondsInLambda } from "../shards.ts";
import { againstBaseline, baselineSpeed, halvesOf, librarySpeed } from "../warm.ts";

/** What a document asks for, which is what DynamoDB serves when nothing is cached. */
async function recordsADocument(index: Index, documents: DocumentInput[]): Promise<number> {
  let records = 0;
  const counting = (read) => (keys: number[]) => {
    records += keys.length;
    return read(keys);
  };
  await linkAll({ ...index, anchors: counting(index.anchors), concepts: counting(index.concepts) }, documents, {
    to: "en",
  });
  return records / documents.length;
}

async function measure(setup: Setup, articles: number, folder: string): Promise<Record<string, string>> {
  const [dump, heldOut] = ["wiki.xml", "wiki.jsonl"].map((name) => join(folder, name));
  generateDump(articles, dump);
  const source = { key: dump, name: "wiki.xml", size: statSync(dump).size };
  const { command, log } = loggedBuild({ sources: [source] }, folder);
  const cost = costOf(command);
  const shards = readLines<Shard>(log);
  const total = (measure: keyof Shard): number => sum(shards.map((shard) => shard[measure]));
  printShards(articles, shards, { sources: [source] }, folder);

  const { version, files, counts } = await readManifest(new FolderStore(join(folder, "output")));
  renameSync(join(folder, "output"), join(folder, version));
  writeFileSync(join(folder, POINTER_FILE), version);
  const documents = readLines<DocumentInput>(heldOut);
  const first = writeLines(join(folder, "first.jsonl"), documents.slice(0, 1));
  const [cold] = medianWalls([[...CLI, "link", "--index", folder, "--to", "en", first]], 3);
  const passes = halvesOf(setup, heldOut);
  return {
    "Dump, MB": megabytes(source.size),
    "Build on two threads, wall seconds": figure(cost.wall),
    "Build, CPU seconds": figure(cost.cpu),
    "Build, peak memory, MB": megabytes(cost.peakBytes),
    "Build, MB read and written": megabytes(total("bytes")),
    "Build, reads / writes / listings": [total("reads"), total("writes"), total("listings")].map(count).join(" / "),
    Records: count(counts.records),
    "Index, MB": megabytes(sum(Object.values(files).map(({ size }) => size))),
    "Spotter, MB": megabytes(files[spotterKey("en")].size),
    "A first document through the command line, milliseconds": count(1000 * cold),
    "Warm characters a CPU second, and the share of the baseline's": againstBaseline(
      inTurns([{ checkout: packagePath(), index: folder }], 3, (own) => librarySpeed(own, { to: "en" }, passes))[0],
      baselineSpeed(setup, passes),
    ),
    "Characters a document": count(sum(documents.map(({ text }) => text.length)) / documents.length),
    "Records read a document": count(await recordsADocument(await openLocalIndex(folder), documents)),
  };
}

/** Measures the two steps that hold every title, on as many titles as a real English build has. */
export async function titles(setup: Setup): Promise<void> {
  const folder = mkdtempSync(join(setup.work, "titles-"));
  try {
    const [config, titles] = await writeEnglishTitles(ENGLISH_ARTICLES, folder);
    await runInProcess(folderContext(config, folder), "bundle-read", "bundle-tally");
    const rows = ["concepts", "sizes"].map((name) => {
      const own = runAlone(
        loggedBuild(config, folder),
        BUILD_STEPS.findIndex((step) => step.name === name),
        0,
      );
      return [name, figure(own.cpu), megabytes(own.bytes), megabytes(own.peakBytes), count(secondsInLambda(own))];
    });
    printTable(
      `${count(titles)} generated titles with their links, categories and ids, and no text.`,
      ["Step", "CPU seconds", "MB read and written", "Peak memory, MB", "Seconds with Lambda's network"],
      rows,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function scale(setup: Setup): Promise<void> {
  const columns: Record<string, string>[] = [];
  try {
    for (const articles of setup.sizes) {
      const folder = mkdtempSync(join(setup.work, "scale-"));
      columns.push(await measure(setup, articles, folder).finally(() => rmSync(folder, { recursive: true })));
    }
  } finally {
    printTable(
      "Generated wikis with Wikipedia's skew, built from uncompressed dumps by the command line's own steps and pool.",
      ["Articles", ...setup.sizes.slice(0, columns.length).map(count)],
      Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((column) => column[name])]),
    );
  }
}
