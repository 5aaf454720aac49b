// Usage: node bench/familiar.ts INDEX GOLD.jsonl DOCUMENTS.jsonl...
// Counts the links that `skipFamiliar` leaves out, by what the answers say of them.
import { openLinker } from "../lib/crosslinker.ts";
import type { DocumentInput } from "../lib/documents/document.ts";
import type { ProseAnswers } from "../lib/evaluate/prose.ts";
import { printTable } from "./report.ts";
import { readLines } from "./setup.ts";

const LABELS = ["Optional or trivial", "Useful", "Wrong or unjudged"];

const [index, gold, ...paths] = process.argv.slice(2);
const linker = await openLinker({ index });
const answersOf = new Map(readLines<ProseAnswers>(gold).map((answers) => [answers.id, answers]));

async function titlesIn(document: DocumentInput, skipFamiliar: boolean): Promise<string[]> {
  const { links } = await linker.link(document, { to: "en", skipFamiliar });
  return links.map(({ targets }) => targets[0].title);
}

function labelOf(title: string, { useful = [], optional = [], trivial = [] }: Partial<ProseAnswers> = {}): number {
  if (useful.flat().includes(title)) return 1;
  return [...optional, ...trivial].includes(title) ? 0 : 2;
}

const rows: string[][] = [];
for (const path of paths) {
  const counts = LABELS.map(() => ({ all: 0, skipped: 0 }));
  for (const document of readLines<DocumentInput>(path)) {
    const kept = await titlesIn(document, true);
    for (const title of await titlesIn(document, false)) {
      const count = counts[labelOf(title, answersOf.get(document.id ?? ""))];
      count.all++;
      if (!kept.includes(title)) count.skipped++;
    }
  }
  rows.push([path, ...counts.map(({ all, skipped }) => `${skipped} of ${all}`)]);
}
printTable("Links that are left out as familiar.", ["Documents", ...LABELS], rows);
