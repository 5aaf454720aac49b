import { createHash } from "node:crypto";
import { appendFile, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { cacheFolder } from "../storage/cache-folder.ts";
import { keyOfQuestion, type PageFacts, pageFactsSchema, type Question } from "./page-facts.ts";

// The cache has a folder for each day, with a file for each question and a line for each title. Processes only append,
// so they need no lock. A line that cannot be read is asked again.

const DAY_MS = 86_400_000;
/** How long an answer is believed. At most a day, as only the folders of today and yesterday are kept. */
export const CACHE_LIFETIME_MS = DAY_MS;

const entrySchema = z.object({ title: z.string(), at: z.number(), facts: pageFactsSchema.nullable() });
export type Entry = z.infer<typeof entrySchema>;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

function fileOf(question: Question, time: number): string {
  const name = createHash("sha256").update(keyOfQuestion(question)).digest("hex").slice(0, 32);
  return join(cacheFolder("wikipedia"), dayOf(time), `${name}.jsonl`);
}

function entriesIn(line: string): Entry[] {
  try {
    return line ? [entrySchema.parse(JSON.parse(line))] : [];
  } catch {
    return [];
  }
}

/** The latest answer for each title, some of which may be past their lifetime. */
export async function readCache(question: Question): Promise<Map<string, Entry>> {
  const files = [Date.now() - DAY_MS, Date.now()].map((time) => fileOf(question, time));
  const texts = await Promise.all(files.map((file) => readFile(file, "utf8").catch(() => "")));
  const entries = texts.flatMap((text) => text.split("\n").flatMap(entriesIn));
  return new Map(entries.map((entry) => [entry.title, entry]));
}

/** Adds answers. The first write of a day deletes the days that are past use. */
export async function addToCache(question: Question, answers: [string, PageFacts][], at: number): Promise<void> {
  const root = cacheFolder("wikipedia");
  if (await mkdir(join(root, dayOf(at)), { recursive: true })) {
    const old = (await readdir(root)).filter((day) => day < dayOf(at - DAY_MS));
    for (const day of old) await rm(join(root, day), { recursive: true, force: true });
  }
  // Each line begins with its break, so one that a killed process left unfinished spoils no other.
  const lines = answers.map(([title, facts]) => `\n${JSON.stringify({ title, at, facts })}`);
  await appendFile(fileOf(question, at), lines.join(""));
}
