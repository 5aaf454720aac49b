import { expect, it } from "vitest";
import { linkDocument } from "../../lib/link/pipeline.ts";
import { build, dump } from "../build/wiki.ts";
import { link, optionsWith } from "./sample.ts";

const TEXT = "We grow rice, and sell rice. In 1776 we sailed to Japan for rice.";
const { index } = await build({
  en: dump("en", {
    Rice: "Of [[Japan]] in [[1776]].[[ja:米]]",
    Japan: "Has [[rice]].[[ja:日本]]",
    1776: "A year.[[ja:1776年]]",
  }),
  ja: dump("ja", { 米: "穀物。", 日本: "国。", "1776年": "年。" }),
});

async function scores(to) {
  const { result } = await linkDocument(index, { text: TEXT }, optionsWith({ to, dates: true }));
  return Object.fromEntries(result.links.map(({ text, score }) => [text, score]));
}

it("raises repeated concepts and English dates for readers of another language, and nothing else", async () => {
  const [own, foreign] = [await scores("en"), await scores("ja")];
  expect(foreign.rice).toBeGreaterThan(own.rice);
  expect(foreign[1776]).toBeGreaterThan(own[1776]);
  expect(foreign.Japan).toBe(own.Japan);
  expect(await scores("en,ja")).toEqual(foreign);
});

it("names that among the reasons for a link", async () => {
  const { links } = await link(TEXT, { to: "ja", explain: true });
  const named = links.filter(({ explanation }) => explanation.features.some(({ name }) => name.includes("readers")));
  expect(named.map(({ text }) => text)).toEqual(["rice"]);
});
