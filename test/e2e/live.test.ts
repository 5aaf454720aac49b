import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../cli/folder.ts";
import { afar, startProxy } from "../http/proxy.ts";
import { startWiki } from "../live/wiki.ts";
import { jsonLines, run } from "./cli.ts";

const TRANSLATE = ["translate", "--from", "en", "--to", "th"];
const TITLES = Array.from({ length: 200 }, (_, n) => `Page_${n}`);
const wikiOfPages = () =>
  startWiki({ en: Object.fromEntries(TITLES.map((_, n) => [`Page ${n}`, { links: { th: `${n}` } }])) });
const postOf = (title) => `[a](https://en.wikipedia.org/wiki/${title})`;

test("translate --live shares its requests among a folder's posts, through a proxy, and needs no index", async () => {
  const [wiki, proxy] = [await wikiOfPages(), await startProxy()];
  const cwd = folderWith(Object.fromEntries(TITLES.map((title) => [`posts/${title}.md`, postOf(title)])));
  const env = { http_proxy: proxy.url, no_proxy: "", NO_PROXY: "", CROSSLINKER_INDEX: "nowhere" };
  expect(await run([...TRANSLATE, ...wiki.flags.map(afar), "--out-dir", "th", "posts"], { cwd, env })).toMatchObject({
    code: 0,
    stderr: "crosslinker: Translated 200 of 200 links.\n",
  });
  expect(readFileSync(join(cwd, "th/Page_7.md"), "utf8")).toBe("[a](https://th.wikipedia.org/wiki/7)");
  // Eight are enough, and a slow disk may add a few that are not full.
  expect(wiki.requests.length).toBeLessThan(20);
  expect(proxy.seen).toHaveLength(wiki.requests.length);
});

test("translate --live shares its requests among the lines of a file, and keeps their order", async () => {
  const wiki = await wikiOfPages();
  const input = TITLES.map((title) => JSON.stringify({ text: postOf(title) })).join("\n");
  const { stdout } = await run([...TRANSLATE, ...wiki.flags, "--input-format", "jsonl"], { input: `${input}\n` });
  expect(jsonLines(stdout).map(({ links }) => links[0].target.title)).toEqual(TITLES.map((_, n) => `${n}`));
  expect(wiki.requests).toHaveLength(8);
});

test("translate --live writes nothing where Wikipedia fails", async () => {
  const wiki = await wikiOfPages();
  wiki.faults.push({ status: 403 });
  const cwd = folderWith({ "a.md": postOf("Page_1") });
  expect(await run([...TRANSLATE, ...wiki.flags, "--out-dir", "th", "a.md"], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^crosslinker: Wikipedia could not be asked at \S+: HTTP 403\. .*\n$/),
  });
  expect(readdirSync(cwd)).toEqual(["a.md"]);
});
