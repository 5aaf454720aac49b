import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { shardName } from "../../lib/indexing/scratch.ts";
import { bundleStep } from "../../lib/indexing/shuffle/bundles.ts";
import { readRows } from "../../lib/indexing/shuffle/read-rows.ts";
import { ShuffleWriter } from "../../lib/indexing/shuffle/writer.ts";
import { SortedKeys } from "../../lib/indexing/sorted-keys.ts";
import { MemoryStore } from "./memory-store.ts";

const columns = { key: "double", flag: "byte", text: "text", count: "int" } as const;
const ROWS = { name: "rows", steps: ["first", "second"], columns } as const;
const hashedKey = fc.integer({ min: 2 ** 32, max: 2 ** 53 - 1 });
const row = fc.record({
  key: hashedKey,
  flag: fc.nat(255),
  text: fc.string({ unit: "grapheme" }),
  count: fc.integer(),
});

async function write(work, shuffle, step, writers, partitions) {
  for (const [name, rows] of writers.entries()) {
    const writer = new ShuffleWriter(shuffle, partitions);
    for (const own of rows) writer.add(own);
    await writer.write(work, step, shardName(name));
  }
}

async function bundle(work, shuffle, writer, fewWriters) {
  const step = bundleStep(writer, [shuffle], fewWriters);
  for (let shard = await step.plan({ work }); shard-- > 0; ) await step.run({ work }, shard);
}

async function read(work, shuffle, partition) {
  const { key, flag, text, count } = await readRows(work, shuffle, partition);
  return text.map((_, at) => ({ key: key[at], flag: flag[at], text: text[at], count: count[at] }));
}

describe("a shuffle", () => {
  it("gives each partition its rows in the order of their steps and writers, bundled or not", async () => {
    const writers = fc.array(fc.array(row, { maxLength: 6 }), { maxLength: 5 });
    const property = fc.asyncProperty(
      writers,
      writers,
      fc.integer({ min: 1, max: 4 }),
      async (first, second, partitions) => {
        const work = new MemoryStore();
        await write(work, ROWS, "second", second, partitions);
        await write(work, ROWS, "first", first, partitions);
        await bundle(work, ROWS, "first", 2);
        for (let partition = 0; partition < partitions; partition++) {
          const own = [...first, ...second].flat().filter(({ key }) => key % partitions === partition);
          expect(await read(work, ROWS, partition)).toEqual(own);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("puts ranges of keys in order, up to the highest key", async () => {
    const [work, ranged] = [new MemoryStore(), { ...ROWS, isRanged: true }];
    const rows = [2 ** 53 - 1, 2 ** 32, 2 ** 52].map((key) => ({ key, flag: 0, text: "", count: 0 }));
    await write(work, ranged, "first", [rows], 6);
    const found = await Promise.all([0, 3, 5].map((partition) => read(work, ranged, partition)));
    expect(found).toEqual([[rows[1]], [rows[2]], [rows[0]]]);
  });

  it("takes two reads a partition from a hundred bundled writers", async () => {
    const work = new MemoryStore();
    const writers = Array.from({ length: 100 }, (_, count) => [{ key: 2, flag: 0, text: "", count }]);
    await write(work, ROWS, "first", writers, 2);
    await bundle(work, ROWS, "first", undefined);
    const get = vi.spyOn(work, "get");
    expect(await read(work, ROWS, 0)).toEqual(writers.flat());
    expect(get).toHaveBeenCalledTimes(2);
  });
});

it("finds each sorted key at its place, and no other", () => {
  const property = fc.property(fc.uniqueArray(hashedKey, { maxLength: 50 }), hashedKey, (given, other) => {
    const keys = new Float64Array(given).sort();
    const sorted = new SortedKeys(keys);
    for (const key of [...given, other, 0]) expect(sorted.find(key)).toBe(keys.indexOf(key));
  });
  fc.assert(property, { seed: 1 });
});
