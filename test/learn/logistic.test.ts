import { expect, it } from "vitest";
import { fitLogistic } from "../../lib/learn/logistic.ts";
import { logistic } from "../../lib/learn/odds.ts";

it("gives each group of rows its own log-odds", () => {
  // A constant and one switch: 1 to 3 when off, 4 to 1 when on.
  const features = Float32Array.of(1, 0, 1, 0, 1, 1, 1, 1);
  const data = { features, width: 2, labels: Uint8Array.of(1, 0, 1, 0), weights: Float32Array.of(1, 3, 4, 1) };
  expect(fitLogistic(data, 1e-9)).toEqual([expect.closeTo(Math.log(1 / 3), 5), expect.closeTo(Math.log(12), 5)]);
});

it("stops where the penalty balances the loss, when the classes can be separated", () => {
  const [weight] = fitLogistic({ features: Float32Array.of(1, -1), width: 1, labels: Uint8Array.of(1, 0) }, 0.1);
  expect(0.1 * weight).toBeCloseTo(2 * (1 - logistic(weight)), 6);
});
