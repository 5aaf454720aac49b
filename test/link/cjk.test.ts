import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { InputError } from "../../lib/errors.ts";
import type { Index } from "../../lib/index/index.ts";
import { openLocalIndex } from "../../lib/index/local.ts";
import { buildIndex } from "../../lib/indexing/local.ts";
import { parseLinkOptions, STYLE_NAMES } from "../../lib/link/options.ts";
import { linkDocument } from "../../lib/link/pipeline.ts";
import { packagePath, SAMPLE_INDEX } from "../../lib/package.ts";

const sample = await openLocalIndex(SAMPLE_INDEX);

async function link(text, options, index = sample) {
  return (await linkDocument(index, { text }, parseLinkOptions({ to: "en", minScore: 0, ...options }))).result;
}

/** Each anchor, as its offsets cut it from the input, with its first target. */
async function targets(text, options, index) {
  const { links } = await link(text, options, index);
  return Object.fromEntries(links.map(({ start, end, targets }) => [text.slice(start, end), targets[0].title]));
}

const LANGUAGES = {
  en: { text: "People in France drink coffee, which is often grown in Brazil.", names: ["France", "Brazil"] },
  zh: { text: "在法国，人们常喝产自巴西的咖啡。", names: ["法国", "巴西"] },
  ja: { text: "フランスでは、ブラジルで採れたコーヒーをよく飲む。", names: ["フランス", "ブラジル"] },
  ko: { text: "프랑스에서는 브라질에서 기른 커피를 많이 마신다.", names: ["프랑스", "브라질"] },
};
const STYLES = STYLE_NAMES.map((style) => ({ style }));
const CODES = Object.keys(LANGUAGES);
const DIRECTIONS = CODES.flatMap((from) => CODES.filter((to) => to !== from).map((to) => [from, to]));

describe.each([...STYLES, { method: "iii" }, { method: "max-match" }])("%j", (way) => {
  test.each(DIRECTIONS)("links %s to %s, without being told the source", async (from, to) => {
    const [source, target] = [LANGUAGES[from], LANGUAGES[to]];
    expect(await targets(source.text, { to, ...way })).toMatchObject({
      [source.names[0]]: target.names[0],
      [source.names[1]]: target.names[1],
    });
  });

  test.each([
    ["zh", "在法国，人们常喝产自肯尼亚的红茶。", "在法國，人們常喝產自肯尼亞的紅茶。"],
    ["ja", "フランスとブラジルでLinuxを使う。", "ﾌﾗﾝｽとﾌﾞﾗｼﾞﾙでＬｉｎｕｘを使う。"],
  ])("makes the same %s links however the characters are written", async (from, plain, other) => {
    const titles = Object.values(await targets(plain, { from, ...way })).sort();
    expect(titles.length).toBeGreaterThan(1);
    expect(Object.values(await targets(other, { from, ...way })).sort()).toEqual(titles);
  });

  test.each(["ja", "ko"])("reads decomposed %s as it does composed", async (from) => {
    const { text, names } = LANGUAGES[from];
    const composed = await targets(text, way);
    expect(Object.keys(composed)).toEqual(expect.arrayContaining(names));
    expect(Object.entries(await targets(text.normalize("NFD"), way))).toEqual(
      Object.entries(composed).map(([anchor, title]) => [anchor.normalize("NFD"), title]),
    );
  });

  test.each(["zh", "ja", "ko"])("keeps %s offsets true among emoji, rare Han and other scripts", async (from) => {
    const { text, names } = LANGUAGES[from];
    const noise = fc.string({
      unit: fc.constantFrom(
        "😀",
        "👨‍👩‍👧",
        "🇯🇵",
        "𠮷",
        "𩸽",
        "葛󠄀",
        "İ",
        "ﬁ",
        "㍿",
        "ｶﾞ",
        "한",
        "я",
        "ع",
        "e\u0301",
        " ",
        "\r\n",
      ),
      maxLength: 12,
    });
    await fc.assert(
      fc.asyncProperty(noise, noise, async (before, after) => {
        const input = `${before}\n${text}${after}`;
        const { links } = await link(input, { from, ...way });
        for (const { text, start, end } of links) expect(input.slice(start, end)).toBe(text);
        for (const name of names) {
          expect(links.find(({ text }) => text === name)?.start).toBe(before.length + 1 + text.indexOf(name));
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe.each([...STYLES, { method: "max-match" }])("%j", (way) => {
  test.each([
    [
      "traditional text against simplified titles",
      "zh",
      "他從法國前往義大利和俄羅斯。",
      { 法國: "France", 俄羅斯: "Russia" },
    ],
    ["simplified text against traditional titles", "zh", "他喜欢读披头四乐队的故事。", { 披头四乐队: "The Beatles" }],
    ["both scripts within one anchor", "zh", "他到过亞马逊河。", { 亞马逊河: "Amazon River" }],
    ["half-width kana", "ja", "ﾌﾗﾝｽとﾌﾞﾗｼﾞﾙを訪れた。", { ﾌﾗﾝｽ: "France", ﾌﾞﾗｼﾞﾙ: "Brazil" }],
    ["full-width Latin", "ja", "彼はＧｏｏｇｌｅでＬｉｎｕｘを使う。", { Ｇｏｏｇｌｅ: "Google", Ｌｉｎｕｘ: "Linux" }],
    ["Latin names in Chinese", "zh", "他在Google用Linux工作。", { Google: "Google", Linux: "Linux" }],
    ["Latin joined to kana", "ja", "ブラジルはFIFAワールドカップで勝った。", { FIFAワールドカップ: "FIFA World Cup" }],
    ["a Latin name before a Korean particle", "ko", "과학자들은 DNA를 연구한다.", { DNA: "DNA" }],
  ])("reads %s", async (_, from, text, expected) => {
    expect(await targets(text, { from, ...way })).toMatchObject(expected);
  });
});

test("links a name that touches an emoji or a rare Han character", async () => {
  const both = { 法国: "France", 巴西: "Brazil" };
  expect(await targets("😀法国𠮷巴西👍🏽", { from: "zh", style: "editor" })).toEqual(both);
  // The reader's style takes a stray Han character for the rest of an unknown word.
  expect(await targets("𠮷😀法国和巴西👍🏽", { from: "zh" })).toEqual(both);
});

test("reads Chinese variant markup, and leaves it whole", async () => {
  const text = "他从-{法国}-去了-{zh-hans:意大利;zh-hant:義大利}-和巴西。";
  const { links } = await link(text, { from: "zh", inputFormat: "wikitext" });
  expect(links.find(({ text }) => text === "巴西")).toMatchObject({ start: text.indexOf("巴西") });
  for (const { text } of links) expect(text).toMatch(/^(?:[^{}:;]+|-\{.*\}-)$/);
});

describe("Korean", () => {
  const ENDINGS =
    "은 이 을 의 에 과 도 만 에서 에서는 에서도 으로 으로부터 까지 처럼 보다 이나 이다 이었다 입니다 이라는 이야 이든지";
  test.each(ENDINGS.split(" "))("leaves %s outside the anchor", async (ending) => {
    expect(await targets(`일본${ending}`, { from: "ko" })).toEqual({ 일본: "Japan" });
  });

  test("does not link the start or the end of another word", async () => {
    expect(await targets("확인도 없이 인도하다", { from: "ko" })).toEqual({});
  });

  test("matches a title however it is spaced", async () => {
    expect(await targets("프랑스혁명과 상대성 이론", { from: "ko" })).toMatchObject({
      프랑스혁명: "French Revolution",
      "상대성 이론": "Theory of relativity",
    });
  });
});

describe("the source language", () => {
  test.each([
    ["zh", "他在Google和Apple用Linux寫程式。"],
    [
      "zh",
      "日本的首都是东京，日语写作とうきょう，它也是全国人口最多的城市，每年都有许多来自世界各地的游客前来参观，感受这座城市的历史与文化。",
    ],
    ["ja", "ｺｰﾋｰ"],
    ["ja", "東京は日本の首都"],
    ["ko", "大韓民國의 수도는 서울이다".normalize("NFD")],
    ["en", "The Japanese call their capital 東京, and Koreans call theirs 서울. 😀"],
  ])("is %s for %s", async (language, text) => {
    expect((await link(text)).language).toBe(language);
  });

  test.each([
    ["zh", "opens in English", "Home, about us and contact. ".repeat(150) + LANGUAGES.zh.text.repeat(300)],
    ["zh", "quotes Japanese names", "这部动画的主角是哆啦A梦（ドラえもん），他的朋友是大雄。".repeat(3)],
    ["ja", "has many words in 的", "この計画の目的は、国際的な協力を進めることにあるとされている。".repeat(9)],
  ])("is %s for a page that %s", async (language, _, text) => {
    expect((await link(text)).language).toBe(language);
  });

  test("is asked for where a few Han characters could be Chinese or Japanese", async () => {
    const refusal = link("富士山");
    await expect(refusal).rejects.toThrow(InputError);
    await expect(refusal).rejects.toThrow(/could be in ja or zh\. .*--from/);
    expect(await targets("富士山", { from: "ja" })).toEqual({ 富士山: "Mount Fuji" });
  });

  test.each(["Москва — столица России", "ঢাকা বাংলাদেশের রাজধানী"])("is none of the index's for %s", async (text) => {
    await expect(link(text)).rejects.toThrow(/none of the index's languages.*--from/);
  });
});

describe("languages known only from a title table", () => {
  const TABLE = [
    "en\tde\tfr\tko",
    "Coffee\tKaffee\tCafé\t커피",
    "Brazil\tBrasilien\tBrésil\t브라질",
    "Egypt\tÄgypten\tÉgypte\t이집트",
  ];
  const folder = mkdtempSync(join(tmpdir(), "crosslinker-titles-"));
  let index: Index;
  beforeAll(async () => {
    const [table, out] = [join(folder, "titles.tsv"), join(folder, "index")];
    writeFileSync(table, TABLE.join("\n"));
    await buildIndex({ out, files: [packagePath("sample", "wiki", "enwiki.xml"), table], threads: 1 });
    index = await openLocalIndex(out);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  describe.each([...STYLES, { method: "iii" }, { method: "max-match" }])("%j", (way) => {
    test.each([
      [
        "German",
        "fr",
        "Der Kaffee, den man in Ägypten trinkt, kommt oft mit dem Schiff aus Brasilien.",
        { Ägypten: "Égypte", Brasilien: "Brésil" },
      ],
      [
        "French",
        "de",
        "Le café que l'on boit en Égypte vient souvent du Brésil, et il arrive par bateau.",
        { Brésil: "Brasilien" },
      ],
      ["English", "de", "The coffee that people drink in Egypt often comes from Brazil.", { Egypt: "Ägypten" }],
      ["Korean", "fr", "이집트에서 마시는 커피는 브라질에서 온다.", { 이집트: "Égypte", 브라질: "Brésil" }],
    ])("detects %s and links it to %s", async (_, to, text, expected) => {
      expect(await targets(text, { to, ...way }, index)).toMatchObject(expected);
    });
  });
});
