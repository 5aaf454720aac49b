import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { compile } from "@mdx-js/mdx";
import { decodeHTML } from "entities/decode";
import { describe, expect, it } from "vitest";
import { carryingTargets } from "../../lib/documents/all-targets.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { writeDocument } from "../../lib/documents/write.ts";
import { packagePath } from "../../lib/package.ts";
import { folderWith } from "../cli/folder.ts";
import { run } from "../e2e/cli.ts";
import { link } from "../link/sample.ts";

const TEXT = "We flew from Japan to France.";
const linked = (text, format, options) =>
  link({ text, format }, { to: "ja,zh,ko", targets: "all", format, ...options });
const FRANCE = [
  { language: "ja", title: "フランス", url: encodeURI("https://ja.wikipedia.org/wiki/フランス") },
  { language: "zh", title: "法国", url: encodeURI("https://zh.wikipedia.org/wiki/法国"), Hans: "法国", Hant: "法國" },
  { language: "ko", title: "프랑스", url: encodeURI("https://ko.wikipedia.org/wiki/프랑스") },
];
const ATTRIBUTE = / data-crosslinker-targets="(.*?)"/g;
const targetsIn = (html) => Array.from(html.matchAll(ATTRIBUTE), ([, json]) => JSON.parse(decodeHTML(json)));

describe("publishing all targets", () => {
  it("puts them on an HTML link, which is otherwise as before", async () => {
    const { output, outputTargets } = await linked(TEXT, "html");
    expect([targetsIn(output)[1], outputTargets]).toEqual([FRANCE, undefined]);
    expect(output.replace(ATTRIBUTE, "")).toBe((await linked(TEXT, "html", { targets: "first" })).output);
  });

  it("keeps a variant that was asked for, and gives a link out of Wikipedia none", async () => {
    const { output } = await linked(TEXT, "html", { to: "zh-TW", glossary: { Japan: "https://example.org/" } });
    const url = encodeURI("https://zh.wikipedia.org/zh-tw/法国");
    expect(targetsIn(output)).toEqual([[{ ...FRANCE[1], language: "zh-TW", title: "法國", url }]]);
  });

  it("leaves a Markdown link as it was, and gives its targets beside it", async () => {
    const { output, outputTargets } = await linked(TEXT, "markdown");
    expect(output).toBe((await linked(TEXT, "markdown", { targets: "first" })).output);
    expect([Object.keys(outputTargets).length, outputTargets[FRANCE[0].url]]).toEqual([2, FRANCE]);
  });

  it("puts any title on an MDX link as text, and keeps the link and its paragraph", async () => {
    const targets = [
      { language: "en", title: "a'b\"c` &amp; $<x> {y} [z] \\ *|", url: "https://en.wikipedia.org/wiki/A" },
    ];
    const document = readDocument({ text: "` $ France", format: "mdx" });
    const output = writeDocument(document, [carryingTargets({ start: 4, end: 10, targets })], "mdx", "en");
    const code = String(await compile(`${output}\n\n${(await linked("Japan", "mdx")).output}`));
    expect(JSON.parse(JSON.parse(/"data-crosslinker-targets": (".*"),/.exec(code)[1]))).toEqual(targets);
    expect(code.match(/\(_components\.[ap],/g).join("")).toMatch(/^(\(_components.p,\(_components.a,){2}$/);
  });

  it.each(["html", "markdown", "mdx"])("changes nothing in %s that it has linked", async (format) => {
    const { output } = await linked(`${TEXT} Japan and France again.`, format);
    expect((await linked(output, format)).output).toBe(output);
  });

  it("writes one file for a folder's Markdown, which keeps the targets of earlier runs", async () => {
    const cwd = folderWith({ "posts/a.md": TEXT, "posts/old/b.md": "We flew to Brazil.", "posts/c.html": "China" });
    const linkInto = (rest) => run(`link --from en --to ja,zh,ko --min-score 0 --targets all ${rest}`, { cwd });
    const fileIn = (folder) => readFileSync(join(cwd, folder, "crosslinker-targets.json"), "utf8");
    await linkInto("--out-dir once posts");
    const file = fileIn("once");
    expect(Object.values(JSON.parse(file)).map(([{ title }]) => title)).toEqual(["フランス", "ブラジル", "日本"]);
    await linkInto("--out-dir once posts/a.md");
    await linkInto("--out-dir twice once");
    expect([fileIn("once"), fileIn("twice")]).toEqual([file, file]);
    expect((await linkInto("--format markdown posts/a.md")).stderr).toMatch(/Give --out-dir to get the others/);
  });
});

describe("crosslinker/page", () => {
  it("is at most 4 kB gzipped", () => {
    expect(gzipSync(readFileSync(packagePath("dist", "page.js"))).length).toBeLessThanOrEqual(4000);
  });

  it("can be imported where there is no page", () => expect(import("crosslinker/page")).resolves.toBeDefined());
});
