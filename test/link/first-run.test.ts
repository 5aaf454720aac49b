import { expect, it } from "vitest";
import { link } from "./sample.ts";

it.each([
  ["en", ["Japan", "France", "Kyoto"]],
  ["zh", ["日本", "法国", "京都市"]],
  ["ja", ["日本", "フランス", "京都市"]],
  ["ko", ["일본", "프랑스", "교토시"]],
])("links the first sentence that a user tries into %s, with no other option", async (to, titles) => {
  const { links } = await link("Japan and France both grow rice, and Kyoto eats it with fish.", {
    to,
    from: undefined,
    minScore: undefined,
  });
  expect(links.toSorted((a, b) => a.start - b.start).map(({ targets }) => targets[0].title)).toEqual(titles);
});
