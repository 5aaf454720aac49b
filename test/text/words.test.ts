import { expect, it } from "vitest";
import { phraseTokens } from "../../lib/text/fold.ts";
import { wordsOf } from "../../lib/text/words.ts";

it.each([
  ["선수", "선수"],
  ["선수가 이겼다", "선수"],
  ["선수권 대회", undefined],
])("finds a Korean honorific only where its word ends: %s", (text, form) => {
  expect(wordsOf("ko").endingFrom(phraseTokens(text, "ko"), 0)?.form).toBe(form);
});
