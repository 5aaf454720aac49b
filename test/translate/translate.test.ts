import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { handleTranslate } from "../../lib/api/handle-translate.ts";
import { encodeNames, namesOf } from "../../lib/index/record-codec.ts";
import { build, dump } from "../indexing/wiki.ts";

const { index } = await build({
  "enwiki.xml": dump("en", {
    Kyoto: "A city. [[Category:Cities]] [[Category:Old capitals]] [[ja:京都市]] [[zh:京都市]] [[ko:교토시]]",
    Kioto: "#REDIRECT [[Kyoto]]",
    "Green tea": "A drink. [[ja:緑茶]] [[zh:绿茶]]",
    "Red meat": "A food. [[ja:赤肉]]",
    "Red Meat": "A comic strip.",
    "Mercury (planet)": "A planet. [[ja:水星 (惑星)]]",
    Gyokuro: "A tea.",
    "Jade dew": "#REDIRECT [[Gyokuro]]",
    NHK: "A Norwegian club.",
    "Japan Broadcasting Corporation": "A broadcaster. [[ja:NHK]]",
    "Category:Cities": "[[ja:Category:都市]]",
    "Category:Old capitals": "Places.",
  }),
  "titles.tsv": "en\tfr\nKyoto\tKyoto\n",
});

const translate = (text, options = {}, on = index) => handleTranslate(on, { text, from: "en", to: "ja", ...options });
const output = async (...given) => (await translate(...given)).output;
const EN = "https://en.wikipedia.org/wiki/";
const KYOTO = `https://ja.wikipedia.org/wiki/${encodeURI("京都市")}`;

describe("wikitext from Japanese", () => {
  const options = { from: "ja", to: "en" };

  test("keeps the name that its wiki gives a namespace of its own", async () => {
    expect(await output("[[プロジェクト:漫画]]", options)).toBe("[[:ja:プロジェクト:漫画|プロジェクト:漫画]]");
  });

  test("has notices of the files and templates that stay as they are", async () => {
    const text = "[[ファイル:A.jpg|thumb]] {{仮リンク|玉露|en|Gyokuro}}\n<gallery>\n画像:B.jpg\n</gallery>";
    const translation = await translate(text, options);
    expect(translation.output).toBe(text);
    expect(translation.notices).toEqual(
      ["ファイル:", "画像:", "{{仮リンク}}"].map((one) => expect.stringContaining(one)),
    );
    expect(await translate("[[File:A.jpg]] [[カテゴリ:茶]]", options)).not.toHaveProperty("notices");
  });
});

test("a page of HTML is not taken for wikitext because of brackets in its code", async () => {
  expect(await output(`<!DOCTYPE html><a href="${EN}Kyoto">it</a><pre>[[1, 2]]</pre>`)).toContain(KYOTO);
});

describe("wikitext", () => {
  test.each([
    ["[[Kyoto]] is known for [[green tea]]s", "[[京都市|Kyoto]] is known for [[緑茶|green tea]]s"],
    ["[[Kioto|the ''old'' capital]]", "[[京都市|the ''old'' capital]]"],
    ["[[ green_tea |緑茶]]", "[[緑茶]]"],
    ["[[Mercury (planet)|]]", "[[水星 (惑星)|Mercury]]"],
    ["[[Kyoto#History|past]]", "[[京都市|past]]"],
    ["[[:en:Kyoto|it]]", "[[京都市|it]]"],
    ["[[Red meat]] [[Red Meat]]", "[[赤肉|Red meat]] {{仮リンク|Red Meat|en|Red Meat}}"],
    ["[[Jade dew#Taste|玉露]]", "{{仮リンク|Gyokuro|en|Gyokuro#Taste|label=玉露}}"],
    [
      "{{Cite book|a={{lang|x}}|title=[[Gyokuro]]}} [[Gyokuro]]",
      "{{Cite book|a={{lang|x}}|title=[[:en:Gyokuro|Gyokuro]]}} {{仮リンク|Gyokuro|en|Gyokuro}}",
    ],
    ["[[Gyokuro|a=b]]", "[[:en:Gyokuro|a=b]]"],
    ["<ref>[[Gyokuro]], [[Kyoto]]</ref>", "<ref>[[:en:Gyokuro|Gyokuro]], [[京都市|Kyoto]]</ref>"],
    [
      "{{Box|place=[[Kyoto]]}} [[File:A.png|thumb|In [[Kyoto]]]]",
      "{{Box|place=[[京都市|Kyoto]]}} [[File:A.png|thumb|In [[京都市|Kyoto]]]]",
    ],
    ["[[category:cities|Key]] [[:Category:Cities|all]]", "[[Category:都市|Key]] [[:Category:都市|all]]"],
    ["[[Category:Old capitals]]", "<!-- [[Category:Old capitals]] -->"],
    ["[[w:en:Kyoto|a]] [[:w:Kyoto|b]] [[w:fr:Kyoto]]", "[[京都市|a]] [[京都市|b]] [[w:fr:Kyoto]]"],
    ["[[w:Kyoto|]]", "[[京都市|Kyoto]]"],
    ["#REDIRECT [[Kyoto#Food]] [[Kyoto]]", "#REDIRECT [[京都市]] [[京都市|Kyoto]]"],
    ["\ufeff\n#redirect:[[:Category:Cities]]", "\ufeff\n#redirect:[[:Category:都市]]"],
    ["#REDIRECT [[Gyokuro]]", "#REDIRECT [[Gyokuro]]"],
    [`[${EN}Kyoto ${EN}Kyoto]`, `[${EN}Kyoto ${EN}Kyoto]`],
    ["[[Help:Links|help]]", "[[:en:Help:Links|help]]"],
    [`\ufeff[${EN}Kyoto there]\r\n`, `\ufeff[${KYOTO} there]\r\n`],
  ])("%s becomes %s", async (text, expected) => {
    expect(await output(text)).toBe(expected);
  });

  test("leaves what is no link to the source wiki", async () => {
    const text =
      "<nowiki>[[Kyoto]]</nowiki> <!-- [[Kyoto]] --> <pre>[[Kyoto]]</pre> [[#Top]] [[fr:Kyoto]] [[:fr:Kyoto]] [[wikt:tea]] [[:File:A.png]] [[{{x}}]] [[Kyoto";
    expect(await translate(text)).toMatchObject({ output: text, links: [] });
  });

  test.each([
    ["en", "zh-TW", "[[Gyokuro|玉露]] [[Gyokuro]]", "{{tsl|en|Gyokuro|Gyokuro|玉露}} {{tsl|en|Gyokuro|Gyokuro}}"],
    ["en", "ko", "[[Gyokuro|교쿠로]]", "{{임시링크|교쿠로|en|Gyokuro}}"],
    ["en", "fr", "[[Gyokuro|thé]]", "[[:en:Gyokuro|thé]]"],
    ["ja", "en", "[[宇治茶|Uji tea]] [[京都市]]", "{{ill|宇治茶|ja|宇治茶|lt=Uji tea}} [[Kyoto|京都市]]"],
  ])("from %s to %s uses that wiki's template, if it has one", async (from, to, text, expected) => {
    expect(await output(text, { from, to })).toBe(expected);
  });

  test("uses no template whose red link would be another page of the target wiki", async () => {
    expect(await output("[[NHK]]")).toBe("[[:en:NHK|NHK]]");
    expect(await output("[[Gyokuro|교토시]]", { to: "ko" })).toBe("[[:en:Gyokuro|교토시]]");
  });

  test("changes nothing but its links", async () => {
    const piece = fc.constantFrom(
      "[[",
      "]]",
      "[[Kyoto]]",
      "[[Gyokuro|x]]",
      "|",
      "{{",
      "}}",
      "<ref>",
      "</ref>",
      "😀",
      "\r\n",
      "a ",
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
      const text = pieces.join("");
      const { output, links } = await translate(text);
      const kept = [0, ...links.map(({ end }) => end)].map((from, place) => text.slice(from, links[place]?.start));
      expect(output).toMatch(new RegExp(`^${kept.map(RegExp.escape).join("[[{].*[\\]}]")}$`, "s"));
    });
    await fc.assert(property, { numRuns: 200 });
  });
});

describe("HTML and Markdown", () => {
  test.each([
    [
      "html",
      `<A class=x HREF='${EN}Kioto#Food' hreflang=en title="Kioto">a</A>`,
      `<A class=x HREF='${KYOTO}' hreflang="ja" title="京都市">a</A>`,
    ],
    ["html", `<a title="Visit" href=//en.m.wikipedia.org/wiki/Kyoto>a</a>`, `<a title="Visit" href="${KYOTO}">a</a>`],
    ["html", `<meta charset=shift_jis><a href="${EN}Kyoto">京</a>`, `<meta charset=utf-8><a href="${KYOTO}">京</a>`],
    [
      "markdown",
      `[a](${EN}Kyoto "Tip") [b][k]\r\n\r\n[k]: <${EN}Kyoto>`,
      `[a](${KYOTO} "Tip") [b][k]\r\n\r\n[k]: <${KYOTO}>`,
    ],
    [
      "markdown",
      `[a](${EN}Mercury_\\(planet\\))`,
      `[a](https://ja.wikipedia.org/wiki/${encodeURI("水星_")}%28${encodeURI("惑星")}%29)`,
    ],
    ["markdown", `x <a href="${EN}Kyoto">a</a>`, `x <a href="${KYOTO}">a</a>`],
    [
      "mdx",
      `<Note x={"[b](${EN}Kyoto)"}>\n    [a](${EN}Kyoto)\n</Note>`,
      `<Note x={"[b](${EN}Kyoto)"}>\n    [a](${KYOTO})\n</Note>`,
    ],
    ...[
      "!!! note\n\n    See [a](@).",
      '- item\n\n    === "Tab"\n\n        ??? tip "[a](@)"\n\n            [a](@)',
      "Text[^1]\n\n[^1]: [a](@)\n\n    And [b](@).",
      "Term\n:   One.\n\n    [a](@)",
      "[a [b] c](@)",
      "{{< note >}}[a](@){{< /note >}} {% raw %}[a](@){% endraw %}",
    ].map((text) => ["markdown", text.replaceAll("@", `${EN}Kyoto`), text.replaceAll("@", KYOTO)]),
    ...[
      "https://en.wikipedia.org/w/index.php?title=Kyoto",
      "https://en.m.wikipedia.org/w/index.php?useskin=a&amp;title=Kyoto&amp;b=c",
      "https://www.wikipedia.org/wiki/Kyoto",
      "http://wikipedia.org/wiki/Kyoto",
    ].map((address) => ["html", `<a href="${address}">a</a>`, `<a href="${KYOTO}">a</a>`]),
    [undefined, `[a](${EN}Kyoto)`, `[a](${KYOTO})`],
    [undefined, `<a href="${EN}Kyoto">a</a>`, `<a href="${KYOTO}">a</a>`],
  ])("%s: %s", async (inputFormat, text, expected) => {
    expect(await output(text, { inputFormat })).toBe(expected);
  });

  test.each([
    [
      "html",
      `<!-- <a href="${EN}Kyoto"> --><script>'<a href="${EN}Kyoto">'</script><a href="${EN}Kyoto?oldid=1">a</a>`,
    ],
    ["html", `<a href="${EN}Gyokuro">a</a> <a href="https://fr.wikipedia.org/wiki/Kyoto">b</a>`],
    ["markdown", `\`[a](${EN}Kyoto)\` ![a](${EN}Kyoto) <${EN}Kyoto> [b](${EN}Gyokuro)`],
    ...[
      ["markdown", "[@](@) [`en.wikipedia.org/wiki/Kyoto`](@) [@][1] <a href='@'>@</a>\n\n[1]: @\n[^2]: @"],
      ["markdown", "{{< highlight md >}}\n[a](@)\n{{< /highlight >}}\n\n{% highlight md %}[a](@){% endhighlight %}"],
      ["markdown", ":::{code-block} md\n[a](@)\n:::\n\n%%[a](@)%% {# [a](@) #}"],
      ["markdown", "!!! note\n\n    Code:\n\n        [a](@)\n\n    ```\n    [a](@)\n    ```"],
      ["html", '<a href="@"><b>@</b></a> [code]<a href="@">a</a>[/code]'],
    ].map(([format, text]) => [format, text.replaceAll("@", `${EN}Kyoto`)]),
  ])("%s keeps %s", async (inputFormat, text) => {
    expect(await output(text, { inputFormat })).toBe(text);
  });

  test("gives a Chinese variant's address and tooltip", async () => {
    expect(await output(`<a href="${EN}Green_tea" hreflang="en" title="Green tea">a</a>`, { to: "zh-TW" })).toBe(
      `<a href="https://zh.wikipedia.org/zh-tw/${encodeURI("绿茶")}" hreflang="zh-TW" title="綠茶">a</a>`,
    );
  });
});

test("lists every link with what became of it", async () => {
  const { links } = await translate("😀[[Kyoto#Food]]\n[[Gyokuro]] [[Nowhere]]\n\n[[GREEN TEA]]", {
    offsets: "code-points",
  });
  expect(links).toMatchObject([
    { start: 1, end: 15, line: 1, title: "Kyoto", section: "Food", status: "translated", target: { url: KYOTO } },
    { line: 2, title: "Gyokuro", status: "missing" },
    { line: 2, title: "Nowhere", status: "unknown" },
    { line: 4, title: "GREEN TEA", status: "unsure", guess: { title: "緑茶" } },
  ]);
});

test("lists a link that it must leave in a table that is set by column", async () => {
  const text = `City${" ".repeat(40)}  Age\n${"-".repeat(44)}  ---\n${`[a](${EN}Kyoto)`.padEnd(44)}  old\n`;
  expect(await translate(text)).toMatchObject({
    output: text,
    links: [{ status: "skipped", guess: { url: KYOTO }, note: expect.stringContaining(KYOTO) }],
  });
});

test.each([
  ["holds only a part of the wiki", { partial: true }],
  ["has no interlanguage links between the two", { coverage: [] }],
])("does not say that a page is missing when the index %s", async (_, change) => {
  const incomplete = { ...index, manifest: { ...index.manifest, ...change } };
  expect((await translate("[[Gyokuro]]", {}, incomplete)).links).toMatchObject([
    { status: "unknown", note: 'The index is incomplete, and lacks "Gyokuro" in ja.' },
  ]);
});

test("never writes an inferred mapping as a link", async () => {
  const inferred = (concept) => ({
    ...concept,
    names: encodeNames(namesOf(concept).map((name) => (name.language === "ja" ? { ...name, confidence: 0.99 } : name))),
  });
  const unsure = { ...index, concepts: async (ids) => (await index.concepts(ids)).map(inferred) };
  expect(await translate("[[Kyoto]]", {}, unsure)).toMatchObject({
    output: "{{仮リンク|Kyoto|en|Kyoto}}",
    links: [{ status: "unsure", guess: { title: "京都市", confidence: 0.99 } }],
  });
});

test.each([
  [{ to: "ja,ko" }, /must name one language/],
  [{ to: "en-GB" }, /are one wiki/],
  [{ to: "xx" }, /no language "xx"/],
  [{ from: undefined }, /from/],
])("refuses %j", async (options, message) => {
  await expect(translate("[[Kyoto]]", options)).rejects.toThrow(message);
});
