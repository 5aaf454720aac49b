import { createHash } from "node:crypto";
import * as z from "zod";
import { InputError, UsageError } from "../errors.ts";
import type { Requester } from "../http/request.ts";
import { DEFAULT_MIRROR, lacksContact } from "./contact.ts";
import { fetchSize, fetchText } from "./download-request.ts";
import { isLanguageCode, languageOfWiki, wikiNamed } from "./wiki-names.ts";

/*
 * The dump site, and every mirror of it:
 *
 *   enwiki/20260101/dumpstatus.json        the state and files of each job of a run: articles and tables
 *   other/mediawiki_content_current/enwiki/2026-01-01/xml/bzip2/SHA256SUMS
 *                                          the successor of the run's articles; this file is written last
 *   other/pageview_complete/monthly/2026/2026-01/pageviews-202601-user.bz2
 */

export interface RemoteFile {
  /** A plain file name, different for each file of a plan. */
  name: string;
  url: string;
  size: number;
  checksum?: { algorithm: "md5" | "sha1" | "sha256"; hex: string };
}

export interface DownloadRequest extends Requester {
  /** @default "https://dumps.wikimedia.org" */
  mirror?: string;
  /** The wikis whose articles are wanted, as `en`, `simple` or `enwiki`. */
  wikis: string[];
  /** The languages to link into. */
  to: string[];
  /** Also the latest month of page views, which is some 5 GB for all wikis together. */
  pageViews?: boolean;
}

export interface DownloadPlan {
  /** The same for the same files, from any mirror. */
  id: string;
  files: RemoteFile[];
}

interface DumpSite extends Requester {
  root: string;
}

/** Files of one day, as YYYYMMDD. */
interface Dump {
  date: string;
  files: RemoteFile[];
}

/** Any one of these jobs holds all the articles. Large wikis' first job has them in parts, which download in parallel. */
const ARTICLE_JOBS = ["articlesmultistreamdump", "articlesmultistreamdumprecombine", "articlesdump"];
const SOURCE_TABLE_JOBS = ["pagepropstable", "langlinkstable"];
/** With no articles to name a wiki's pages and redirects, its tables must. */
const TARGET_TABLE_JOBS = [...SOURCE_TABLE_JOBS, "pagetable", "redirecttable"];

/** Names come from the site and become paths, so they must be plain. The pattern also leaves out the stream indexes. */
const DUMP_NAME = /^\w[\w.-]*\.(?:sql|xml)(?:-p\d+p\d+)?(?:\.gz|\.bz2)?$/;

const jobFile = z.object({ size: z.int().optional(), sha1: z.string().optional(), md5: z.string().optional() });
const job = z.object({ status: z.string(), files: z.record(z.string(), jobFile).optional() });
const dumpStatus = z.object({ jobs: z.record(z.string(), job) });

/** One run of the classic dumps. */
interface Run {
  date: string;
  url: string;
  jobs: z.infer<typeof dumpStatus>["jobs"];
}

/** The subfolders of a listing that are named as a year, month or day, newest first. */
async function datedFolders(site: DumpSite, url: string): Promise<string[]> {
  const listing = (await fetchText(`${url}/`, site)) ?? "";
  const names = [...listing.matchAll(/href=["'](?:[^"']*\/)?(\d{4}[\d-]*)\/?["']/gi)].map((match) => match[1]);
  return [...new Set(names)].sort().reverse();
}

/** A run that has only just begun has no status yet, or half of one. */
async function* runsOf(site: DumpSite, wiki: string): AsyncGenerator<Run> {
  for (const date of await datedFolders(site, `${site.root}/${wiki}`)) {
    const url = `${site.root}/${wiki}/${date}`;
    const text = await fetchText(`${url}/dumpstatus.json`, site);
    let jobs: Run["jobs"];
    try {
      jobs = dumpStatus.parse(JSON.parse(text ?? "")).jobs;
    } catch {
      continue;
    }
    yield { date, url, jobs };
  }
}

function byName(a: RemoteFile, b: RemoteFile): number {
  return a.name.localeCompare(b.name, "en", { numeric: true });
}

/** The files of a job, if it has finished. */
function filesOf(run: Run, jobName: string): RemoteFile[] | undefined {
  const { status, files = {} } = run.jobs[jobName] ?? {};
  const dumps = Object.entries(files)
    .filter(([name]) => DUMP_NAME.test(name))
    .map(([name, { size = 0, sha1, md5 }]): RemoteFile => {
      const file = { name, url: `${run.url}/${name}`, size };
      const hex = (sha1 ?? md5)?.toLowerCase();
      return hex ? { ...file, checksum: { algorithm: sha1 ? "sha1" : "md5", hex } } : file;
    });
  return status === "done" && dumps.length > 0 && dumps.every(({ size }) => size > 0) ? dumps.sort(byName) : undefined;
}

/** A run lists every job from its start, so a job that is not listed is one that this site does not offer. */
function tablesOf(run: Run, jobNames: string[]): RemoteFile[] | undefined {
  const tables = jobNames.filter((name) => name in run.jobs).map((name) => filesOf(run, name));
  return tables.every((files) => files !== undefined) ? tables.flat() : undefined;
}

/** The newest finished content export that is later than the day `after`. */
async function contentExport(site: DumpSite, wiki: string, after: string): Promise<RemoteFile[] | undefined> {
  const root = `${site.root}/other/mediawiki_content_current/${wiki}`;
  for (const date of await datedFolders(site, root)) {
    if (date.replaceAll("-", "") <= after) break;
    const folder = `${root}/${date}/xml/bzip2`;
    const sums = (await fetchText(`${folder}/SHA256SUMS`, site)) ?? "";
    const files: RemoteFile[] = [];
    for (const [, hex, name] of sums.matchAll(/^([\da-f]{64}) +\*?(?:\S*\/)?(\S+)/gm)) {
      if (!DUMP_NAME.test(name)) continue;
      const url = `${folder}/${name}`;
      const size = (await fetchSize(url, site)) ?? 0;
      files.push({ name, url, size, checksum: { algorithm: "sha256", hex } });
    }
    // A mirror may have copied the sums before the files.
    if (files.length > 0 && files.every(({ size }) => size > 0)) return files.sort(byName);
  }
  return undefined;
}

function noDump(site: DumpSite, wiki: string, what: string): InputError {
  return new InputError(
    `${site.root} has no complete dump of ${wiki}'s ${what}. Check the code, or use another mirror.`,
  );
}

/** On the same day the classic articles win: the content export also holds talk and user pages, so it is far larger. */
async function sourceFiles(site: DumpSite, wiki: string): Promise<RemoteFile[]> {
  let newestTables: RemoteFile[] | undefined;
  let classic: Dump | undefined;
  for await (const run of runsOf(site, wiki)) {
    const tables = tablesOf(run, SOURCE_TABLE_JOBS);
    const articles = ARTICLE_JOBS.map((name) => filesOf(run, name)).find(Boolean);
    newestTables ??= tables;
    if (tables && articles) {
      classic = { date: run.date, files: [...articles, ...tables] };
      break;
    }
  }
  const exported = await contentExport(site, wiki, classic?.date ?? "");
  if (exported && newestTables) return [...exported, ...newestTables];
  if (classic) return classic.files;
  throw noDump(site, wiki, exported ? "page_props and langlinks tables" : "articles");
}

async function targetFiles(site: DumpSite, wiki: string): Promise<RemoteFile[]> {
  for await (const run of runsOf(site, wiki)) {
    const tables = tablesOf(run, TARGET_TABLE_JOBS);
    if (tables?.length) return tables;
  }
  throw noDump(site, wiki, "page, redirect, page_props and langlinks tables");
}

async function pageViewFile(site: DumpSite): Promise<RemoteFile> {
  const root = `${site.root}/other/pageview_complete/monthly`;
  for (const year of await datedFolders(site, root)) {
    for (const month of await datedFolders(site, `${root}/${year}`)) {
      const name = `pageviews-${month.replace("-", "")}-user.bz2`;
      const url = `${root}/${year}/${month}/${name}`;
      const size = await fetchSize(url, site);
      if (size) return { name, url, size };
    }
  }
  throw new InputError(`${root}/ has no page views. Use another mirror, or build without them.`);
}

function databasesOf(codes: string[]): string[] {
  const wikis = codes.map((code) => {
    const wiki = wikiNamed(code);
    if (!wiki)
      throw new UsageError(`"${code}" does not name a Wikipedia. Give its code, such as en, simple or zh-yue.`);
    return wiki;
  });
  return [...new Set(wikis)].sort();
}

function rootOf(mirror: string): string {
  const url = URL.canParse(mirror) ? new URL(mirror) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    throw new UsageError(`The mirror must be a plain http or https address, such as ${DEFAULT_MIRROR}.`);
  }
  return url.href.replace(/\/+$/, "");
}

/** Finds the newest complete dump of each wiki, and lists just the files that a build needs. One request at a time. */
export async function planDownloads(request: DownloadRequest): Promise<DownloadPlan> {
  const site = { ...request, root: rootOf(request.mirror ?? DEFAULT_MIRROR) };
  if (lacksContact(request)) {
    throw new UsageError(
      `Wikimedia requires a contact of those who download its dumps${request.contact ? `, and "${request.contact}" is not one` : ""}. Give your e-mail address or a URL, as in --contact you@example.org, or use a mirror.`,
    );
  }
  const sources = databasesOf(request.wikis);
  if (sources.length === 0) throw new UsageError("Name at least one wiki to download, such as simple.");
  const wrong = request.to.find((code) => !isLanguageCode(code));
  if (wrong) throw new UsageError(`"${wrong}" is not a language to link into. Give its code, such as ja or zh-yue.`);
  const languages = sources.map(languageOfWiki);
  const targets = databasesOf(request.to).filter((wiki) => !languages.includes(languageOfWiki(wiki)));

  const files: RemoteFile[] = [];
  for (const wiki of sources) files.push(...(await sourceFiles(site, wiki)));
  for (const wiki of targets) files.push(...(await targetFiles(site, wiki)));
  if (request.pageViews) files.push(await pageViewFile(site));
  const identity = JSON.stringify(files.map(({ name, size, checksum }) => [name, size, checksum?.hex]));
  return { id: createHash("sha256").update(identity).digest("hex").slice(0, 16), files };
}
