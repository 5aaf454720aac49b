import { resolve } from "node:path";
import { Command } from "commander";
import { UsageError } from "../errors.ts";
import { sizeOf } from "../http/download.ts";
import type { Requester } from "../http/request.ts";
import type { BuildEstimate } from "../indexing/estimate.ts";
import { type BuildOptions, buildIndex, estimateBuild, refuseUnfit } from "../indexing/local.ts";
import { languageListSchema } from "../link/options.ts";
import { formatBytes } from "../output/bytes.ts";
import { alignColumns } from "../output/columns.ts";
import { validate } from "../validate.ts";
import { DEFAULT_MIRROR } from "../wiki/contact.ts";
import { downloadToFolder } from "../wiki/download.ts";
import { planDownloads, type RemoteFile } from "../wiki/download-plan.ts";
import { tuneEngineForBuild } from "./engine.ts";
import { summaryLines } from "./index-info.ts";
import { readList } from "./lists.ts";
import { withProgress } from "./progress.ts";
import { repeated, threadsFlag } from "./shared-flags.ts";
import { formatCount, printLines, warn } from "./terminal.ts";

interface BuildFlags {
  out: string;
  titles?: string[];
  exclude?: string[];
  partial?: boolean;
  to?: string[];
  wiki?: string[];
  pageViews?: boolean;
  mirror: string;
  contact?: string;
  downloadDir?: string;
  dryRun?: boolean;
  force?: boolean;
  threads?: number;
}

interface PlannedDownloads {
  folder: string;
  files: RemoteFile[];
}

/** A download takes hours anyway, so it waits up to a day where the site asks. */
const PATIENCE_MS = 24 * 3_600_000;
/** In bytes a second: about what Wikimedia's site allows one address. */
const DOWNLOAD_RATE = 5e6;

const codes = (text: string, earlier: string[] = []): string[] => validate(languageListSchema, [...earlier, text]);

export function buildCommand(): Command {
  return new Command("build")
    .description("Build an index from Wikimedia's dumps, and train its models")
    .argument("[files...]", "XML dumps, SQL tables, Wikidata JSON and page views: plain, gzip or bzip2")
    .requiredOption("--out <dir>", "The index folder. Its current version stays in use until the new one is whole")
    .option("--titles <file>", "A table of titles, with a column for each language", repeated)
    .option("--exclude <file>", "Titles whose article text is left out, one a line", repeated)
    .option("--partial", "The dumps are only part of their wikis, so every link target counts as a page")
    .option("--to <languages>", "The languages to link into, as in zh,ja,ko", codes)
    .addOption(threadsFlag())
    .option("--dry-run", "Show the downloads, disk, memory and time that the build needs, and stop")
    .option("--force", "Build even where the disk or the memory is estimated to be too small")
    .optionsGroup("Downloading:")
    .option("--wiki <codes>", "Download the newest dumps of these wikis, as in simple or en,ja", codes)
    .option("--page-views", "Also download a month of page views")
    .option("--mirror <url>", "The dump site", DEFAULT_MIRROR)
    .option("--contact <address>", "Your e-mail address or a URL, which Wikimedia requires; sent in the User-Agent")
    .option("--download-dir <dir>", "Where downloads are kept and resumed (default: <out>.downloads)")
    .action(build);
}

async function build(given: string[], flags: BuildFlags): Promise<void> {
  const { out, to, partial, threads, force, titles = [], wiki } = flags;
  if (!wiki && given.length + titles.length === 0) {
    throw new UsageError(
      "Name the dumps to build from, or download them with --wiki, as in --wiki simple --to ja --contact you@example.org.",
    );
  }
  if (!wiki && flags.pageViews)
    warn("--page-views downloads only with --wiki. Page-view files that you name are read.");
  const exclude = flags.exclude && (await Promise.all(flags.exclude.map((path) => readList(path)))).flat();
  const options: BuildOptions = { out, files: [...given, ...titles], to, exclude, partial, threads, force };
  const downloads = wiki && (await listDownloads(wiki, flags));
  if (downloads || flags.dryRun) {
    const needs = await estimateBuild(options, downloads);
    const plan = [...(downloads ? downloadLines(downloads) : []), ...estimateLines(needs, out)];
    if (flags.dryRun) await printLines(plan);
    else console.error(plan.join("\n"));
    if (!force) refuseUnfit(needs);
    if (flags.dryRun) return;
  }
  const downloaded = downloads ? await download(downloads, flags) : [];

  const started = performance.now();
  const files = [...downloaded, ...options.files];
  tuneEngineForBuild((await Promise.all(files.map(sizeOf))).reduce((sum, size) => sum + size, 0));
  const notices: string[] = [];
  const manifest = await withProgress((onProgress) =>
    buildIndex({ ...options, files, onProgress, onResume: warn, onNotice: (notice) => notices.push(notice) }),
  );
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  await printLines([`Built ${out} in ${seconds} s.`, ...summaryLines(manifest)]);
  for (const notice of notices) warn(notice);
}

function requesterOf({ contact }: BuildFlags): Requester {
  return {
    contact,
    patienceMs: PATIENCE_MS,
    onWait: (wait) =>
      warn(`The dump site is busy, and asks for a wait of ${formatCount(Math.ceil(wait / 1000), "second")}. Waiting.`),
  };
}

async function listDownloads(wikis: string[], flags: BuildFlags): Promise<PlannedDownloads> {
  const { to = [], mirror, pageViews, downloadDir = `${resolve(flags.out)}.downloads` } = flags;
  const { files } = await planDownloads({ ...requesterOf(flags), wikis, to, mirror, pageViews });
  return { folder: downloadDir, files };
}

function download({ files, folder }: PlannedDownloads, flags: BuildFlags): Promise<string[]> {
  return withProgress((report) =>
    downloadToFolder(files, folder, (done, all) => report("Downloading", done, all), requesterOf(flags)),
  );
}

function downloadLines({ files, folder }: PlannedDownloads): string[] {
  const total = formatBytes(files.reduce((sum, file) => sum + file.size, 0));
  return [
    ...alignColumns(files.map(({ name, size }) => [name, formatBytes(size)])),
    `${formatCount(files.length, "file")}, ${total} in all, for ${folder}. Run the same command again to resume.`,
  ];
}

function formatDuration(seconds: number): string {
  if (seconds < 90) return formatCount(Math.ceil(seconds), "second");
  return seconds < 5400 ? formatCount(Math.round(seconds / 60), "minute") : `${(seconds / 3600).toFixed(1)} hours`;
}

function estimateLines(needs: BuildEstimate, out: string): string[] {
  const { downloadBytes, diskBytes, freeDiskBytes, indexBytes, memoryBytes, totalMemoryBytes, threads } = needs;
  // Two figures are all that an estimate is good for.
  const about = (bytes: number): string => formatBytes(Number(bytes.toPrecision(2)));
  const free = Number.isFinite(freeDiskBytes) ? `, of ${formatBytes(freeDiskBytes)} free` : "";
  const fetching = `${formatBytes(downloadBytes)} to fetch: ${formatDuration(downloadBytes / DOWNLOAD_RATE)} at ${formatBytes(DOWNLOAD_RATE)} a second`;
  return [
    "The build needs, by estimate:",
    ...alignColumns([
      ...(downloadBytes > 0 ? [["", "downloads", fetching]] : []),
      ["", "disk", `${about(diskBytes)} in ${out} at its peak${free}. The index keeps ${about(indexBytes)}.`],
      ["", "memory", `${about(memoryBytes)} on ${formatCount(threads, "thread")}, of ${formatBytes(totalMemoryBytes)}`],
      ["", "time", `${formatDuration(needs.seconds)} (${formatDuration(needs.cpuSeconds)} of CPU time)`],
    ]),
  ];
}
