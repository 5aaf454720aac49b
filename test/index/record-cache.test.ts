import fc from "fast-check";
import { expect, it } from "vitest";
import { IndexError } from "../../lib/errors.ts";
import { RecordCache } from "../../lib/index/record-cache.ts";
import { descriptionsAt, encodeDescriptions } from "../../lib/index/record-codec.ts";

/** Every fifth key has no record, and the others have up to 3,900 bytes. */
const linesOf = (key) => (key % 5 === 0 ? undefined : [{ language: "ja", text: `${key}${"語".repeat(key % 1300)}` }]);

function source(spoil = (bytes) => bytes) {
  const rounds = [];
  const read = async (keys) => {
    rounds.push(keys);
    return keys.map((key) => linesOf(key) && spoil(encodeDescriptions(key, linesOf(key)).slice()));
  };
  return { rounds, read };
}

it("asks its source once for each key, with or without a record", async () => {
  const records = source();
  const cache = new RecordCache(records);
  await cache.read([1, 2, 5], descriptionsAt);
  expect(await cache.read([5, 3, 1], descriptionsAt)).toEqual([5, 3, 1].map(linesOf));
  await cache.read([3, 2], descriptionsAt);
  expect(records.rounds).toEqual([[1, 2, 5], [3]]);
});

it("gives the right records to overlapping rounds, however often it is emptied", async () => {
  const rounds = fc.array(fc.uniqueArray(fc.nat(1500), { maxLength: 300, size: "max" }), { maxLength: 6 });
  const cache = new RecordCache(source(), 600_000);
  const property = fc.asyncProperty(rounds, async (all) => {
    const read = await Promise.all(all.map((keys) => cache.read(keys, descriptionsAt)));
    expect(read).toEqual(all.map((keys) => keys.map(linesOf)));
  });
  await fc.assert(property, { numRuns: 15 });
});

it("forgets records past its limit, and leaves the bytes of those in use as they were", async () => {
  const records = source();
  const cache = new RecordCache(records, 600_000);
  const [view] = await cache.read([1], (page, at) => page.words.subarray(at, at + page.words[at + 1]));
  const before = view.slice();
  await cache.read([...Array(1000).keys()].slice(2), descriptionsAt);
  expect(view).toEqual(before);
  await cache.read([1], descriptionsAt);
  expect(records.rounds.at(-1)).toEqual([1]);
});

it("refuses a damaged record each time that it is asked for", async () => {
  const cache = new RecordCache(source((bytes) => bytes.with(20, bytes[20] ^ 1)));
  for (const _ of [1, 2]) await expect(cache.read([1], descriptionsAt)).rejects.toThrow(IndexError);
});
