import { expect, it } from "vitest";
import { trainForest } from "../../lib/learn/boosting.ts";
import { compileForest } from "../../lib/learn/forest.ts";
import { fitLogistic } from "../../lib/learn/logistic.ts";
import { logistic, logOddsOf } from "../../lib/learn/odds.ts";
import { seededRandom } from "../../lib/learn/random.ts";

const ROWS = 3000;
const random = seededRandom(1);
// The last feature is a constant, which gives Newton's method its bias.
const features = Float32Array.from({ length: 3 * ROWS }, (_, at) => (at % 3 === 2 ? 1 : 2 * random()));
const labels = Uint8Array.from({ length: ROWS }, (_, row) =>
  Number(random() < logistic(2 * features[3 * row] - features[3 * row + 1] - 1)),
);
const data = { features, width: 3, labels };
const train = (options) =>
  trainForest(data, { trees: 0, depth: 2, learningRate: 0.1, linearPenalty: 0.01, ...options });

it("finds the slopes that Newton's method does", () => {
  const { slopes } = train({}).linear;
  const newton = fitLogistic(data, 0.01);
  for (const column of [0, 1]) expect(slopes[column]).toBeCloseTo(newton[column], 2);
});

it("keeps each slope to its direction and its least size", () => {
  expect(train({ directions: [1, 1, 0] }).linear.slopes[1]).toBe(0);
  expect(train({ directions: [1, -1, 0], leastSlopes: [0, 3, 0] }).linear.slopes[1]).toBe(-3);
});

it("explains a prediction by parts that sum to it", () => {
  const forest = compileForest(train({ trees: 5 }));
  const parts = forest.contributions(features.subarray(0, 3));
  const sum = parts.reduce((all, part) => all + part, forest.baseline);
  expect(sum).toBeCloseTo(logOddsOf(forest.predict(features, 1)[0]), 4);
});
