import { once } from "node:events";
import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MAX_DOCUMENT_BYTES } from "../../lib/documents/document.ts";
import { currentVersionFolder } from "../../lib/index/local.ts";
import { SAMPLE_INDEX } from "../../lib/package.ts";
import { folderWith } from "../cli/folder.ts";
import { anchorsOf, jsonLines, run, SENTENCE, start } from "./cli.ts";

const record = (id, rest = {}) => JSON.stringify({ id, text: SENTENCE, ...rest });

describe("documents", () => {
  it("keep exact offsets after a BOM, emoji, İ, combining marks, entities and CRLF", async () => {
    const text = `\ufeff👩‍👩‍👧 İstanbul cafe\u0301 𠮷 &amp; &ndash;\r\n\r\n${SENTENCE}\r\n`;
    const names = ["a.txt", "b.html", "c.md", "d.wiki"];
    const cwd = folderWith(Object.fromEntries(names.map((name) => [name, text])));
    const results = jsonLines(
      (await run(`link --from en --to ja --min-score 0 --format json ${names.join(" ")}`, { cwd })).stdout,
    );
    expect(results).toHaveLength(4);
    for (const { links } of results) {
      expect(links.map(({ start, end }) => text.slice(start, end))).toEqual(links.map((link) => link.text));
      expect(links.find((link) => link.text === "France").start).toBe(text.indexOf("France"));
    }
  });

  it("that are empty give no links and no error", async () => {
    const cwd = folderWith({ "a.txt": "", "b.md": " \r\n", "c.jsonl": "", "d.jsonl": '{"id":"d","text":""}' });
    const { stdout, code } = await run("link --to ja --format json a.txt b.md c.jsonl d.jsonl", { cwd });
    expect(code).toBe(0);
    expect(jsonLines(stdout)).toMatchObject([
      { id: "a", links: [] },
      { id: "b", links: [] },
      { id: "d", links: [] },
    ]);
  });

  it("that cannot be read are named, while the others finish", async () => {
    const lines = [record("one"), "{not json", "", '{"id":"x"}', record("klingon", { language: "tlh" }), record("six")];
    const cwd = folderWith({
      "a.jsonl": lines.join("\r\n"),
      "photo.txt": Buffer.from([0x89, 0x50, 0, 0, 0xff]),
      "z.txt": SENTENCE,
    });
    const { stdout, stderr, code } = await run("link --to ja --format json a.jsonl missing.txt photo.txt z.txt", {
      cwd,
    });
    expect(code).toBe(1);
    expect(jsonLines(stdout).map(({ id }) => id)).toEqual(["one", "six", "z"]);
    expect(stderr.trimEnd().split("\n").slice(1)).toEqual(
      [
        /a.jsonl, line 2/,
        /a.jsonl, line 4/,
        /a.jsonl, document klingon: .*"tlh"/,
        /missing.txt: no such file/,
        /photo.txt/,
      ].map((line) => expect.stringMatching(line)),
    );
  });

  it("past the limit are refused without being read to the end", async () => {
    const cwd = folderWith({ "huge.txt": "" });
    truncateSync(join(cwd, "huge.txt"), 1000 * MAX_DOCUMENT_BYTES);
    const { stderr, code } = await run("link --to ja huge.txt", { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/huge.txt.* 8 MiB/)]);
  });

  it("of 5 MB on one line are linked in a 512 MB heap", async () => {
    const input = `${SENTENCE} ${"They said so again and again. ".repeat(170_000)}`;
    const env = { NODE_OPTIONS: "--max-old-space-size=512" };
    const { stdout } = await run("link --to ja --style editor --min-score 0 --format json", { input, env });
    expect(anchorsOf(JSON.parse(stdout))).toEqual(["France", "Japan", "coffee", "rice", "tea"]);
  });
});

describe("wrong usage exits with 2 and says what is supported", () => {
  it.each([
    ["link --to xx", /"xx".*en, ja, ko, zh/],
    ["link --to ja --from xx", /"xx".*en, ja, ko, zh/],
    ["link --to ja --method hits", /--method cannot be "hits".*hits-01, hits-02, hits-03, iii, max-match, prior/],
    ["link --to ja --format pdf", /table, json, html, markdown, mdx, wikitext, ntcir/],
    ["link --to ja,ko --format ntcir", /one target language/],
    ["link --to ja --input-format html --format wikitext", /html/i],
    ["link --to ja --min-score high", /--min-score must be a number, not "high"/],
    ["link --to ja --max-link 1", /Did you mean --max-links/],
    ["link --to ja --config config.json", /config.json: There is no option "maxlinks". Did you mean "maxLinks"/],
    ["link --to ja --never-link missing.txt", /Cannot read missing.txt/],
    ["link --to ja --decisions config.json", /config.json, line 1: "document" is required/],
    ["link --to ja --approved-only", /Cannot read crosslinker-decisions.jsonl/],
    ["link --to ja --encoding klingon", /--encoding must name an encoding, such as shift_jis/],
    ["link --to ja --link-attribute wiki", /--link-attribute must be NAME=VALUE/],
    ["link --to ja --select main[", /not a CSS selector/],
    ["link --to ja empty", /no documents in empty/],
    ["link", /--to is required/],
    ["link --to ja --out-dir config.json", /config.json is a file/],
    ["index build --out config.json config.json", /config.json is a file/],
    ["lnik", /Did you mean link/],
    ["index build --out x", /--wiki/],
  ])("%s", async (args, message) => {
    const cwd = folderWith({ "config.json": '{"maxlinks": 1}', "empty/photo.png": "" });
    expect(await run(args, { cwd, input: SENTENCE })).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

describe("an index", () => {
  it("that is not there is named", async () => {
    const { stderr, code } = await run("link --to ja", { env: { CROSSLINKER_INDEX: "nowhere" } });
    expect([code, stderr]).toEqual([1, expect.stringContaining("nowhere is not an index")]);
  });

  it("in an unknown format says which is supported", async () => {
    const cwd = folderWith();
    cpSync(SAMPLE_INDEX, cwd, { recursive: true });
    const path = join(await currentVersionFolder(cwd), "manifest.json");
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), format: 99 }));
    const { stderr, code } = await run("link --to ja --index .", { cwd, input: SENTENCE });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/99.* 1\b/)]);
  });
});

it("ends quietly when the reader closes the pipe", async () => {
  const child = start(["link", "--index", SAMPLE_INDEX, "--to", "ja", "--input-format", "jsonl", "--format", "json"]);
  const stderr = child.stderr.toArray();
  child.stdin.on("error", () => {}).write(`${record("a")}\n`.repeat(2000));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([await once(child, "close"), await stderr]).toEqual([[0, null], []]);
});

it("says so when Node is too old", async () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
  const { stderr, code } = await run("link", { nodeFlags: ["--import", pretend] });
  expect([code, stderr]).toEqual([2, expect.stringContaining("needs Node 20.19 or later, and this is 20.9.0")]);
});
