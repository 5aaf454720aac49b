// Arguments: DOCUMENTS.jsonl CHECKOUT... Prints each checkout's characters a CPU second, in its best pass, as JSON.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { DocumentInput } from "../../lib/documents/document.ts";
import { readLines } from "../setup.ts";

const PASSES = 11;
/** A thread's clock moves in steps of milliseconds, so a pass repeats a small set up to this size. */
const LEAST_CHARACTERS = 8e6;

const [path, ...checkouts] = process.argv.slice(2);
const set = readLines<DocumentInput>(path);
const size = set.reduce((sum, { text }) => sum + text.length, 0);
const repeats = Math.ceil(LEAST_CHARACTERS / size);
const documents = Array.from({ length: repeats }, () => set).flat();
// No release exports this, so it is taken from the source.
const releases = await Promise.all(
  checkouts.map((checkout) => import(pathToFileURL(join(checkout, "lib", "documents", "read.ts")).href)),
);
const best = checkouts.map(() => 0);
for (let pass = 0; pass < PASSES; pass++) {
  for (const [place, { readDocument }] of releases.entries()) {
    const before = process.threadCpuUsage();
    for (const document of documents) readDocument(document);
    const { user, system } = process.threadCpuUsage(before);
    best[place] = Math.max(best[place], (repeats * size) / ((user + system) / 1e6));
  }
}
console.log(JSON.stringify(best));
