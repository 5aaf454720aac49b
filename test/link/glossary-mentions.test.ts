import { describe, expect, it } from "vitest";
import { conceptsOf, link } from "./sample.ts";

const unmarked = (marked: string) => marked.replace(/[[\]]/g, "");

/** Links a text with only the options' own links, and puts brackets around each. */
async function remarked(marked: string, options) {
  let text = unmarked(marked);
  const { links } = await link({ id: "a", text }, { approvedOnly: true, ...options });
  for (const { start, end } of links.toSorted((a, b) => b.start - a.start)) {
    text = `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`;
  }
  return text;
}

describe("a phrase inside a longer word or name", () => {
  it.each([
    ["ja", "京都", "私は東京都に住んでいますが、来週は[京都]に行きます。"],
    ["ja", "京都", "私は東京都に住んでいます。"],
    ["ja", "インド", "インドネシアと[インド]に行く。"],
    ["ja", "タイ", "このタイプのネクタイは[タイ]で人気だ。"],
    ["ja", "コンテナ", "コンテナーを使う。"],
    ["ko", "한국", "한국어를 배우러 [한국]에 갑니다."],
    ["ko", "한국", "한국어를 배웁니다."],
    ["en", "Africa", "We flew from South Africa across [Africa]."],
    ["en", "York", "We flew to New York."],
    ["en", "tea", "We like green tea, and any [tea]."],
    ["en", "C", "We write C++, C# and [C]."],
    ["en", "won", "They won't take the [won]."],
  ])("gets no link from a glossary or a decision: %s %s in %s", async (from, phrase, marked) => {
    const decisions = [{ document: "a", phrase, verdict: "added", title: "Coffee" }];
    expect(await remarked(marked, { from, glossary: { [phrase]: "Coffee" } })).toBe(marked);
    expect(await remarked(marked, { from, decisions })).toBe(marked);
  });

  it("leaves the longer name its own link", async () => {
    const { links } = await link("We flew to South Africa.", { glossary: { Africa: "Coffee" } });
    expect(links).toMatchObject([{ text: "South Africa" }]);
  });

  it.each([
    ["ja", "日本", "[日本]の歴史を学ぶ。"],
    ["ja", "京都", "[京都]旅行が好きです。"],
    ["ja", "クラウド", "[クラウド]サービスを使う。"],
    ["zh", "中国", "[中国]经济增长。"],
    ["ko", "한국", "[한국]의 역사를 배웁니다."],
    ["ko", "쿠버네티스", "[쿠버네티스]용 도구입니다."],
    ["en", "Acme", "We like [Acme] Widgets."],
    ["en", "Acme", "We like [Acme]'s widgets."],
    ["en", "tea", "We like green [tea]."],
  ])("is linked where it is a word of its own: %s %s in %s", async (from, phrase, marked) => {
    expect(await remarked(marked, { from, glossary: { [phrase]: "Coffee" } })).toBe(marked);
  });

  it("is linked where the longer name means the same", async () => {
    const marked = "We read Albert [Einstein].";
    expect(await remarked(marked, { glossary: { Einstein: "Albert Einstein" } })).toBe(marked);
  });

  it("is linked where it is a given mention", async () => {
    const document = { text: "タイカレー", mentions: [{ start: 0, end: 2 }] };
    const { links } = await link(document, { from: "ja", glossary: { タイ: "Coffee" } });
    expect(links).toMatchObject([{ targets: [{ title: "Coffee" }] }]);
  });
});

describe("a phrase's spelling", () => {
  it.each([
    ["WHO", "Doctors who work for the [WHO] met."],
    ["WHO", "Who knows who plays Doctor Who?"],
    ["US", "Tell us about it."],
    ["LED", "Led by Ann, they left."],
    ["NATO", "They left [Nato]."],
    ["UNESCO", "[Unesco] met."],
    ["MP3", "Play the [mp3]."],
    ["rosé", "A rose stood by the [rosé]."],
    ["rosé", "Prices rose."],
    ["cote", "Ils vivent sur la côte."],
    ["Zürich", "We flew to [Zurich]."],
    ["São Paulo", "We flew to [Sao Paulo]."],
    ["beans", "We roast [be\u00adans]."],
    ["Beans", "We roast [beans]."],
    ["Turkey", "We ate turkey in [Turkey]."],
    ["tea", "We met Mr Tea over green [tea]."],
    ["Green tea", "We like [green tea]."],
    ["GREEN TEA", "We like [green tea]."],
    ["green tea", "[Green tea] is good. We like green tea."],
    ["green tea", "Why We Like [Green Tea]"],
    ["green tea", "WE LIKE [GREEN TEA]."],
  ])("decides where %s is linked in %s", async (phrase, marked) => {
    expect(await remarked(marked, { glossary: { [phrase]: "Coffee" } })).toBe(marked);
  });

  it.each([
    ["Go", "https://go.dev", "We go home."],
    ["Go", "https://go.dev", "We go on with [Go]."],
    ["Japan", "Japan", "The box has a coat of japan."],
    ["South Africa", "South Africa", "Further south africa gets cooler. South africa is dry."],
    ["South Africa", "South Africa", "WE LIKE [SOUTH AFRICA]."],
    ["Our Home", "Japan", "We like [our home]."],
    ["GitHub", "https://github.com", "It is on [github]."],
    ["Green Tea", "https://example.org/tea", "We like [green tea]."],
  ])("links a name only with its capitals: %s for %s in %s", async (phrase, title, marked) => {
    expect(await remarked(marked, { glossary: { [phrase]: title } })).toBe(marked);
  });

  it("leaves a name's everyday twin its own link", async () => {
    const result = await link("It has caffeine.", { glossary: { Caffeine: "Japan" } });
    expect(conceptsOf(result)).toContain("Caffeine");
    expect(conceptsOf(result)).not.toContain("Japan");
  });

  it.each([
    ["We flew to Turkey.", { Turkey: "Japan", turkey: "Rice" }, ["Japan"]],
    ["We ate turkey in Turkey.", { Turkey: "Japan", turkey: "Rice" }, ["Rice", "Japan"]],
    ["Rosé and a rose.", { rosé: "Coffee", rose: "Tea" }, ["Coffee", "Tea"]],
    ["Tell us of the US.", { us: "Tea", US: "Japan" }, ["Tea", "Japan"]],
  ])("gives each mention its own entry in %s", async (text, glossary, titles) => {
    expect(conceptsOf(await link(text, { glossary, approvedOnly: true }))).toEqual(titles);
  });
});
