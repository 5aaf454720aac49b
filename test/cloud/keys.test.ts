import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeEventKey, keysAbove, resultStem, TARGETS_SUFFIX } from "../../lib/cloud/uploads/keys.ts";

const name = fc.string({ unit: "binary", minLength: 1, maxLength: 300, size: "max" });

it("decodes any key as a form encodes it", () => {
  fc.assert(fc.property(name, (key) => decodeEventKey(String(new URLSearchParams({ key })).slice(4)) === key));
});

it("gives every topic a well-formed result key that S3 takes", () => {
  fc.assert(
    fc.property(name, (name) => {
      const key = resultStem(`topics/ja/${name}`) + TARGETS_SUFFIX;
      return key.startsWith("results/ja/") && key.isWellFormed() && Buffer.byteLength(key) <= 1024;
    }),
  );
});

it("looks for options in each folder down to the topic's", () => {
  expect(keysAbove("topics/ja/a/b.txt", "o")).toEqual(["topics/o", "topics/ja/o", "topics/ja/a/o"]);
});

it("does not look for options under a key that S3 would refuse", () => {
  expect(keysAbove(`topics/ja/${"茶".repeat(337)}/a`, "options.json")).toEqual([
    "topics/options.json",
    "topics/ja/options.json",
  ]);
});
