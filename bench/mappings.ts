/**
 * Measures inferred ja–en mappings: node bench/mappings.ts DATA_FOLDER
 *
 * Each fold builds with the interlanguage links and title rows of a fifth of the Japanese articles hidden, so its
 * classifier learns from the others alone, and every other page is a distractor. The dumps are read once, and what
 * mappings never look at (prose, and the title table's other languages) is dropped to keep the folds quick.
 */
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { DIRECTORY_KEY, readDirectory } from "../lib/indexing/concepts/table.ts";
import { FEATURES } from "../lib/indexing/mappings/classifier.ts";
import { WEIGHTS_KEY } from "../lib/indexing/mappings/decide.ts";
import { readEditions } from "../lib/indexing/mappings/editions.ts";
import { RELATIONS } from "../lib/indexing/read/rows.ts";
import { loadPart, PARTS, savePart } from "../lib/indexing/read/stored-part.ts";
import { NAMES } from "../lib/indexing/rows.ts";
import { loadArray, namesIn } from "../lib/indexing/scratch.ts";
import { readRows, readWriterRows } from "../lib/indexing/shuffle/read-rows.ts";
import type { Shuffle } from "../lib/indexing/shuffle/rows.ts";
import { ShuffleWriter } from "../lib/indexing/shuffle/writer.ts";
import { titleKey } from "../lib/indexing/title-key.ts";
import { getJson } from "../lib/storage/blob-store.ts";
import { FolderStore } from "../lib/storage/folder-store.ts";
import { runInProcess } from "../test/indexing/in-process.ts";
import { MemoryStore } from "../test/indexing/memory-store.ts";

const FOLDS = 5;
const THRESHOLDS = [0.5, 0.7, 0.9, 0.95];

async function readInput(data: string) {
  const [header, ...rows] = gunzipSync(await readFile(join(data, "titles.tsv.gz")))
    .toString()
    .split("\n")
    .map((line) => line.split("\t"));
  const [en, ja] = [header.indexOf("en"), header.indexOf("ja")];
  const pairs = [header, ...rows].filter((row) => row[ja]).map((row) => `${row[en]}\t${row[ja]}\n`);
  const titles = Buffer.from(pairs.join(""));
  const sources = [{ key: "titles.tsv", name: "titles.tsv", size: titles.length }];
  for (const wiki of ["en", "ja"]) {
    for (const name of (await readdir(join(data, wiki))).filter((file) => file.endsWith(".bz2"))) {
      const key = resolve(data, wiki, name);
      sources.push({ key, name: basename(key), size: (await stat(key)).size });
    }
  }
  const [table, dumps] = [new MemoryStore([["titles.tsv", titles]]), new FolderStore(data)];
  const get = (key, start, end) => (key === "titles.tsv" ? table : dumps).get(key, start, end);
  const context = {
    config: { sources, partial: true },
    sources: { get },
    work: new MemoryStore(),
    output: new MemoryStore(),
  };
  await runInProcess(context, "survey", "tally");
  const written = { en: [], ja: [] };
  for (const name of await namesIn(context.work, PARTS)) {
    const part = await loadPart(context.work, name);
    for (const article of part.articles) {
      written[part.language].push(article.key);
      Object.assign(article, { text: "", regions: [], spans: [], phrases: [] });
    }
    await savePart(context.work, name, { ...part, phrases: { keys: [], forms: [], isLower: [] } });
  }
  return { context, written };
}

/** A copy of the scratch space in which nothing maps these titles. */
async function hide(read: MemoryStore, keys: Set<number>) {
  const work = new MemoryStore(read.blobs);
  for (const name of await namesIn(read, PARTS)) {
    for (const [relation, other] of [
      [RELATIONS.groups, "group"],
      [RELATIONS.interlanguage, "target"],
    ] as const) {
      const rows = await readWriterRows(read, relation, "read", name);
      const kept = new ShuffleWriter<Shuffle>(relation);
      for (let row = 0; row < rows.length; row++) {
        if (keys.has(rows.page[row]) || keys.has(rows[other][row])) continue;
        kept.add(Object.fromEntries(Object.keys(relation.columns).map((column) => [column, rows[column][row]])));
      }
      await kept.write(work, "read", name);
    }
  }
  // Any bundles of the rows as they were would be read in their place.
  await runInProcess({ work }, "bundle-read", "bundle-read");
  return work;
}

/** Every inferred mapping, as the keys of its Japanese and English titles. */
async function readInferred(work: MemoryStore) {
  const { codes, partitions } = await readEditions(work);
  const inferred: Record<string, number>[] = [];
  for (let partition = 0; partition < partitions; partition++) {
    const names = await readRows(work, NAMES, partition);
    const sure = new Map();
    const rows = names.title.map((title, row) => {
      const [concept, place, confidence] = [names.concept[row], names.language[row], names.confidence[row]];
      return { concept, language: codes[place], title, confidence };
    });
    for (const { concept, language, title, confidence } of rows) {
      if (confidence === 1) sure.set(`${concept} ${language}`, title);
    }
    for (const { concept, language, title, confidence } of rows.filter((row) => row.confidence < 1)) {
      const from = language === "en" ? "ja" : "en";
      const own = sure.get(`${concept} ${from}`);
      if (!own || !["en", "ja"].includes(language)) continue;
      inferred.push({ [from]: titleKey(from, own), [language]: titleKey(language, title), confidence });
    }
  }
  return inferred;
}

/** A pair counts once, at the higher of its two directions' confidences. A wrong one counts against both its pages. */
function score(found, scored: Set<number>) {
  const own = [...found.values()].filter(({ hidden }) => hidden.some((concept) => scored.has(concept)));
  const atThresholds = THRESHOLDS.map((threshold) => {
    const kept = own.filter(({ confidence }) => confidence >= threshold);
    const right = kept.filter(({ isRight }) => isRight).length;
    return {
      threshold,
      right,
      wrong: kept.length - right,
      precision: right / kept.length,
      recall: right / scored.size,
    };
  });
  return { pairs: scored.size, atThresholds };
}

export async function measureMappings(data: string) {
  const { context, written } = await readInput(data);
  const whole = new MemoryStore(context.work.blobs);
  await runInProcess({ ...context, work: whole }, "concepts", "mappings");
  const [{ conceptOf }, editions, keys] = await Promise.all([
    readDirectory(whole),
    readEditions(whole),
    loadArray(whole, `${DIRECTORY_KEY}/keys`, Float64Array),
  ]);
  const english = new Set(written.en.map(conceptOf));
  const mapped = [...new Set(written.ja.map(conceptOf))].filter((id) => editions.has(id, editions.codes.indexOf("en")));
  const found = new Map();
  for (let fold = 0; fold < FOLDS; fold++) {
    const concepts = new Set(mapped.filter((_, place) => place % FOLDS === fold));
    const work = await hide(context.work, new Set(keys.filter((key) => concepts.has(conceptOf(key)))));
    await runInProcess({ ...context, work }, "concepts", "mappings");
    for (const { ja, en, confidence } of await readInferred(work)) {
      const hidden = [ja, en].map(conceptOf).filter((concept) => concepts.has(concept));
      const pair = `${fold} ${ja} ${en}`;
      if (hidden.length === 0 || found.get(pair)?.confidence >= confidence) continue;
      found.set(pair, { hidden, confidence, isRight: conceptOf(ja) === conceptOf(en) });
    }
  }
  const weights = await getJson<number[]>(whole, WEIGHTS_KEY);
  return {
    bothArticles: score(found, new Set(mapped.filter((concept) => english.has(concept)))),
    englishTitleOnly: score(found, new Set(mapped.filter((concept) => !english.has(concept)))),
    weights: Object.fromEntries(FEATURES.map(({ name }, place) => [name, Number(weights[place].toFixed(2))])),
  };
}

if (import.meta.main) {
  if (!process.argv[2]) throw new Error("Usage: node bench/mappings.ts DATA_FOLDER");
  const { weights, ...groups } = await measureMappings(process.argv[2]);
  for (const [name, { pairs, atThresholds }] of Object.entries(groups)) {
    console.log(`${name}: ${pairs} pairs`);
    console.table(atThresholds);
  }
  console.log("Weights learned with nothing hidden:", weights);
}
