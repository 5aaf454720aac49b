import { expect, test, vi } from "vitest";
import { detectLanguage, UnclearLanguageError } from "../../lib/index/detect-language.ts";
import { build, dump } from "../indexing/wiki.ts";

const { index } = await build({
  "enwiki.xml": dump("en", {
    Tea: "[[Tea]] reached [[Japan]] from [[China]]. A [[State visit|visits]] list is in [[Paris]].",
    "From Russia": "A film.",
  }),
  "titles.tsv": [
    "en\tfr\tnl\tde\tja\tzh\tru",
    "Japan\tJapon\tJapan\tJapan\t日本\t日本\tЯпония",
    "China\tChine\tChina\tChina\t中国\t中国\tКитай",
    "Paris\tParis\tParijs\tParis\tパリ\t巴黎\tПариж",
    "Tea\tThé\tThee\tTee\t茶\t茶\tЧай\n",
  ].join("\n"),
});

test.each([
  ["en", "Tea reached Japan from China."],
  ["en", "Obama visits Paris"],
  ["en", "1 + 1 = 2"],
  ["fr", "Le thé est arrivé au Japon depuis la Chine."],
  ["de", "Der Tee kam aus China nach Japan und ist dort geblieben."],
  ["nl", "Thee kwam uit China naar Japan en is daar gebleven."],
  ["ru", "Чай пришёл в Японию из Китая."],
  ["ja", "東京駅周辺再開発計画発表"],
  ["zh", "东京车站"],
  ["zh", "這條路"],
  ["zh", "冰球：Dundee Stars 5-3 Belfast"],
])("reads as %s: %s", async (language, text) => {
  expect(await detectLanguage(index, text)).toBe(language);
});

test("loads no spotter for a clear case", async () => {
  const spotter = vi.fn(index.spotter);
  const text = "The history of tea in the islands starts with the monks who brought it from the mainland. ".repeat(9);
  expect(await detectLanguage({ ...index, spotter }, text)).toBe("en");
  expect(spotter).not.toHaveBeenCalled();
});

test("lets a declared language tip a close case, and no other", async () => {
  const { fr, nl } = index.manifest.languages;
  const titlesOnly = { ...index, manifest: { ...index.manifest, languages: { fr, nl } } };
  await expect(detectLanguage(titlesOnly, "Xyz")).rejects.toMatchObject({ candidates: ["fr", "nl"] });
  expect(await detectLanguage(titlesOnly, "Xyz", "nl-BE")).toBe("nl");
  expect(await detectLanguage(index, "Le thé est arrivé au Japon depuis la Chine.", "en")).toBe("fr");
});

test("finds the few words in a table of numbers", async () => {
  expect(await detectLanguage(index, `${"1234, 5678, 9012, 3456, 7890\n".repeat(9)}東京のお茶`.repeat(9))).toBe("ja");
});

test("gives a close case to a pack's source language", async () => {
  const packOf = (from) => ({ ...index, manifest: { ...index.manifest, pack: { from: [from] } } });
  expect(await detectLanguage(packOf("ja"), "富士山")).toBe("ja");
  expect(await detectLanguage(packOf("fr"), "Paris")).toBe("fr");
  expect(await detectLanguage(packOf("fr"), "Der Tee kam aus China nach Japan und ist dort geblieben.")).toBe("de");
});

test("refuses a script that none of the languages has", async () => {
  await expect(detectLanguage(index, "서울은 수도이다")).rejects.toThrow(UnclearLanguageError);
});

test.each([
  ["Spanish", "El gobierno de México anunció nuevas medidas para los trabajadores."],
  ["Turkish", "Ankara Türkiye’nin başkentidir ve büyük bir şehirdir."],
  ["Portuguese", "O chá chegou ao Japão com os monges, que não o vendiam."],
  ["Ukrainian", "Чай прийшов до Японії з Китаю, і його п’ють щодня."],
  ["Korean", "서울은 수도이다"],
])("names %s, which the index lacks", async (name, text) => {
  await expect(detectLanguage(index, text)).rejects.toThrow(new RegExp(`in ${name} .*which the index lacks`));
});

test.each([
  "José Martínez visited São Paulo, Besançon, Łódź and İzmir",
  "Japan exports sushi, ramen, tempura, miso, sake, matcha, wasabi, tofu.",
])("takes foreign words for no other language in: %s", async (text) => {
  const { en } = index.manifest.languages;
  expect(await detectLanguage({ ...index, manifest: { ...index.manifest, languages: { en } } }, text)).toBe("en");
});
