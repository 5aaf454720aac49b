import { expect, it } from "vitest";
import { wikiOf } from "./wiki.ts";

// As in a real wiki, editors link these words to the country more often than to its language.
const people = Array.from({ length: 12 }, (_, number) => [
  `Person ${number}`,
  number < 9
    ? "A [[Poland|Polish]] and [[Hungary|Hungarian]] poet."
    : "A poet in [[Polish language|Polish]] and [[Hungarian language|Hungarian]].",
]);
const { meant } = await wikiOf(
  { en: ["Poland", "Hungary", "Polish language", "Hungarian language"] },
  Object.fromEntries(people),
);
const titles = async (text) => (await meant(text, "en", { mentions: "all" })).map(([, title]) => title);

it.each([
  "She speaks Polish.",
  "It was translated into Polish last year.",
  "The official language is Polish.",
  "It comes in Czech, Polish and Brazilian Portuguese.",
])("takes a word for the language in: %s", async (text) => {
  expect(await titles(text)).toEqual(["Polish language"]);
});

it("takes each word of a list for a language", async () => {
  expect(await titles("She speaks Polish and Hungarian.")).toEqual(["Polish language", "Hungarian language"]);
});

it.each([
  "Polish the silver.",
  "My mother is Polish.",
  "They met the Polish envoy.",
  "They met Polish and Hungarian soldiers.",
])("takes no word for a language in: %s", async (text) => {
  expect((await titles(text)).filter((title) => title.endsWith(" language"))).toEqual([]);
});
