import { describe, expect, it } from "vitest";
import { formatOfName, readDocument } from "../../lib/documents/read.ts";
import { linkableWords } from "./links.ts";
import { PANDOC_BLOCKS } from "./other-syntaxes.ts";

const WORDS = /Kenya|Brazil/g;

/** Every "Kenya" can be linked, and no "Brazil". */
function expectOnlyProse(format, source) {
  for (const text of [source, `\ufeff${source.replaceAll("\n", "\r\n")}`]) {
    expect(linkableWords(readDocument({ text, format })).match(WORDS)).toEqual(text.match(/Kenya/g));
  }
}
const amidProse = (source) => `Kenya\n\n${source}\n\nKenya\n`;

describe("Markdown", () => {
  it.each([
    ...PANDOC_BLOCKS,
    "=======  ====\nBrazil   12\n=======  ====",
    "- - -\nKenya\n\n--- --- ---\n\nKenya\n\n---\nKenya",
    "`\\begin{a}` opens Kenya, and `\\end{a}` ends it. \\begin{b} Kenya",
    "$ \\alpha + Brazil $ and $5 in Kenya, $ 6 in Kenya, $ 7",
    ":::{figure} a.png\n:alt: A map of\n  all Brazil\n:name: Brazil\nKenya\n:::",
    ":::{figure} a.png\n---\nalt: Brazil\ntags:\n  - Brazil\n---\nKenya\n:::",
    "::::{grid}\n  :::{card}\n  :link: Brazil\n\n  Kenya\n  :::\n::::",
    "::card\n---\ntitle: Brazil\n---\nKenya\n::",
    ":::{csv-table}\na,Brazil\n:::",
    "::: a.b\n    options:\n      members: Brazil",
    "/// note\n    attrs: Brazil\n\nKenya\n///",
    "% Brazil",
    "Term\n:   <!-- note --> Kenya\n\n    Kenya",
    '!!! note "Brazil"\n\n    Kenya\n\n    Kenya\n\n        Brazil\n\n    ```\n    Brazil\n    ```',
    'Kenya\n??? tip\n    ```\n\n    Brazil\n    ```\n    === "Tab"\n\n        Kenya',
    "1. Kenya\n\n    !!! note\n\n        Kenya",
    "!!! note\n\tKenya\n\n\tKenya\n\nKenya\n\n    Brazil",
    "[Brazil]^(Brazil) {Brazil|Brazil}",
    String.raw`Kenya \\(a Brazil b\\) Kenya \( Brazil \) Kenya \(x = Brazil \cdot 2\) Kenya \(in Kenya\)`,
    '<RouterLink to="/a">Brazil</RouterLink> Kenya <g-link :to="b">Brazil</g-link> <Card href="/c" /> Kenya <Tip>Kenya</Tip>',
    "Give <path to file> in Kenya.",
    "##Brazil\nKenya\n#1 in Kenya",
    "{::comment}\nBrazil {a}\n\nBrazil\n{:/comment}\nKenya {::nomarkdown}Brazil{:/} Kenya {::comment /} Kenya",
    "---\nname: Brazil\nclass: Brazil\n\nKenya",
  ])("%j has links in its prose alone", (source) => expectOnlyProse("markdown", amidProse(source)));

  it.each(["a.qmd", "a.Rmd", "a.mdown", "a.MKD"])("is what %s holds", (name) => {
    expect(formatOfName(name)).toBe("markdown");
  });
});

describe("a list of references", () => {
  it.each([
    "## References\n\n[1] Brazil. A paper.\n\nBrazil, A. (2016). A book.\n\nThanks to Kenya.\n\n## Later\n\n- Kenya, 2016",
    "## 5. Works Cited {#cited}\n\n- Brazil\n  - Brazil\n\n## Bibliography\n\n1. Brazil\n\n# End",
    "**参考文献：**\n\n- Brazil\n\n# End",
    "## 五、參考資料\n\n- Brazil\n\n## 참고 문헌\n\n- Brazil\n\n# End",
    "## References\n\nA reference points to Kenya.",
    "## References to memory\n\n- Kenya\n\nSee the **references** on:\n\n- Kenya",
  ])("is told from prose in %j", (source) => {
    for (const format of ["markdown", "mdx"]) expectOnlyProse(format, amidProse(source));
  });

  it("is left alone in HTML", () => {
    expectOnlyProse(
      "html",
      '<p>Kenya, 2015<h1>Reference<a href="#r">#</a></h1><p>[1] Brazil<ul><li>Brazil</ul><h2>A</h2><li>Kenya',
    );
  });
});

it.each([
  "title: Brazil\ndate: 2021-06-01\ntags:\n- Brazil\n---\nKenya",
  "tags:\n  - Brazil\n\nplace: Brazil\n---\n\nKenya",
  '"title": "Brazil",\n"tags": ["Brazil"]\n;;;\nKenya',
  "Tags: Brazil\nSummary:\n    Brazil\n\nKenya",
  "Note: Kenya\n\n- Kenya\n\n---\nKenya",
  "note: Kenya\nis where we went.\n\n---\nKenya",
])("front matter with no opening line is told from prose in %j", (source) => {
  for (const format of ["markdown", "mdx", "html"]) expectOnlyProse(format, source);
});

it.each([
  "<p>$\\Delta Brazil$ is in Kenya, and $D_{Brazil}$ too, as is $ \\hat{x} + Brazil $.",
  "<p>\\begin{align} a &amp;= Brazil <br> Brazil \\end{align} \\eqref{Brazil}",
  "<p>$5 in Kenya and $6 in Kenya. US$ 5 in Kenya, US$ 6. Ke$ha saw Kenya with A$AP.",
  "<p>$a in Kenya<p>Kenya a$",
])("HTML %j has no link in its maths", (source) => expectOnlyProse("html", amidProse(source)));

it.each([
  "<DynamicPageList>\ncategory = Brazil\n</dynamicpagelist>",
  '<rss max="2">Brazil</rss> <tag_cloud>Brazil</tag_cloud> <html5-media>\n\n* Brazil\n</html5-media>',
  "<poem>\nBrazil\n\nBrazil\n</poem> <translate>Brazil</translate>",
  "<span>Kenya</span> <small>Kenya</small> <noinclude>Kenya</noinclude> <section begin=a />Kenya <name> Kenya",
])("wikitext %j has no link in an extension's tag", (source) => expectOnlyProse("wikitext", amidProse(source)));

it.each(["text", "markdown", "html", "wikitext"])("ruby in %s stays whole, and a Chinese title is prose", (format) => {
  const words = (text) => linkableWords(readDocument({ text, format }));
  expect(words("絵、仏蘭西《フランス》、｜ロシア帝国《Russia》、《《日本》》、［＃「日本」に傍点］、茶")).toBe("絵 茶");
  expect(words("曹雪芹《红楼梦》")).toBe("曹雪芹 红楼梦");
});

it("leaves alone the legend and the colophon of a file from Aozora Bunko", () => {
  const rule = "-".repeat(50);
  const legend = `${rule}\n【テキスト中に現れる記号について】\n\n《》：ルビ\n（例）Brazil、裡《うち》\n${rule}`;
  const colophon = "底本：「Brazil」\n入力：Brazil\n青空文庫作成ファイル：\nBrazil";
  expectOnlyProse("text", `Kenya\n\n${legend}\n\nKenya\n\n${colophon}`);
  expectOnlyProse("text", "青空文庫を読む。\n底本：Kenya");
});

it.each([
  ["markdown", "To Chile[^a][^b]. Then Peru[^1] too.\n\n[^a]: In Kenya."],
  [
    "html",
    '<p>To Chile<sup><a href="#user-content-fn-a" data-footnote-ref>1</a></sup><sup><a href="#fn:2">2</a></sup>. Then ' +
      'Peru<a href="#n" class="footnote-ref"><sup>3</sup></a> too.<section class="footnotes" role="doc-endnotes"><p>In Kenya.',
  ],
])("a footnote in %s is prose, and its mark is not", (format, text) => {
  const document = readDocument({ text, format });
  expect(document.text).toBe("To Chile. Then Peru too.\n\nIn Kenya.");
  expect(linkableWords(document)).toBe("To Chile Then Peru too In Kenya");
});
