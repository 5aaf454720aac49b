import { expect, it } from "vitest";
import type { Wikipedia } from "../../lib/live/page.ts";
import type { Wikis } from "./pages.ts";

const LONG = Array.from({ length: 50 }, (_, n) => `${"長".repeat(80)}${n}`);
/** More than one part of an answer holds. */
const MANY_CATEGORIES = Array.from({ length: 510 }, (_, n) => `Category:Kind ${n}`);

export const WIKIS: Wikis = {
  en: {
    Japan: { wikidata: "Q17", description: "Country in East Asia", links: { ja: "日本", zh: "日本", fr: "Japon" } },
    Nippon: { redirect: "Japan" },
    "Land of the Rising Sun": { redirect: "Nippon" },
    "Japanese climate": { redirect: "Japan#Climate" },
    "Japanese (disambiguation)": { disambiguation: true },
    Mercury: { disambiguation: true, links: { ja: "マーキュリー" } },
    Quicksilver: { redirect: "Mercury" },
    C: { links: { ja: "C" } },
    "AT&T + 100% = ?": { links: { ja: "AT&T" } },
    Hobnob: {},
    Gyokuro: { categories: ["Category:Tea", ...MANY_CATEGORIES] },
    Crane: { links: { ja: "クレーン" } },
    Lark: { wikidata: "Q29858", links: { ja: "ラーク (曖昧さ回避)" } },
    Dodo: { links: { ja: "ドードー" } },
    Edo: { links: { ja: "江戸市" } },
    Sencha: { links: { ja: "煎茶" } },
    Tokyo: { links: { zh: "东京都" } },
    Ping: { redirect: "Pong" },
    Pong: { redirect: "Ping" },
    Nowhere: { redirect: "Deleted" },
    Abroad: { redirect: "fr:Paris" },
    Policy: { redirect: "Template:Policy" },
    "Template:Policy": {},
    "Category:Tea": { categories: ["Category:Drinks"], links: { ja: "カテゴリ:茶" } },
  },
  ja: {
    クレーン: { disambiguation: true },
    ドードー: null,
    江戸市: { redirect: "江戸" },
    江戸: {},
    煎茶: { redirect: "緑茶#煎茶" },
    緑茶: {},
    ...Object.fromEntries(LONG.map((title) => [title, {}])),
  },
  ar: { لا: {} },
  zh: { 東京都: { links: { en: "Tokyo" } }, 东京都: null },
};

/** What the client must make of `WIKIS`, whether a stand-in or MediaWiki itself serves them. */
export function itReadsTheWikis(open: () => Promise<Wikipedia>) {
  const pages = async (...question) => (await open()).pages(...question);
  const targetsOf = (page) => page.targets.map(({ title }) => title);

  it("gives all the categories of an article or a category", async () => {
    const wikipedia = await open();
    const [many, ...rest] = await Promise.all(
      ["Gyokuro", "Category:Tea", "Hobnob", "Deleted"].map((title) => wikipedia.categories("en", title)),
    );
    expect(many.toSorted()).toEqual([...MANY_CATEGORIES, "Category:Tea"].sort());
    expect(rest).toEqual([["Category:Drinks"], [], []]);
  });

  it("gives an article's id, description and titles in the readers' order", async () => {
    const [page] = await pages("en", ["japan"], ["ko", "ja", "en", "zh-TW"]);
    expect(page).toMatchObject({
      status: "article",
      title: "Japan",
      url: "https://en.wikipedia.org/wiki/Japan",
      isRedirected: false,
      wikidata: "Q17",
      description: "Country in East Asia",
    });
    expect(page.targets.map(({ url }) => decodeURI(url))).toEqual([
      "https://ja.wikipedia.org/wiki/日本",
      "https://en.wikipedia.org/wiki/Japan",
      "https://zh.wikipedia.org/wiki/日本",
    ]);
  });

  it("follows chains of redirects, and names a section", async () => {
    expect(await pages("en", ["Land_of the Rising Sun", "Nippon", "Japanese climate"], [])).toMatchObject([
      { title: "Japan", isRedirected: true },
      { title: "Japan", isRedirected: true },
      { title: "Japan", section: "Climate" },
    ]);
  });

  it("knows a disambiguation page, also through a redirect", async () => {
    const found = { status: "disambiguation", title: "Mercury" };
    expect(await pages("en", ["Mercury", "Quicksilver"], ["ja"])).toEqual([found, found]);
  });

  it("finds no article for what is absent, impossible, circular or elsewhere", async () => {
    const titles = ["Zzz", "", "C#", "C%23", "C&num;", "Japan|C", "\x1fJapan", "<b>", "x".repeat(300), "Ping"];
    titles.push("Nowhere", "Abroad", "Policy", "Category:Tea", "fr:Paris", "Special:Random", "Talk:", "constructor");
    expect(await pages("en", titles, ["ja"])).toEqual(titles.map(() => ({ status: "missing" })));
  });

  it("keeps a title text in the query", async () => {
    expect((await pages("en", ["AT&T + 100% = ?"], ["ja"])).map(targetsOf)).toEqual([["AT&T"]]);
  });

  it("gives no target that is absent, deleted or a disambiguation page, and follows one that moved", async () => {
    const found = await pages("en", ["Hobnob", "Dodo", "Crane", "Lark", "Edo", "Sencha"], ["ja"]);
    expect(found.map(targetsOf)).toEqual([[], [], [], [], ["江戸"], ["煎茶"]]);
  });

  it("finds a Chinese title in either script", async () => {
    expect(await pages("zh-CN", ["东京都"], ["en"])).toMatchObject([
      { title: "東京都", isRedirected: false, targets: [{ title: "Tokyo" }] },
    ]);
    expect((await pages("en", ["Tokyo"], ["zh"])).map(targetsOf)).toEqual([["東京都"]]);
  });

  it("finds a title that its wiki writes with other characters", async () => {
    expect(await pages("ar", ["\ufedfا"], [])).toMatchObject([{ title: "لا" }]);
  });

  it("carries a category when any namespace will do", async () => {
    expect((await pages("en", ["Category:Tea"], ["ja"], { anyNamespace: true })).map(targetsOf)).toEqual([
      ["カテゴリ:茶"],
    ]);
  });

  it("keeps the address short enough for 50 long titles", async () => {
    expect((await pages("ja", LONG, [])).map(({ title }) => title)).toEqual(LONG);
  });

  it("searches titles, and gives each article once and no disambiguation page", async () => {
    const wikipedia = await open();
    expect((await wikipedia.search("en", "japan", ["ja"])).map(targetsOf)).toEqual([["日本"]]);
    expect(await wikipedia.search("en", " | ", ["ja"])).toEqual([]);
  });
}
