import { expect, it } from "vitest";
import { shippedWeights } from "../../lib/index/shipped.ts";
import { FeatureTable, prepareClassifier } from "../../lib/link/feature-table.ts";

const forest = { width: 1, bias: 0, trees: [] };

function tableOf(id, label) {
  const table = new FeatureTable();
  table.put(id, label, 0.5);
  table.endRow();
  return table;
}

it("knows a feature by its id, and explains it by whatever label it has now", () => {
  const classifier = prepareClassifier({ features: ["prior"], forest });
  const table = tableOf("prior", "how often the phrase means this");
  expect([...classifier.predict(table)]).toEqual([0.5]);
  expect(classifier.explain(table, 0)).toEqual([{ name: "how often the phrase means this", value: 0.5, effect: 0 }]);
});

it.each([{ features: ["position"] }, { names: ["prior"] }])("refuses a model of other features: %j", (stored) => {
  expect(() => prepareClassifier({ ...stored, forest }).predict(tableOf("prior", "prior"))).toThrow("Build it again");
});

it.each([
  ["default", "ranker"],
  ["meaning", "trees"],
  ["hits", "filter"],
  ["hits", "specificityRanker"],
])("gives each feature of %s's %s an id of its own", async (family, part) => {
  const { features, forest } = (await shippedWeights(family))[part];
  expect(new Set(features).size).toBe(forest.width);
});
