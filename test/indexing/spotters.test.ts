import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { keyOfPhrase } from "../../lib/index/lookup.ts";
import { wordsOf } from "../../lib/index/record-words.ts";
import { formEntry, spot } from "../../lib/index/spotter.ts";
import { SPOTTER_ENTRIES } from "../../lib/indexing/rows.ts";
import { ShuffleWriter } from "../../lib/indexing/shuffle/writer.ts";
import { makeSpotter } from "../../lib/indexing/spotters.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";
import { tokenize } from "../../lib/text/tokens.ts";

const work = new FolderStore(mkdtempSync(join(tmpdir(), "crosslinker-")));
afterAll(() => rmSync(work.root, { recursive: true }));

it("keeps marginal phrases only while the spotter has room", async () => {
  const words = Array.from({ length: 20_000 }, (_, number) => `w${number}`);
  const entries = new ShuffleWriter(SPOTTER_ENTRIES, 1);
  for (const [number, word] of words.entries()) {
    const { key } = keyOfPhrase(word, "en");
    entries.add({ language: 0, key, entry: formEntry(0.5), isMarginal: +(number >= 5000) });
  }
  await entries.write(work, "anchors", "only");
  const spotted = (bytes) => spot(wordsOf(bytes), tokenize(words.join(" "), "en"), "en").first;

  const whole = await makeSpotter(work, SPOTTER_ENTRIES, 0);
  expect(spotted(whole)).toHaveLength(20_000);
  const cut = await makeSpotter(work, SPOTTER_ENTRIES, 0, whole.length - 1);
  expect(spotted(cut)).toEqual(Array.from({ length: 5000 }, (_, number) => number));
  expect(cut.length).toBeLessThan(whole.length / 2);
});
