import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { folderWith } from "../cli/folder.ts";
import { CLI, finish, jsonLines, NODE, run, SENTENCE, start } from "./cli.ts";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.includes("."))
    .sort();

describe("a folder", () => {
  const site = {
    "posts/a.md": SENTENCE,
    "posts/deep/茶 b.html": `<p>${SENTENCE}`,
    "posts/c.txt": SENTENCE,
    "posts/d.jsonl": `${JSON.stringify({ id: "../x", text: SENTENCE })}\n`,
    "posts/photo.png": "not a document",
    "posts/.drafts/e.md": SENTENCE,
  };

  it("is written out in each document's own format, and a second run does not read the first one's output", async () => {
    const cwd = folderWith(site);
    for (const _ of [1, 2]) {
      const { stdout, stderr, code } = await run("link --to ja --out-dir posts/out posts", { cwd });
      expect([code, stdout]).toEqual([0, ""]);
      expect(stderr).toContain("Linked 4 documents into posts/out.");
    }
    const read = (name) => readFileSync(join(cwd, "posts/out", name), "utf8");
    expect(filesIn(join(cwd, "posts/out"))).toEqual(["a.md", "c.html", "d.jsonl", "deep/茶 b.html"]);
    expect(read("a.md")).toContain("[France](https://ja.wikipedia.org/");
    expect(read("deep/茶 b.html")).toMatch(/^<p>.*<a [^>]*hreflang="ja"[^>]*>France<\/a>/);
    expect(jsonLines(read("d.jsonl")).map(({ id }) => id)).toEqual(["../x"]);
  });

  it.each([
    ["by name", "posts", () => {}],
    ["through a linked folder", "alias", (cwd) => symlinkSync("posts", join(cwd, "alias"))],
    ["through a hard link", ".", (cwd) => linkSync(join(cwd, "posts/a.md"), join(cwd, "a.md"))],
  ])("is never overwritten %s", async (_how, outDir, prepare) => {
    const cwd = folderWith(site);
    prepare(cwd);
    const { stderr, code } = await run(`link --to ja --out-dir ${outDir} posts`, { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining("would overwrite the input posts/a.md")]);
    expect(readFileSync(join(cwd, "posts/a.md"), "utf8")).toBe(SENTENCE);
  });

  it.each([
    ["out/deep", "out/deep is a file"],
    ["out/deep/a.md/keep", "illegal operation on a directory"],
  ])("that cannot be written past %s says where, why and what to do", async (obstacle, reason) => {
    const cwd = folderWith({ "posts/deep/a.md": SENTENCE, [obstacle]: "" });
    const { stderr, code } = await run("link --to ja --out-dir out posts", { cwd });
    const message = `Cannot write out/deep/a.md: ${reason}. Mend that, or choose another --out-dir.`;
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  it("may hold XML that is no topic, which fails only when it is named", async () => {
    const cwd = folderWith({ "site/sitemap.xml": "<urlset/>", "site/topic.xml": `<bdy>${SENTENCE}</bdy>` });
    const { stdout, stderr, code } = await run("link --to ja --format json site", { cwd });
    expect([code, jsonLines(stdout).map(({ id }) => id)]).toEqual([0, ["topic"]]);
    expect(stderr).toContain("Passing over site/sitemap.xml, which is not an NTCIR topic.");
    expect((await run("link --to ja site/sitemap.xml", { cwd })).code).toBe(1);
  });

  it("stands for only the files that --extensions names, in link and in check", async () => {
    const others = { "site/a.txt": SENTENCE, "site/data.jsonl": '{"x": 1}' };
    const cwd = folderWith({ "site/a.html": SENTENCE, "site/b.MD": SENTENCE, ...others });
    expect((await run("link --to ja --extensions .HTML,md --out-dir out site", { cwd })).code).toBe(0);
    expect(filesIn(join(cwd, "out"))).toEqual(["a.html", "b.MD"]);
    const { stdout, stderr } = await run("check --to ja --extensions html site", { cwd });
    expect(stdout + stderr).toContain("Checked 1 document:");
    const empty = await run("link --to ja --extensions , site", { cwd });
    expect([empty.code, empty.stderr]).toEqual([2, expect.stringContaining("such as md,html")]);
  });

  it("is refused when two documents would share an output", async () => {
    const cwd = folderWith({ "a.txt": SENTENCE, "a.html": SENTENCE });
    const { stderr, code } = await run("link --to ja --out-dir out .", { cwd });
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining("a.html and a.txt would both be written to out/a.html"),
    ]);
  });
});

describe("an output file is whole or untouched", () => {
  const line = `${JSON.stringify({ text: SENTENCE })}\n`;

  it("when the disk is full", async () => {
    const cwd = folderWith({ "a.md": `${SENTENCE}\n`.repeat(500), "out/a.md": "good" });
    const script = 'ulimit -f 4; exec "$0" "$1" link --to ja --out-dir out a.md';
    const { stderr, code } = await finish(spawn("sh", ["-c", script, NODE, CLI], { cwd }));
    expect([code, stderr]).toEqual([1, expect.stringMatching(/Cannot write out\/a.md: file too large.*\n$/)]);
    expect([readdirSync(join(cwd, "out")), readFileSync(join(cwd, "out/a.md"), "utf8")]).toEqual([["a.md"], "good"]);
  });

  it.each([
    ["SIGKILL", [expect.stringMatching(/^\..*unfinished$/)]],
    ["SIGINT", []],
  ])("after %s", async (signal, left) => {
    const cwd = folderWith();
    const child = start(["link", "--to", "ja", "--input-format", "jsonl", "--out-dir", "out"], { cwd });
    child.stdin.write(line);
    await vi.waitUntil(() => existsSync(join(cwd, "out")) && readdirSync(join(cwd, "out")).length > 0, 20_000);
    child.kill(signal);
    await once(child, "close");
    expect(readdirSync(join(cwd, "out"))).toEqual(left);
  });
});
