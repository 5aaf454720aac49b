import fc from "fast-check";
import { expect, test } from "vitest";
import { compileForest } from "../../lib/learn/forest.ts";
import { logistic } from "../../lib/learn/odds.ts";

const WIDTH = 4;
const value = fc.integer({ min: -8, max: 8 }).map((eighths) => eighths / 8);
const node = (depth) =>
  depth === 0
    ? fc.record({ value })
    : fc.oneof(
        fc.record({ value }),
        fc.record({ value, feature: fc.nat(WIDTH - 1), above: value, left: node(depth - 1), right: node(depth - 1) }),
      );
const preorder = (at) => (at.left ? [at, ...preorder(at.left), ...preorder(at.right)] : [at]);
const stored = (root) => ({
  features: preorder(root).map((at) => at.feature ?? -1),
  thresholds: preorder(root).flatMap((at) => at.above ?? []),
  values: preorder(root).map((at) => at.value),
});
const leafValue = (at, row) => (at.left ? leafValue(row[at.feature] > at.above ? at.right : at.left, row) : at.value);

test("predicts and explains what a recursive walk finds, for any shapes and any batch size", () => {
  const rowsOf = fc.array(fc.array(value, { minLength: WIDTH, maxLength: WIDTH }), { maxLength: 20, size: "max" });
  fc.assert(
    fc.property(fc.array(node(5), { maxLength: 5 }), rowsOf, value, (roots, rows, bias) => {
      const forest = compileForest({ width: WIDTH, bias, trees: roots.map(stored) });
      const logOdds = rows.map((row) => roots.reduce((sum, root) => sum + leafValue(root, row), bias));
      expect(forest.predict(Float32Array.from(rows.flat()), rows.length)).toEqual(Float32Array.from(logOdds, logistic));
      const shares = rows.map((row) => forest.contributions(Float32Array.from(row)));
      expect(shares.map((each) => each.reduce((sum, share) => sum + share, forest.baseline))).toEqual(logOdds);
    }),
  );
});

const TREE = { features: [2, -1, 0, -1, -1], thresholds: [0.1, 5], values: [1, -1, 3, 2, 7] };

test("credits each step of the path to the feature that it tested", () => {
  const forest = compileForest({ width: 3, bias: 0, trees: [TREE] });
  expect([...forest.contributions(Float32Array.of(6, 9, 1))]).toEqual([4, 0, 2]);
  expect([...forest.contributions(Float32Array.of(6, 9, 0.1))]).toEqual([0, 0, -2]);
});

test("reads only the rows asked for, and refuses a buffer that is too short", () => {
  const forest = compileForest({ width: 3, bias: 1, trees: [TREE] });
  expect([...forest.predict(new Float32Array(30), 1)]).toEqual([0.5]);
  expect(() => forest.predict(new Float32Array(5), 2)).toThrow("Expected 2 rows of 3 features, but got 5 values.");
});
