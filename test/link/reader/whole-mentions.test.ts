import { describe, expect, it } from "vitest";
import { wikiOf } from "./wiki.ts";

const { found, meant, bestScore } = await wikiOf({
  en: [
    "Microsoft Windows|Windows",
    "Don",
    "Neill",
    "Paris",
    "Hilton",
    "Baghdad",
    "Iraq",
    "Coca-Cola",
    "Cola|cola",
    "Netherlands",
    "Cleveland",
    "Prime Minister",
    "Martin Luther",
    "Martin Luther King",
    "Leo Tolstoy|Tolstoy's",
    "Macy's",
    "Vitamin C|vitamin C",
    "Maître d'",
    "Alexander von Humboldt|H.",
    "Internet service provider|Internet service provider (ISP)",
  ],
  ko: ["은", "만", "아마", "인도", "서울", "중세"],
  zh: ["以太", "明朝|明", "北京", "日本", "大学", "北京大学"],
  ja: ["明", "インド", "ロシア", "ネット", "パリ", "東京", "京都", "関ヶ原の戦い", "さいたま市", "うどん"],
});

// Beside each piece is a text in which the same letters are whole, which shows that the wiki knows them.
describe.each([
  [
    "en",
    [
      ["Workers sat in at Republic Windows and Doors.", []],
      ["Workers use Windows and little else.", ["Windows"]],
      ["He said: Don't go.", []],
      ["He said: Don’t go.", []],
      ["They crossed the Don's mouth.", ["Don"]],
      ["They met O'Neill there.", []],
      ["They met Neill there.", ["Neill"]],
      ["They joined Hilton+ there.", []],
      ["They ran the Paris-Roubaix race.", []],
      ["They met a Paris-based firm.", ["Paris"]],
      ["They left Paris—Baghdad was next.", ["Paris", "Baghdad"]],
      ["They drink Coca-Cola there.", ["Coca-Cola"]],
      ["They sell cola-flavoured sweets.", []],
      ["They sell cola there.", ["cola"]],
      ["They asked the Maître d'hôtel there.", []],
      ["They asked the Maître d' there.", ["Maître d'"]],
      ["They read Sir H. Davy there.", []],
      ["They sell multi-vitamin C there.", []],
      ["They sell vitamin C there.", ["vitamin C"]],
      ["They met Paris Hilton there.", []],
      ["They saw the Museum of Cleveland.", []],
      ["They saw the mayor of Cleveland.", ["Cleveland"]],
      ["They met the Prime Minister there.", []],
      ["They shut on Martin Luther King Day.", ["Martin Luther King"]],
      ["They read Martin Luther there.", ["Martin Luther"]],
      ["They read Tolstoy's novels at Macy's.", ["Tolstoy", "Macy's"]],
      ["Ask your Internet service provider (ISP).", ["Internet service provider", "ISP = Internet service provider"]],
      ["Floods Close Baghdad Schools", ["Baghdad"]],
      ["The floods shut Old Baghdad Schools for a week.", []],
      ["BAGHDAD, Iraq (Wire) - The talks ended.", ["BAGHDAD", "Iraq"]],
    ],
  ],
  [
    "ko",
    [
      ["Kim은 웃었다.", []],
      ["친구를 만나 웃었다.", []],
      ["인도적 지원이 왔다.", []],
      ["인도의 지원이 서울에 왔다.", ["인도", "서울"]],
    ],
  ],
  [
    "zh",
    [
      ["他不相信以太。", ["以太"]],
      ["目標很明確。", []],
      ["他从北京到日本。", ["北京", "日本"]],
      ["他在北京大学读书。", ["北京大学"]],
      ["他看了《舌尖上的日本》。", []],
      ["他看了《日本》。", ["日本"]],
    ],
  ],
  [
    "ja",
    [
      ["目標は明確だ。", []],
      ["インドネシアとベラロシアへ行く。", []],
      ["インドとロシアへ行く。", ["インド", "ロシア"]],
      ["インターネットを使う。", []],
      ["パリ・ヒルトンが来た。", []],
      ["パリ大学と東京銀行へ行く。", []],
      ["パリから京都へ来た。", ["パリ", "京都"]],
      ["関ヶ原の戦いで勝った。", ["関ヶ原の戦い"]],
      ["昨日はさいたま市に行った。", ["さいたま市"]],
      ["昼はうどんを食べた。", ["うどん"]],
      ["もうどんどん進む。", []],
      ["『遠い日の京都』を読む。", []],
    ],
  ],
])("in %s", (language, cases) => {
  it.each(cases)("%s has the whole words and names %j", async (text, whole) => {
    expect(await found(text, language)).toEqual(whole);
  });
});

it.each(["他买了以太坊。", "他住在北京饭店。"])("does not link the piece in %s", async (piece) => {
  expect(await meant(piece, "zh", { minScore: undefined })).toEqual([]);
});

it("scores a piece of a Chinese name far below the whole", async () => {
  expect(await bestScore("他住在北京饭店。", "zh")).toBeLessThan(0.75 * (await bestScore("他住在北京。", "zh")));
});

it("scores a name of several words lower where capitals show that a longer one holds it", async () => {
  const whole = await bestScore("They work with Microsoft Windows now.");
  expect(await bestScore("They work at the Microsoft Windows Academy now.")).toBeLessThan(0.9 * whole);
});

it("takes a dateline in capitals for the place", async () => {
  expect(await meant("BAGHDAD (Wire) - The talks ended.")).toEqual([["BAGHDAD", "Baghdad"]]);
});

it("does not join two Korean words of one syllable", async () => {
  expect(await found("열 대 중 세 대가 전기차다.", "ko")).toEqual([]);
  expect(await found("그것은 중세 유적이다.", "ko")).toEqual(["중세"]);
});

it("does not take the adverb 아마도 for flax with a particle", async () => {
  expect(await meant("아마도 비가 온다.", "ko", { minScore: undefined })).toEqual([]);
});
