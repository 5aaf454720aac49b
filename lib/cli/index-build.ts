import { resolve } from "node:path";
import { Command } from "commander";
import { UsageError } from "../errors.ts";
import type { Requester } from "../http/request.ts";
import { buildIndex } from "../indexing/local.ts";
import { languageListSchema } from "../link/options.ts";
import { alignColumns } from "../output/columns.ts";
import { validate } from "../validate.ts";
import { DEFAULT_MIRROR } from "../wiki/contact.ts";
import { downloadToFolder } from "../wiki/download.ts";
import { planDownloads } from "../wiki/download-plan.ts";
import { summaryLines } from "./index-info.ts";
import { readList } from "./lists.ts";
import { withProgress } from "./progress.ts";
import { repeated, threadsFlag } from "./shared-flags.ts";
import { formatBytes, formatCount, printLines, warn } from "./terminal.ts";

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
  threads?: number;
}

/** A download takes hours anyway, so it waits up to a day where the site asks. */
const PATIENCE_MS = 24 * 3_600_000;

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
    .optionsGroup("Downloading:")
    .option("--wiki <codes>", "Download the newest dumps of these wikis, as in simple or en,ja", codes)
    .option("--page-views", "Also download a month of page views")
    .option("--mirror <url>", "The dump site", DEFAULT_MIRROR)
    .option("--contact <address>", "Your e-mail address or a URL, which Wikimedia requires; sent in the User-Agent")
    .option("--download-dir <dir>", "Where downloads are kept and resumed (default: <out>.downloads)")
    .option("--dry-run", "List the downloads and their size, and stop")
    .action(build);
}

async function build(given: string[], flags: BuildFlags): Promise<void> {
  const { out, to, partial, threads, titles = [], wiki } = flags;
  if (!wiki && flags.dryRun) throw new UsageError("--dry-run lists what --wiki would download. Add --wiki.");
  if (!wiki && given.length + titles.length === 0) {
    throw new UsageError(
      "Name the dumps to build from, or download them with --wiki, as in --wiki simple --to ja --contact you@example.org.",
    );
  }
  if (!wiki && flags.pageViews)
    warn("--page-views downloads only with --wiki. Page-view files that you name are read.");
  const exclude = flags.exclude && (await Promise.all(flags.exclude.map((path) => readList(path)))).flat();
  const downloaded = wiki ? await download(wiki, flags) : [];
  if (flags.dryRun) return;

  const started = performance.now();
  const files = [...downloaded, ...given, ...titles];
  const notices: string[] = [];
  const manifest = await withProgress((onProgress) =>
    buildIndex({
      out,
      files,
      to,
      exclude,
      partial,
      threads,
      onProgress,
      onResume: warn,
      onNotice: (notice) => notices.push(notice),
    }),
  );
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  await printLines([`Built ${out} in ${seconds} s.`, ...summaryLines(manifest)]);
  for (const notice of notices) warn(notice);
}

async function download(wikis: string[], flags: BuildFlags): Promise<string[]> {
  const { to = [], mirror, contact, pageViews, downloadDir = `${resolve(flags.out)}.downloads` } = flags;
  const requester: Requester = {
    contact,
    patienceMs: PATIENCE_MS,
    onWait: (wait) =>
      warn(`The dump site is busy, and asks for a wait of ${formatCount(Math.ceil(wait / 1000), "second")}. Waiting.`),
  };
  const { files } = await planDownloads({ ...requester, wikis, to, mirror, pageViews });
  const total = formatBytes(files.reduce((sum, file) => sum + file.size, 0));
  const listing = [
    ...alignColumns(files.map(({ name, size }) => [name, formatBytes(size)])),
    `${formatCount(files.length, "file")}, ${total} in all, for ${downloadDir}. Run the same command again to resume.`,
  ];
  if (flags.dryRun) return printLines(listing).then(() => []);
  console.error(listing.join("\n"));
  return withProgress((report) =>
    downloadToFolder(files, downloadDir, (done, all) => report("Downloading", done, all), requester),
  );
}
