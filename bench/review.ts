import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findSources } from "../lib/cli/sources.ts";
import { parseLinkOptions } from "../lib/link/options.ts";
import { linkDocument } from "../lib/link/pipeline.ts";
import type { SiteListing } from "../lib/web/listing.ts";
import { followIndex } from "../lib/web/live-index.ts";
import { joinChanges, rule } from "../lib/web/page/choices.ts";
import { ConceptQueue } from "../lib/web/page/concept-queue.ts";
import { reviewRoutes } from "../lib/web/routes.ts";
import { Site } from "../lib/web/site.ts";
import { choiceOn } from "../lib/web/standing.ts";
import type { Proposal } from "../lib/web/survey.ts";
import { readLines } from "./setup.ts";

// node bench/review.ts INDEX LANGUAGES POSTS DOCUMENTS.jsonl...
// Repeats the documents to make a site of so many posts, and approves it by concept with the page's own queue.

const [location, to, posts, ...files] = process.argv.slice(2);
const texts = files.flatMap((file) =>
  readLines<{ text: string }>(file).map(({ text }) => text.replace(/\n+/g, "\n\n")),
);
const folder = mkdtempSync(join(tmpdir(), "crosslinker-review-"));
const paths = [join(folder, "posts")];
mkdirSync(paths[0]);
const site = Array.from({ length: Number(posts) }, (_, post) => texts[post % texts.length]);
for (const [post, text] of site.entries()) writeFileSync(join(paths[0], `${post}.md`), text);

const [index, options] = [followIndex(location), parseLinkOptions({ to })];
const decisionsFile = join(folder, "decisions.jsonl");
const routes = reviewRoutes(index, new Site({ paths, findFiles: () => findSources(paths), decisionsFile, options }));

async function call<Answer>(path: string, body = {}): Promise<Answer> {
  const reply = await routes.get(path)?.handle(Buffer.from(JSON.stringify(body)), new URLSearchParams());
  return JSON.parse(reply?.body ?? "");
}

async function proposals(): Promise<Proposal[]> {
  const { ids } = await call<SiteListing>("/review/documents");
  const all: Proposal[] = [];
  while (ids.length > 0) all.push(...(await call<Proposal[]>("/review/proposals", { ids: ids.splice(0, 25) })));
  return all;
}

function approve(some: Proposal[]): Promise<unknown> {
  return call(
    "/review/decide",
    joinChanges(some.map(({ document, mark }) => rule(document, choiceOn(mark), "approved"))),
  );
}

/** One key press settles a screen. */
function screensOf(all: Proposal[], isSharing: boolean): Proposal[][] {
  const queue = new ConceptQueue();
  queue.isSharing = isSharing;
  queue.fill(all);
  const screens: Proposal[][] = [];
  for (let screen = queue.current.flat(); screen.length > 0; screen = queue.current.flat()) {
    screens.push(screen);
    queue.settle(screen);
  }
  return screens;
}

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

async function linkAll(): Promise<void> {
  for (const text of site) await linkDocument(await index(), { text, format: "markdown" }, options);
}

await linkAll();
const baseline = await cpuSeconds(linkAll);
const report = async (name: string, work: () => Promise<unknown>): Promise<void> => {
  const seconds = await cpuSeconds(work);
  console.log(`${name}: ${seconds.toFixed(2)} CPU seconds, ${(seconds / baseline).toFixed(2)} times linking the site`);
};
await report("Reading the site", proposals);
await report("Reading it again", proposals);

const all = await proposals();
const screens = screensOf(all, false);
console.log(`${all.length} links: ${screens.length} key presses, or ${screensOf(all, true).length + 1} with M`);
await approve(screens.slice(0, -1).flat());
await report("Saving the last key press", () => approve(screens.at(-1) ?? []));
console.log(`${(await proposals()).length} links are left`);
rmSync(folder, { recursive: true });
