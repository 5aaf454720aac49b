import { expect, it } from "vitest";
import { FeatureTable, prepareClassifier } from "../../lib/link/feature-table.ts";

it("refuses a model that was trained on other features, though as many", () => {
  const table = new FeatureTable();
  table.put("prior", 0.5);
  table.endRow();
  const predict = (name) =>
    prepareClassifier({ names: [name], forest: { width: 1, bias: 0, trees: [] } }).predict(table);
  expect([...predict("prior")]).toEqual([0.5]);
  expect(() => predict("position")).toThrow("Build it again");
});
