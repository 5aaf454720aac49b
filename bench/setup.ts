import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DocumentInput } from "../lib/documents/document.ts";
import type { AnswerDocument } from "../lib/evaluate/answers.ts";
import { METHOD_NAMES } from "../lib/link/options.ts";
import { packagePath } from "../lib/package.ts";
import { CLI, type Cost, costOf, ON_ONE_CORE } from "./processes.ts";

/** Each folder of held-out articles: their language, and the index that links them. */
export const WIKIS = {
  simple: { language: "en", index: "simple" },
  en: { language: "en", index: "all" },
  ja: { language: "ja", index: "all" },
  zh: { language: "zh", index: "all" },
} as const;
export type Wiki = keyof typeof WIKIS;

export const INDEXES = {
  simple: { label: "simple", wikis: ["simple"], partial: false, titles: false },
  en: { label: "en, `--partial`", wikis: ["en"], partial: true, titles: false },
  all: { label: "en, ja, zh and the title table", wikis: ["en", "ja", "zh"], partial: true, titles: true },
  "simple-titles": { label: "simple and the title table", wikis: ["simple"], partial: false, titles: true },
  "ja-titles": { label: "ja and the title table", wikis: ["ja"], partial: true, titles: true },
} as const;
export type IndexName = keyof typeof INDEXES;

export const NEWS_EDITIONS = ["en", "ja", "ko", "zh", "zh-hant"];

export const ALL_METHODS = METHOD_NAMES;

export interface Setup {
  data: string;
  work: string;
  split: "dev" | "test";
  wikis: Wiki[];
  /** Articles in each generated wiki. */
  sizes: number[];
  peer?: string;
  /** A built checkout of another release, to be timed beside this one. */
  against?: string;
  /** A folder of folders of Markdown or HTML files, on which reading is timed. */
  sites?: string;
}

export function readLines<Line>(path: string): Line[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export function writeLines(path: string, lines: unknown[]): string {
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return path;
}

export function articlesOf({ data, split }: Setup, wiki: Wiki): DocumentInput[] {
  return readLines(join(data, wiki, `${split}.jsonl`));
}

export function answersOf({ data, split }: Setup, wiki: Wiki): AnswerDocument[] {
  return readLines(join(data, wiki, `${split}.gold.jsonl`));
}

/** One edition of the news, or with `gold`, the answers that all editions share. */
export function newsPath({ data, split }: Setup, edition: string): string {
  return join(data, "news", `${split}.${edition}.jsonl`);
}

/** Those of `wanted` that this run covers. */
export function wikisAmong({ wikis }: Setup, ...wanted: Wiki[]): Wiki[] {
  return wanted.filter((wiki) => wikis.includes(wiki));
}

/** The English wiki with the largest index that this run covers. */
export function largestWiki({ wikis }: Setup): Wiki {
  return wikis.includes("en") ? "en" : "simple";
}

export function sourcesOf({ data }: Setup, name: IndexName): { dumps: string[]; titles: string[] } {
  const { wikis, titles } = INDEXES[name];
  return {
    dumps: wikis.flatMap((wiki) => globSync(join(data, wiki, "*.bz2")).sort()),
    titles: titles ? [join(data, "titles.tsv.gz")] : [],
  };
}

/** The folder of an index in `work`. `build` is called unless this very build of the package has made it already. */
export async function keptIndex({ work }: Setup, name: string, build: (folder: string) => unknown): Promise<string> {
  const folder = join(work, `${name}.index`);
  if (!existsSync(`${folder}.built-from`) || readFileSync(`${folder}.built-from`, "utf8") !== packageStamp()) {
    await build(folder);
    markBuilt(folder);
  }
  return folder;
}

function packageStamp(): string {
  return readFileSync(packagePath("dist", ".built-from"), "utf8");
}

function markBuilt(folder: string): void {
  writeFileSync(`${folder}.built-from`, packageStamp());
}

/** What follows `index build` to make an index. */
export function buildFlags(setup: Setup, name: IndexName): string[] {
  const { dumps, titles } = sourcesOf(setup, name);
  return [...titles.flatMap((table) => ["--titles", table]), ...(INDEXES[name].partial ? ["--partial"] : []), ...dumps];
}

/** Builds an index through the command line, whether or not `work` has it. */
export function rebuild(setup: Setup, name: IndexName, threads: number): Cost {
  const folder = join(setup.work, `${name}.index`);
  const command = [...CLI, "index", "build", "--out", folder, "--threads", `${threads}`, ...buildFlags(setup, name)];
  const cost = costOf([...(threads === 1 ? ON_ONE_CORE : []), ...command]);
  markBuilt(folder);
  return cost;
}

export function builtIndex(setup: Setup, name: IndexName): Promise<string> {
  return keptIndex(setup, name, () => rebuild(setup, name, 2));
}

export function indexFolderOf(setup: Setup, wiki: Wiki): Promise<string> {
  return builtIndex(setup, WIKIS[wiki].index);
}
