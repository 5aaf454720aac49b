import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { judgeProse, scoreProse } from "../../../lib/evaluate/prose.ts";
import { packagePath } from "../../../lib/package.ts";
import { link } from "../sample.ts";

const textsIn = (name) =>
  readFileSync(packagePath("sample", "judged", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("is as accurate as it was on judged texts that it was not trained on", async () => {
  const texts = textsIn("held-out.jsonl");
  const taught = new Set(
    ["short", "en", "ja", "ko", "zh"].flatMap((name) => textsIn(`${name}.jsonl`)).map(({ text }) => text),
  );
  expect(texts.filter(({ text }) => taught.has(text))).toEqual([]);
  const run = [];
  for (const { id, text, language } of texts) run.push(await link({ id, text, language }, { minScore: undefined }));
  const { precision, recall } = scoreProse(judgeProse(texts, run));
  // Each bound leaves room for two or three links to change when the weights are trained again.
  expect(precision).toBeGreaterThan(0.93);
  expect(recall).toBeGreaterThan(0.85);
});
