import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseArticle } from "../../lib/wiki/article.ts";
import { asLine, firstSentenceOf } from "../../lib/wiki/description.ts";

const site = { name: "enwiki", language: "en", baseUrl: "", namespaces: {} };
const opening = (wikitext, title = "Subject") => firstSentenceOf(parseArticle(wikitext, site), wikitext, title, site);

describe("an article's first sentence", () => {
  it.each([
    ["'''Tea''' is a [[drink|hot drink]].<ref>A book.</ref> It is old.", "Tea is a hot drink."],
    ["'''Ann Lee''' ({{IPA|li}}; 1736 (or so) – 1784) was a preacher. She", "Ann Lee was a preacher."],
    [
      "Dr. '''Lee''' met J. R. Smith in the U.S. Army, e.g. at St. Paul. Then",
      "Dr. Lee met J. R. Smith in the U.S. Army, e.g. at St. Paul.",
    ],
    ["'''Verdun''' was a battle of [[World War I]]. It was long.", "Verdun was a battle of World War I."],
    ["\"'''(I Can't) Stop! Now'''\" is a song. It", '"(I Can\'t) Stop! Now" is a song.'],
    [":''For the city, see [[Tea, Dakota]].''\n''This is a note.''\n\n'''Tea''' is a drink.", "Tea is a drink."],
    [
      "{{Infobox|a=b}}\n[[File:A.jpg|thumb|A cup.]]\n'''Tea''' is a drink\nmade of leaves. It",
      "Tea is a drink made of leaves.",
    ],
    ["A cup on a table.\n\n'''Tea''' is a drink.", "Tea is a drink."],
    ["{{nihongo|'''Fuji'''|富士|Fuji}} is a peak {{convert|3776|m|ft}} high.", "Fuji is a peak 3776 m high."],
    ["{{Unknown|Subject}} is a village, {{unknown}}, in Peru.", "Subject is a village, in Peru."],
    [
      "'''Bo''' was an actor who is known for many films such as:\n* One",
      "Bo was an actor who is known for many films such as…",
    ],
    ["'''茶'''（ちゃ、{{lang-en|tea}}）は、{{仮リンク|飲み物|en|Drink}}である。古い。", "茶は、飲み物である。"],
    ["'''茶'''（英语：tea）是一种[[饮料]]，产自中国。很老。", "茶是一种饮料，产自中国。"],
    ["'''차'''(茶, tea)는 잎으로 만든 [[음료]]이다. 오래되었다.", "차는 잎으로 만든 음료이다."],
    ["== Births ==\n* 1934 - Someone, an actor.", undefined],
    ["[[Category:Drinks]]", undefined],
  ])("of %j", (wikitext, sentence) => expect(opening(wikitext)).toBe(sentence));

  it("is cut at a word, and at half the length in wide characters", () => {
    expect(opening(`'''Tea''' is ${"very ".repeat(60)}good.`)).toBe(`Tea is${" very".repeat(38)}…`);
    expect(asLine("茶".repeat(300))).toBe(`${"茶".repeat(99)}…`);
  });

  it("is one short, well-formed line, whatever the markup", () => {
    const pieces = [
      "'''",
      "''",
      "[[",
      "]]",
      "{{",
      "}}",
      "{{lang|",
      "|",
      "(",
      ")",
      "\n",
      "\t",
      ". ",
      "。",
      "𠮷".repeat(33),
      "It is a word ",
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }), (parts) => {
        const line = opening(parts.join("")) ?? "-";
        expect(line).toMatch(/^\S(?:[^\n\t]{0,198}\S)?$/);
        expect(line.isWellFormed()).toBe(true);
      }),
    );
  });
});
