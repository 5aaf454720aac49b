import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { DocumentInput } from "../../lib/documents/document.ts";
import { packagePath } from "../../lib/package.ts";
import { childPath, run } from "../processes.ts";
import { count, figure, printTable, times } from "../report.ts";
import { newsPath, readLines, type Setup, writeLines } from "../setup.ts";

const FORMATS = [
  { name: "Markdown", format: "markdown", extension: "md", paragraph: "$&", emphasis: "*$&*" },
  { name: "HTML", format: "html", extension: "html", paragraph: '<p class="prose">$&</p>', emphasis: "<em>$&</em>" },
] as const;

type Format = (typeof FORMATS)[number];

/** News and posts as paragraphs, with a word stressed in some. */
function markedUpProse(setup: Setup, { format, paragraph, emphasis }: Format): DocumentInput[] {
  const paths = [newsPath(setup, "en"), newsPath(setup, "ja"), join(setup.data, "posts", `${setup.split}.en.jsonl`)];
  const markUp = (line: string): string =>
    line
      .replace(/[<&*_[\]]/g, "")
      .replace(/\b[a-z]{10}\b/, emphasis)
      .replace(/.+/, paragraph);
  return paths
    .flatMap((path) => readLines<DocumentInput>(path))
    .map(({ text }) => ({ format, text: text.split(/\n+/).map(markUp).join("\n\n") }));
}

function filesIn(folder: string, { format, extension }: Format): DocumentInput[] {
  const names = globSync(`**/*.${extension}`, { cwd: folder });
  return names.map((name) => ({ format, text: readFileSync(join(folder, name), "utf8") }));
}

export function reading(setup: Setup): void {
  const { against, sites = "" } = setup;
  const checkouts = against ? [packagePath(), against] : [packagePath()];
  const rows: string[][] = [];
  for (const format of FORMATS) {
    const sets = new Map([["made from news and posts", markedUpProse(setup, format)]]);
    for (const site of sites ? readdirSync(sites) : []) sets.set(site, filesIn(join(sites, site), format));
    for (const [name, documents] of sets) {
      if (documents.length === 0) continue;
      const path = writeLines(join(setup.work, "reading.jsonl"), documents);
      const speeds: number[] = JSON.parse(
        run([process.execPath, childPath("reading-speed"), path, ...checkouts]).stdout,
      );
      const cells = speeds.map((speed) => figure(speed / 1e6));
      if (against) cells.push(times(speeds[0] / speeds[1]));
      rows.push([`${format.name}: ${name}`, count(documents.length), ...cells]);
    }
  }
  printTable(
    "Millions of characters a CPU second, to read a document into its prose: the best pass, with the checkouts in turns.",
    ["Input", "Documents", "This checkout", ...(against ? ["The other", "Ratio"] : [])],
    rows,
  );
}
