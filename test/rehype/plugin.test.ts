import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "@mdx-js/mdx";
import { h } from "hastscript";
import rehypeParse from "rehype-parse";
import rehypeStringify from "rehype-stringify";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { UsageError } from "../../lib/errors.ts";
import * as packs from "../../lib/pack/open.ts";
import { SAMPLE_INDEX } from "../../lib/package.ts";
import rehypeCrosslinker from "../../lib/rehype/plugin.ts";
import { folderWith } from "../cli/folder.ts";
import { link } from "../link/sample.ts";

vi.mock("../../lib/pack/open.ts", { spy: true });
const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
beforeEach(() => void warn.mockClear());

const OPTIONS = { from: "en", to: "ja", minScore: 0 };
const anchorsIn = (html) =>
  Array.from(String(html).matchAll(/<a href="https:\/\/ja[^>]*>(.*?)<\/a>/gs), ([, text]) => text);
const withoutLinks = (html) => html.replace(/<a href="https:\/\/ja[^>]*>(.*?)<\/a>/g, "$1");

function fromMarkdown(file, options = {}) {
  return unified()
    .use(remarkParse)
    .use(remarkRehype, { allowDangerousHtml: true })
    .use(rehypeCrosslinker, { ...OPTIONS, ...options })
    .use(rehypeStringify, { allowDangerousHtml: true })
    .process(file);
}

function fromHtml(page, options = {}) {
  return unified()
    .use(rehypeParse)
    .use(rehypeCrosslinker, { ...OPTIONS, ...options })
    .use(rehypeStringify)
    .process(page);
}

describe("the rehype plugin", () => {
  it("makes the links that the library makes in the Markdown, and changes nothing else", async () => {
    const text =
      "# Brazil\n\n`France` a<b &amp;copy; **Japan** and\nFrance grow rice.\n\n- [x](/Brazil), then Brazil, tea & Japan\n";
    const linked = String(await fromMarkdown(text));
    const { links } = await link({ text, format: "markdown" }, OPTIONS);
    expect(anchorsIn(linked)).toEqual(links.toSorted((a, b) => a.start - b.start).map((it) => it.text));
    expect(anchorsIn(linked)).toEqual(expect.arrayContaining(["Japan", "France", "Brazil"]));
    expect(withoutLinks(linked)).toBe(String(await fromMarkdown(text, { maxLinks: 0 })));
  });

  it("gives a link its language, its title and the user's attributes", async () => {
    expect(String(await fromMarkdown("France", { linkAttribute: { class: "a b", target: "_blank" } }))).toBe(
      '<p><a href="https://ja.wikipedia.org/wiki/%E3%83%95%E3%83%A9%E3%83%B3%E3%82%B9" hreflang="ja" title="フランス" class="a b" target="_blank">France</a></p>',
    );
  });

  it("puts all targets on a link as the library does", async () => {
    const options = { to: "ja,ko", targets: "all" };
    const { output } = await link({ text: "<p>France</p>", format: "html" }, { ...options, format: "html" });
    expect(output).toContain("프랑스");
    expect(String(await fromMarkdown("France", options)).replaceAll("&#x22;", "&quot;")).toBe(output);
  });

  it.each([
    'See <a href="/x">Japan</a> or <code>Japan</code>, and France.',
    "<div>\nJapan\n</div>\n\nFrance",
    "<!-- crosslinker off -->\n\nJapan\n\n<!-- crosslinker on -->\n\nFrance",
    "<article>\nA teaser\n</article>\n\nFrance",
    "```\nJapan\n```\n\nJapan.csv is about France",
  ])("links only France in %j", async (text) => expect(anchorsIn(await fromMarkdown(text))).toEqual(["France"]));

  it.each([
    "<!-- crosslinker off -->\n\nJapan\n\n<!-- crosslinker on -->\n\nFrance",
    "France\n\n> <!--crosslinker: off-->\n> - **Japan**\n\nBrazil",
    "A &amp; `b` <!-- crosslinker off -->Japan<!-- crosslinker on --> and France",
    'See <span data-crosslinker="off">Japan</span> and France.',
    "`<!-- crosslinker off -->`\n\n```\n<!-- crosslinker off -->\n```\n\nFrance",
  ])("links only France in %j when raw HTML is dropped", async (text) => {
    const plain = () => unified().use(remarkParse).use(remarkRehype);
    const linked = String(await plain().use(rehypeCrosslinker, OPTIONS).use(rehypeStringify).process(text));
    expect(anchorsIn(linked)).toEqual(["France"]);
    expect(withoutLinks(linked)).toBe(String(await plain().use(rehypeStringify).process(text)));
  });

  it("obeys a dropped comment inside one text node, and links a closed phrase at its next mention", async () => {
    const value = '"Hi" <!-- crosslinker off -->Japan, Brazil<!-- crosslinker on --> -- then Japan.';
    const tree = h(null, h("p", "“Hi” Japan, Brazil – then Japan."));
    const linked = await unified().use(rehypeCrosslinker, OPTIONS).run(tree, { value });
    expect(unified().use(rehypeStringify).stringify(linked)).toMatch(/^<p>“Hi” Japan, Brazil – then <a .*>Japan<\/a>/);
  });

  it("links a whole page's content, or what is selected, and nothing more the second time", async () => {
    const page =
      '<header>Japan</header><main><p>Japan</p><p data-a="b" class="c d">France</p></main><footer>Brazil</footer>';
    const linked = String(await fromHtml(page));
    expect(linked).toMatch(/<header>Japan<\/header><main><p><a .*<footer>Brazil<\/footer>/);
    expect(String(await fromHtml(linked))).toBe(linked);
    expect(anchorsIn(await fromHtml(page, { select: ".d[data-a=b]" }))).toEqual(["France"]);
  });

  it("links the prose of MDX, and none of its code", async () => {
    const text =
      'export const a = "Japan"\n\n{"Japan"} <Link to="/">Japan</Link>\n\n<Note b="Japan">\n  France\n</Note>';
    const code = String(await compile(text, { rehypePlugins: [[rehypeCrosslinker, OPTIONS]] }));
    expect(Array.from(code.matchAll(/title: "(.*?)"/g), ([, title]) => title)).toEqual(["フランス"]);
  });

  it.each([
    { value: "France", data: { astro: { frontmatter: { crosslinker: false } } } },
    { value: "France", data: { frontMatter: { crosslinker: false } } },
    { value: "---\ncrosslinker: false\n---\nFrance" },
  ])("leaves alone the file %j", async (file) => expect(anchorsIn(await fromMarkdown(file))).toEqual([]));

  it("believes the language in the front matter, and warns of a file whose language it cannot tell", async () => {
    const file = (lang) => ({ value: "Франция", data: { astro: { frontmatter: { lang } } } });
    expect((await fromMarkdown(file("en"), { from: undefined })).messages).toHaveLength(1);
    const titleOnly = { value: "日本", data: { matter: { lang: "zh" } } };
    expect((await fromMarkdown(titleOnly, { from: undefined })).messages).toEqual([]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^crosslinker: document: Not linked/)]]);
  });

  it("obeys a decisions file, as it is at each build", async () => {
    const decide = (phrase, verdict) =>
      `${JSON.stringify({ document: "posts/a.md", phrase, verdict, title: phrase })}\n`;
    const folder = folderWith({
      "posts/a.md": "",
      "decisions.jsonl": decide("Japan", "rejected") + decide("France", "approved"),
    });
    const decisions = join(folder, "decisions.jsonl");
    const build = async (name, approvedOnly) =>
      anchorsIn(
        await fromMarkdown(
          { path: join(folder, "posts", name), value: "Japan, France and Brazil" },
          { decisions, approvedOnly },
        ),
      );
    expect([await build("a.md", false), await build("b.md", false)]).toEqual([
      ["France", "Brazil"],
      ["Japan", "France", "Brazil"],
    ]);
    expect(await build("a.md", true)).toEqual(["France"]);
    expect(warn.mock.calls).toEqual([["crosslinker: posts/a.md: 1 link awaits review."]]);
    writeFileSync(decisions, "{");
    await expect(build("a.md", true)).rejects.toThrow(/line 1/);
  });

  it("keeps a rejection when its post is renamed, and says so of one that it cannot follow", async () => {
    const value = "We flew from Japan to France, and on to Brazil.";
    const quote = { before: "We flew from ", after: " to France, and on to Br" };
    const rejection = { document: "posts/a.md", phrase: "Japan", verdict: "rejected", title: "Japan", ...quote };
    const folder = folderWith({ "posts/a.md": value, "decisions.jsonl": JSON.stringify(rejection) });
    const build = (name, value) =>
      fromMarkdown({ path: join(folder, name), value }, { decisions: join(folder, "decisions.jsonl") });
    expect((await build("posts/a.md", value)).messages).toEqual([]);

    renameSync(join(folder, "posts/a.md"), join(folder, "trip.md"));
    await vi.waitFor(async () => expect(anchorsIn(await build("trip.md", value))).toEqual(["France", "Brazil"]));
    expect(anchorsIn(await build("other.md", "Japan has many islands."))).toContain("Japan");
    expect(warn.mock.calls.flat()).toEqual([
      expect.stringMatching(/^crosslinker: posts\/a.md is now trip.md. The decisions still hold/),
      expect.stringMatching(/has decisions for posts\/a.md, which is gone/),
    ]);
  });

  it("stops the build for a wrong option", () =>
    expect(fromMarkdown("France", { to: "xx" })).rejects.toThrow(UsageError));

  it("opens its index once, however often it is set up", async () => {
    const index = `${SAMPLE_INDEX}/.`;
    await Promise.all([fromMarkdown("Japan", { index }), fromHtml("France", { index })]);
    expect(packs.openIndexAt.mock.calls.filter(([location]) => location === index)).toHaveLength(1);
  });
});

it("reads the default decisions file for approvedOnly, as the command line does", async () => {
  const post = { path: "a.md", value: "Japan" };
  await expect(fromMarkdown(post, { approvedOnly: true })).rejects.toThrow("Cannot read crosslinker-decisions.jsonl");
});
