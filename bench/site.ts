// Usage: node bench/site.ts INDEX DOCUMENTS.jsonl
// Times the commands that go through a whole site, on 1,000 posts made of English documents, beside `link` and `translate`
// with the index alone. Wikipedia and the model are stand-ins on 127.0.0.1 that answer at once, so requests are counted too.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Decision } from "../lib/decisions/decision.ts";
import { parseLinkOptions } from "../lib/link/options.ts";
import { linkDocument } from "../lib/link/pipeline.ts";
import { makeDecision } from "../lib/link/select/phrase-mentions.ts";
import { openIndexAt } from "../lib/pack/open.ts";
import type { Wikis } from "../test/live/pages.ts";
import { startWiki } from "../test/live/wiki.ts";
import { keepingAll, startModel } from "../test/second-reader/model-server.ts";
import { CLI } from "./processes.ts";
import { count, figure, printTable, times } from "./report.ts";
import { readLines, writeLines } from "./setup.ts";

const POSTS = 1000;
const POST_LENGTH = 3000;

const [location, path] = process.argv.slice(2).map((name) => resolve(name));
const cwd = mkdtempSync(join(tmpdir(), "crosslinker-bench-"));
const index = await openIndexAt(location);
const prose = readLines<{ text: string }>(path)
  .map(({ text }) => text)
  .join("\n\n");
const step = Math.floor((prose.length - POST_LENGTH) / POSTS);

// Every link is approved, and the stand-in has its article.
mkdirSync(join(cwd, "posts"));
const options = parseLinkOptions({ from: "en", to: "ja" });
const pages: Wikis[string] = {};
const decisions: Decision[] = [];
for (let post = 0; post < POSTS; post++) {
  const [id, text] = [`posts/${post}.md`, prose.slice(post * step, post * step + POST_LENGTH)];
  writeFileSync(join(cwd, id), text);
  const { document, result } = await linkDocument(index, { id, text, format: "markdown" }, options);
  for (const link of result.links) {
    decisions.push(makeDecision({ document, language: "en" }, link, "approved", link.concept));
    pages[link.concept.title] ??= { wikidata: `Q${decisions.length}`, links: { ja: link.targets[0].title } };
  }
}
writeLines(join(cwd, "crosslinker-decisions.jsonl"), decisions);
const wiki = await startWiki({ en: pages }, () => {});
const model = await startModel(keepingAll, () => {});

/** CPU seconds and requests of one command. `check` may exit with 1. */
async function costOf(words: string, flags: string[] = []): Promise<{ cpu: number; requests: number }> {
  const command = [...CLI, ...words.split(" "), ...flags];
  const env = { ...process.env, CROSSLINKER_INDEX: location, CROSSLINKER_CACHE: join(cwd, "cache") };
  const { stderr } = await promisify(execFile)("time", ["--quiet", "--format", "%U %S", ...command], {
    cwd,
    env,
    maxBuffer: 1 << 28,
  }).catch((error) => error);
  const [summary, cost] = stderr.trim().split("\n").slice(-2);
  console.error(summary);
  const [user, system] = cost.split(" ").map(Number);
  return { cpu: user + system, requests: wiki.requests.splice(0).length + model.requests.splice(0).length };
}

const [check, translate] = ["check --from en --to ja --threads 1 posts", "translate --from en --to ja --out-dir ja en"];
await costOf("link --from en --to en --threads 1 --out-dir en posts");
const linking = "link --from en --to ja --threads 1 --out-dir ja posts";
const decide = "decide --from en --to ja --decisions model.jsonl posts";
const link = await costOf(linking);
const withIndex = await costOf(translate);
const rows = [
  ["`link`", link, link],
  ["`link --decisions`", await costOf(`${linking} --decisions crosslinker-decisions.jsonl`), link],
  ["`link --model`", await costOf(linking, model.flags), link],
  ["`decide`", await costOf(decide, model.flags), link],
  ["`decide` again", await costOf(decide, model.flags), link],
  ["`translate --live`", await costOf(translate, wiki.flags), withIndex],
  ["`translate --live`, cached", await costOf(translate, wiki.flags), withIndex],
  ["`check`", await costOf(check), link],
  ["`check --live`", await costOf(check, wiki.flags), link],
] as const;
printTable(
  `${count(POSTS)} posts, with ${count(decisions.length)} decided links to ${count(Object.keys(pages).length)} articles.`,
  ["Command", "CPU seconds", "Against `translate` or `link` with the index", "Requests"],
  rows.map(([name, { cpu, requests }, baseline]) => [name, figure(cpu), times(cpu / baseline.cpu), requests]),
);
wiki.stop();
model.stop();
rmSync(cwd, { recursive: true });
