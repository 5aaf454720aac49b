import { describe, expect, it } from "vitest";
import { MAX_DOCUMENT_BYTES } from "../../lib/documents/document.ts";
import { proseSpan, sourceSpan } from "../../lib/documents/offsets.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { InputError, LimitError } from "../../lib/errors.ts";
import { linkableWords, regionTexts, spanOf } from "./links.ts";

const read = (format, text) => readDocument({ text, format });
const existing = ({ text, existingLinks }) =>
  existingLinks.map(({ start, end, language, title }) => `${text.slice(start, end)} > ${language}:${title}`);
function sourceOf(document, phrase) {
  const span = spanOf(document, phrase);
  return span && document.source.slice(span.start, span.end);
}

describe("plain text", () => {
  it("keeps offsets in the input as given", () => {
    const document = readDocument({ text: "\ufeff😀 İ\r\nTokyo\rrice" });
    expect(document).toMatchObject({ id: "document", format: "text", text: "😀 İ\nTokyo\nrice" });
    expect([spanOf(document, "Tokyo"), spanOf(document, "rice")]).toEqual([
      { start: 7, end: 12 },
      { start: 13, end: 17 },
    ]);
  });

  it("has no anchor across a line break, in an address or outside the text", () => {
    const document = read("text", "New\nYork, see https://a.org/Tokyo or ann.lee@b.org, www.c.org。東京");
    expect(linkableWords(document)).toBe("New York see or 東京");
    expect([spanOf(document, "New\nYork"), sourceSpan(document, 2, 2), sourceSpan(document, 60, 99)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it.each(["text", "html", "markdown", "wikitext"])("may be empty, as %s", (format) =>
    expect(read(format, "").text).toBe(""),
  );

  it("is refused past the limit in bytes, and when binary", () => {
    expect(read("text", "a".repeat(MAX_DOCUMENT_BYTES)).text).toHaveLength(MAX_DOCUMENT_BYTES);
    expect(() => read("text", "東".repeat(MAX_DOCUMENT_BYTES / 3 + 1))).toThrow(LimitError);
    expect(() => read("html", "a\0b")).toThrow(/binary/);
  });
});

describe("the same article in each format", () => {
  it.each([
    ["html", "<h2>Food</h2>\n<p>In New\n   York, <b>rice</b> &amp; tea.\n<ul><li>Sake<li>Soy</ul>", "New\n   York"],
    ["markdown", "## Food\n\n> In New\n> York, **rice** &amp; tea.\n\n- Sake\n- Soy\n", "New\n> York"],
    ["wikitext", "== Food ==\n\nIn New\r\nYork, '''rice'''  &amp; tea.\n\n* Sake\n* Soy\n", "New\r\nYork"],
  ])("has the same prose and structure in %s", (format, source, wrapped) => {
    const document = read(format, source);
    expect(document.text).toBe("Food\n\nIn New York, rice & tea.\n\nSake\nSoy");
    expect(["heading", "closed", "highlight", "list"].map((kind) => regionTexts(document, kind))).toEqual([
      ["Food"],
      ["Food"],
      ["rice"],
      ["Sake", "Soy"],
    ]);
    expect(["New York", "& tea", "rice & tea"].map((phrase) => sourceOf(document, phrase))).toEqual([
      wrapped,
      "&amp; tea",
      undefined,
    ]);
    expect(document.title).toBeUndefined();
  });
});

describe("existing links", () => {
  it("are those to Wikipedia's articles in HTML", () => {
    const addresses = [
      "https://en.m.wikipedia.org/wiki/AT%26T#Name",
      "//zh.wikipedia.org/zh-tw/米?a=1&amp;b",
      "https://simple.wikipedia.org/wiki/Green_tea",
      "https://en.wikipedia.org/wiki/File:A.jpg",
      "https://en.wikipedia.org.example.com/wiki/A",
      "/wiki/A",
      "https://en.wikipedia.org/wiki/de:Reis",
    ];
    const document = read("html", addresses.map((address, i) => `<a href="${address}">${i}</a> `).join(""));
    expect(existing(document)).toEqual(["0 > en:AT&T", "1 > zh:米", "2 > en:Green tea", "6 > de:Reis"]);
  });

  it("include Markdown's references", () => {
    const source =
      "[a](https://en.wikipedia.org/wiki/Java_\\(island\\)) [b][R] [r][] [c]\n\n[r]: <https://ja.wikipedia.org/wiki/米>";
    expect(existing(read("markdown", source))).toEqual(["a > en:Java (island)", "b > ja:米", "r > ja:米"]);
  });

  it("have no language in wikitext unless they name one", () => {
    expect(
      existing(read("wikitext", "[[apple]]s [[:ja:米|rice]] [[Category:A]] [[:Category:A]] [[de:B]] [[De:B]]")),
    ).toEqual(["apples > undefined:Apple", "rice > ja:米"]);
  });
});

describe("what may be linked", () => {
  it.each([
    ["html", "<b><a href=x>no</b> no</a> yes <code><p>no</code> yes", "yes yes"],
    [
      "html",
      '<p data-crosslinker="off">no<p>yes<h2>no</h3>yes<nav>no</nav><i hidden>no</i><i class="a katex">no</i>',
      "yes yes",
    ],
    ["html", "<svg/>yes <svg><title/><text>no</text></svg> <a id=x />no</a> yes", "yes yes"],
    ["html", '<?xml version="1.0"?><a id="x"/>yes', "yes"],
    ["markdown", '(**yes**), x**no**x wow!no \\no <a name="x"/> yes', "yes wow yes"],
    ["markdown", "$5 or $6, \\(yes\\) \\(no^2\\) {% raw %}no{% endraw %}", "or yes"],
    ["markdown", "| yes |\n|---| \n| yes | no |\n\n[1][no](no) [no[] [no] no](no)", "yes yes"],
    ["wikitext", "[no] yes ISBN 4-00 {{unclosed yes", "yes unclosed yes"],
    ["wikitext", "== no ==\ryes", "yes"],
    ["wikitext", "[http://a.b no <nowiki>[no]</nowiki> no [no] yes", "yes"],
    ["wikitext", "#REDIRECT [[no]]\n[[Soubor:no.jpg|no [[no]] no]] yes", "yes"],
  ])("in the %s %j is %j", (format, source, words) => expect(linkableWords(read(format, source))).toBe(words));

  it("includes Markdown's names with a dollar, and the prose between them", () => {
    const document = read("markdown", "Ke$ha met A$AP, paid $5 for Micro$oft, and was $no$th, $no + no$, H$_no$O.");
    expect(["Ke$ha", "A$AP", "Micro$oft"].map((name) => sourceOf(document, name))).toEqual([
      "Ke$ha",
      "A$AP",
      "Micro$oft",
    ]);
    expect(linkableWords(document)).toBe("met paid for and was");
  });

  it("includes wikitext's table cells", () => {
    const document = read("wikitext", "{| id=no\n|+ Crops\n|-\n| id=no | rice || tea\n|}");
    expect([linkableWords(document), regionTexts(document, "caption"), regionTexts(document, "table").length]).toEqual([
      "Crops rice tea",
      ["Crops"],
      1,
    ]);
  });
});

describe("a given mention", () => {
  const source = "<h1>Tea</h1>\n<p><b>New</b> York &amp; 😀 <img alt=rice>";
  const proseOf = (part) => {
    const document = read("html", source);
    const span = proseSpan(document, source.indexOf(part), source.indexOf(part) + part.length);
    return span && document.text.slice(span.start, span.end);
  };

  it("is found in the prose, though it is closed or crosses markup", () => {
    expect(["Tea", "<h1>Tea</h1>\n<p>", "<b>New</b> York ", "&amp;", "rice", "<p>"].map(proseOf)).toEqual([
      "Tea",
      "Tea",
      "New York",
      "&",
      undefined,
      undefined,
    ]);
  });

  it.each([
    [0, 9, /mentions\[1\], from 0 to 9, is outside the text/],
    [1, 1, /does not end after it starts/],
    [0, 2, /splits a character/],
  ])("from %i to %i is refused", (start, end, message) => {
    const mentions = [{ start: 1, end: 3 }];
    expect(readDocument({ text: "a😀", mentions }).mentions).toEqual(mentions);
    expect(() => readDocument({ text: "a😀", mentions: [...mentions, { start, end }] })).toThrow(message);
  });
});

describe("a declared language", () => {
  it.each([
    ["html", '<html lang="zh-Hant">東京是城市', "zh"],
    ["markdown", "---\nlang: de\n---\nReis", "de"],
    ["markdown", "---\nlang: en\n---\nObama visits Paris", "en"],
    ["html", '<html lang="en-GB">Tea reached Japan from China, and monks drank it to stay awake.', "en"],
    ["html", '<html lang="en">Der Reis kommt aus Japan.', undefined],
    ["html", '<html lang="en">Рис из Японии', undefined],
    ["html", '<html lang="en">Tokyo は日本の首都です', undefined],
    ["html", '<html lang="zh">東京はまちです', undefined],
    ["html", '<html lang="fr">서울', undefined],
  ])("in the %s %j is taken as %s", (format, source, language) => expect(read(format, source).language).toBe(language));

  it("gives way to the input's", () => {
    expect(readDocument({ text: '<html lang="de">Reis', format: "html", language: "fr" }).language).toBe("fr");
  });
});

describe("an NTCIR topic", () => {
  const topic = `<?xml version="1.0"?><article><header><title>Rice &amp; tea</title><id>42</id><revision><id>7</id></revision>
<categories><category>Food</category></categories></header><bdy>
<b>Rice</b>, 1&ndash;2 days<ref href="#">1</ref>, from <table wordnetid="1">
<link href="../1.xml">
Japan</link></table>
, grows.<sec><st>
See also</st><list><entry>
Sake <weblink href="x">
Brewers</weblink></entry></list><reflist><entry>Book</entry></reflist></sec></bdy></article>`;

  it("has its id and title in the header and its prose in the body", () => {
    const document = read("ntcir", topic);
    expect(document).toMatchObject({
      id: "42",
      title: "Rice & tea",
      text: "Rice, 1–2 days, from Japan, grows.\n\nSee also\n\nSake Brewers\n\nBook",
    });
    expect(linkableWords(document)).toBe("Rice 1 2 days from Japan grows See also Sake");
    expect([sourceOf(document, "1–2"), regionTexts(document, "heading"), regionTexts(document, "table")]).toEqual([
      "1&ndash;2",
      ["See also"],
      [],
    ]);
  });

  it("is not any XML", () => expect(() => read("ntcir", "<rss/>")).toThrow(InputError));
});

describe("extreme documents", () => {
  it.each([
    ["html", "<div><b>", "</b></div>"],
    ["html", "<span>", ""],
    ["wikitext", "<div>", ""],
    ["wikitext", "{|\n|", "\n|}"],
  ])("of %s in 10,000 levels of %j are read", (format, opening, closing) => {
    expect(linkableWords(read(format, `${opening.repeat(10_000)} rice ${closing.repeat(10_000)}`))).toBe("rice");
  });

  it.each(["text", "html", "markdown", "wikitext"])("of %s in one 5 MB line are read", (format) => {
    const text = `${"Rice and tea. ".repeat(375_000)}Tokyo`;
    expect(spanOf(read(format, text), "Tokyo")).toEqual({ start: text.length - 5, end: text.length });
  });

  it.each([
    ["markdown", "Tea"],
    ["wikitext", ""],
  ])("of %s with a million spaces after %j are read", (format, before) => {
    expect(linkableWords(read(format, `${before}${" ".repeat(1_000_000)}.\n\nrice`))).toMatch(/rice$/);
  });

  it.each(
    [
      ["> ".repeat(10_000), /nested too deeply/],
      [`${"*".repeat(80_000)}a${"*".repeat(80_000)}`, /nested too deeply|too long/],
      ["*a ".repeat(1_000_000), /too long for the markup/],
      ["|a".repeat(1_000_000), /too many blocks and marks/],
    ].map(([text, message]) => ({ start: text.slice(0, 6), text, message })),
  )("of Markdown that begin $start are refused", ({ text, message }) => {
    expect(() => read("markdown", text)).toThrow(message);
  });

  it("of over a million marked spans are refused", () => {
    expect(() => read("wikitext", "*a\n".repeat(1_000_001))).toThrow(LimitError);
  });
});
