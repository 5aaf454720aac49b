import { expect, it } from "vitest";
import { wikiOf } from "./wiki.ts";

const travels = Array.from({ length: 6 }, (_, number) => [`Trip ${number}`, "See [[Moscow]]."]);
const { meant } = await wikiOf(
  {
    en: ["Moscow", "Moscow, Idaho", "Idaho", "Russia", "Moscow|Moscow, Russia"],
  },
  Object.fromEntries(travels),
);
const titles = async (text) => (await meant(text, "en", { mentions: "all" })).map(([, title]) => title);

it.each([
  ["We drove to Moscow, Idaho.", ["Moscow, Idaho", "Idaho"]],
  ["We flew to Moscow, Russia.", ["Moscow", "Russia"]],
  ["We flew to Moscow.", ["Moscow"]],
  ["We drove to Moscow, Idaho. We liked Moscow.", ["Moscow, Idaho", "Idaho", "Moscow, Idaho"]],
  ["We left Moscow, Idaho for Moscow, Russia.", ["Moscow, Idaho", "Idaho", "Moscow", "Russia"]],
])("reads a town by the place after its comma in: %s", async (text, expected) => {
  expect(await titles(text)).toEqual(expected);
});
