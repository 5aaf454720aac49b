import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasNamespacePrefix } from "../../lib/wiki/namespaces.ts";
import { articleUrl, normalizeTitle, parseLinkTarget } from "../../lib/wiki/title.ts";
import {
  isAdministrativeCategory,
  isDateTitle,
  isDisambiguationTitle,
  isListTitle,
} from "../../lib/wiki/title-kinds.ts";

const site = (name, namespaces = {}) => ({ name, language: "en", baseUrl: "", namespaces });
const anyTitle = fc.string({
  unit: fc.oneof(fc.constantFrom(..." _:/.#%&aé東"), fc.string({ unit: "binary", minLength: 1, maxLength: 1 })),
});

describe("normalizeTitle", () => {
  it.each([
    ["  new_york  city ", "New york city"],
    ["AT&amp;T", "AT&T"],
    ["Caf%C3%A9#History", "Café"],
    ["e\u0301cole", "École"],
    ["100%", "100%"],
    ["C&#35;minor", "C"],
    ["東京\u3000タワー\u200e", "東京 タワー"],
    ["ßeta", "ßeta"],
    ["თბილისი", "თბილისი"],
    ["𐐨x", "𐐀x"],
  ])("spells %j as %j", (raw, title) => expect(normalizeTitle(raw)).toBe(title));

  it.each(["", " ", "#Top", "a|b", "a<b", "{{x}}", "a\nb", "%FF", "../up", "a/./b", "x~~~", "東".repeat(86), "\ud800"])(
    "refuses %j",
    (raw) => expect(normalizeTitle(raw)).toBeUndefined(),
  );

  it("gives the same by its fast path as by its slow one, which a trailing underscore forces", () => {
    fc.assert(
      fc.property(anyTitle, (raw) => normalizeTitle(raw) === normalizeTitle(`${raw}_`)),
      { numRuns: 3000 },
    );
  });
});

describe("parseLinkTarget", () => {
  it.each([
    ["star Wars: A New Hope", { namespace: 0, title: "Star Wars: A New Hope", section: false }],
    [":category : rivers#x", { namespace: 14, title: "Rivers", section: true }],
    ["Image:a.jpg", { namespace: 6, title: "A.jpg", section: false }],
    ["Kategorija:joet", { namespace: 14, title: "Joet", section: false }],
    ["User_talk:x", { namespace: 3, title: "X", section: false }],
    ["en:rice", { namespace: 0, title: "Rice", section: false }],
    ["JA:米#歴史", { namespace: 0, title: "米", language: "ja", section: true }],
    ["nb:Kategorie:Elver", { namespace: 14, title: "Kategorie:Elver", language: "no", section: false }],
    ["wikt:rice", undefined],
    ["#History", undefined],
    ["ja:", undefined],
  ])("reads %j", (raw, target) => expect(parseLinkTarget(raw, site("enwiki", { 14: "Kategorija" }))).toEqual(target));

  it("takes English for another wiki on Simple English", () => {
    expect(parseLinkTarget("en:Rice", site("simplewiki"))?.language).toBe("en");
  });
});

it.each(["Template talk:Tea", "特別:検索", "Sjabloon:Thee", "Thể loại:Trà"])(
  "takes %s for no article, in a table of titles as in a link",
  (title) => {
    expect(hasNamespacePrefix(title)).toBe(true);
    expect(parseLinkTarget(title, site("enwiki")).namespace).not.toBe(0);
  },
);

describe("articleUrl", () => {
  const base = "https://en.wikipedia.org/wiki/";

  it("escapes what MediaWiki escapes", () => {
    expect(articleUrl(base, "AC/DC (band), 2: $")).toBe(`${base}AC/DC_(band),_2:_$`);
    expect(articleUrl(base, "C++ & 米's? a/b")).toBe(`${base}C%2B%2B_%26_%E7%B1%B3%27s%3F_a/b`);
  });

  it("gives an address whose path is the title", () => {
    fc.assert(
      fc.property(anyTitle, (raw) => {
        const title = normalizeTitle(raw) ?? "X";
        expect(decodeURIComponent(new URL(articleUrl(base, title)).pathname)).toBe(
          `/wiki/${title.replaceAll(" ", "_")}`,
        );
      }),
    );
  });
});

describe("kinds of title", () => {
  it("tells dates from what only looks like one", () => {
    const dates =
      "1999|1990s|44 BC|AD 79|May|May 5|5 May|May 2001|3rd century BC|1999年|前3世纪|紀元前1世紀|5月5日|1990년대|기원전 44년|5월 5일|5. Mai|19. Jahrhundert|1er mai|XIXe siècle|Années 1990";
    const others = "12345|1984 (novel)|May Day|September 11 attacks|20th Century Fox|1999年の日本|Mars";
    expect(`${dates}|${others}`.split("|").filter(isDateTitle)).toEqual(dates.split("|"));
  });

  it("tells lists by the convention of their language", () => {
    const lists = { en: "List of rivers", zh: "河流列表", ja: "川の一覧", ko: "강 목록", de: "Liste von Flüssen" };
    for (const [language, title] of Object.entries(lists)) expect(isListTitle(title, language)).toBe(true);
    expect([isListTitle("Listeria", "de"), isListTitle("列表", "zh"), isListTitle("List of rivers", "xx")]).toEqual([
      false,
      false,
      false,
    ]);
  });

  it("tells disambiguation pages by their qualifier", () => {
    expect(["Java (disambiguation)", "水星 (消歧義)", "Java (island)"].map(isDisambiguationTitle)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("tells categories of upkeep from categories of subjects", () => {
    const names = [
      "All articles with dead links",
      "Japan stubs",
      "Year of birth missing",
      "Rivers of Japan",
      "All Blacks",
    ];
    expect(names.filter((name) => isAdministrativeCategory(name, "en"))).toEqual(names.slice(0, 3));
    expect(["出典を必要とする記事", "日本の河川"].map((name) => isAdministrativeCategory(name, "ja"))).toEqual([
      true,
      false,
    ]);
  });
});
