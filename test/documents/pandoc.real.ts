import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { handleTranslate } from "../../lib/api/handle-translate.ts";
import { sourceSpan } from "../../lib/documents/offsets.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { writeDocument } from "../../lib/documents/write.ts";
import { buildEnglish } from "../indexing/wiki.ts";
import { linkAt } from "./links.ts";
import { PANDOC_BLOCKS } from "./other-syntaxes.ts";

const LINK = /<a href="https:\/\/\w+\.wikipedia\.org\/wiki\/[^"]+"[^>]*>(.*?)<\/a>/g;

/** Raw TeX and metadata are no part of Pandoc's HTML, so they are compared in its own tree. */
function render(input, from) {
  const run = (...to) => execFileSync("pandoc", ["--from", from, "--quiet", ...to], { input, encoding: "utf8" });
  const tree = run("--to", "json");
  return {
    html: run("--to", "html", "--wrap", "none"),
    raw: tree.match(/"c":\["tex","(?:[^"\\]|\\.)*"/g),
    meta: JSON.parse(tree).meta,
  };
}

/** With a link on every "Brazil" and "Kenya" that can have one. */
function linked(text, format) {
  const document = readDocument({ text, format });
  const spans = [...document.text.matchAll(/Brazil|Kenya/g)].flatMap(
    ({ index, 0: word }) => sourceSpan(document, index, index + word.length) ?? [],
  );
  const links = spans.map((span) => linkAt(document, span, "Place"));
  return writeDocument(document, links, format, "en");
}

it.each([
  ...PANDOC_BLOCKS.map((block) => ["markdown", "markdown", block]),
  ["html", "html+tex_math_dollars", "<p>$\\Delta Brazil$ and $D_{Brazil}$ cost $5 in Kenya and $6 here.</p>"],
])("Pandoc sees links in the prose and no other change in %s (%s): %j", (format, reader, block) => {
  const text = `Kenya\n\n${block}\n\nKenya\n`;
  const after = render(linked(text, format), reader);
  expect([...after.html.matchAll(LINK)].map(([, label]) => label)).toEqual(text.match(/Kenya/g));
  expect({ ...after, html: after.html.replace(LINK, "$1") }).toEqual(render(text, reader));
});

it("Pandoc sees the same table and footnote after they are translated", async () => {
  const { index } = await buildEnglish({ Kenya: "A country. [[ja:ケニア]]" });
  const link = "[a](https://en.wikipedia.org/wiki/Kenya)";
  const rule = `+${"-".repeat(link.length + 2)}+---+`;
  const text = `${rule}\n| ${link} | 1 |\n${rule}\n\nText[^1]\n\n[^1]: One.\n\n    ${link}\n`;
  const { output } = await handleTranslate(index, { text, from: "en", to: "ja" });
  const [before, after] = [text, output].map((source) => render(source, "markdown").html);
  expect(after.match(/\w+(?=\.wikipedia)/g)).toEqual(["en", "ja"]);
  expect(after.replace(LINK, "$1")).toBe(before.replace(LINK, "$1"));
});
