import { Command } from "commander";
import { describeIndex } from "../api/describe-index.ts";
import { describeDirections } from "../index/directions.ts";
import type { Coverage, LanguageSummary, Manifest } from "../index/manifest.ts";
import { formatBytes } from "../output/bytes.ts";
import { alignColumns, printable } from "../output/columns.ts";
import { openNamedIndex } from "./open-index.ts";
import { indexFlag, indexFolder } from "./shared-flags.ts";
import { formatCount, printLines } from "./terminal.ts";

export function infoCommand(): Command {
  return new Command("info")
    .description("Show an index's languages, counts, scores and coverage")
    .argument("[location]", "The index folder, pack or URL, as an alternative to --index")
    .addOption(indexFlag())
    .option("--json", "Print what GET /index gives")
    .action(async (location: string | undefined, flags: { index?: string; json?: boolean }) => {
      const { manifest } = await openNamedIndex(indexFolder(location ?? flags.index));
      if (flags.json) return printLines([JSON.stringify(describeIndex(manifest))]);
      return printLines([...summaryLines(manifest), ...coverageLines(manifest), ...sourceLines(manifest)]);
    });
}

/** The version, its counts and a row a language. A build closes with the same lines. */
export function summaryLines({ version, counts, files, languages }: Manifest): string[] {
  const size = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const nouns = ["concept", "article", "anchor", "link"] as const;
  const isScored = Object.values(languages).some(({ score }) => score);
  const scoreHeadings = isScored ? ["precision", "recall", "F1", "min score", "scored on"] : [];
  return [
    `Version ${version}, ${formatBytes(size)}: ${nouns.map((noun) => formatCount(counts[`${noun}s`], noun)).join(", ")}`,
    "",
    ...alignColumns([
      ["language", "titles", "articles", "links", "model", ...scoreHeadings],
      ...Object.entries(languages).map(([language, summary]) => [language, ...languageCells(summary)]),
    ]),
  ];
}

/** What the index was built from and, for a pack, what it links and on what terms. A dump's name holds its date. */
export function sourceLines({ sources, pack }: Manifest): string[] {
  const dateIn = (name: string): string => /(20\d\d)-?([01]\d)-?([0-3]\d)/.exec(name)?.slice(1).join("-") ?? "-";
  const rows = sources.map(({ name, size }) => [name, dateIn(name), formatBytes(size)]);
  const lines = ["", ...alignColumns([["source", "date", "size"], ...rows])];
  if (!pack) return lines;
  const terms = [`A pack of ${describeDirections(pack)}, made on ${pack.date}.`, `Licence: ${pack.licence}.`];
  return [...lines, "", ...terms.map(printable)];
}

function languageCells({ titles, articles, links, model, score }: LanguageSummary): string[] {
  const cells = [formatCount(titles), formatCount(articles), formatCount(links), model];
  if (!score) return cells;
  const figures = [score.precision, score.recall, score.f1, score.threshold].map((figure) => figure.toFixed(3));
  return [...cells, ...figures, formatCount(score.articles, "article")];
}

/** HITS, Table 2. */
function coverageLines({ coverage, languages }: Manifest): string[] {
  if (coverage.length === 0) return [];
  const row = ({ from, to, direct, total }: Coverage): string[] => {
    const share = (mapped: number): string =>
      `${formatCount(mapped)} (${((100 * mapped) / languages[from].titles).toFixed(1)}%)`;
    return [`${from} to ${to}`, share(direct), share(total)];
  };
  return ["", ...alignColumns([["coverage", "direct", "total"], ...coverage.map(row)])];
}
