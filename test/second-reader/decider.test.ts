import { expect, it } from "vitest";
import { changeDecisions, isDecision, receiptsIn } from "../../lib/decisions/change.ts";
import { Decider } from "../../lib/second-reader/decider.ts";
import { index, optionsWith } from "../link/sample.ts";
import { knowing, modelThat, partsOfQuestion } from "./model-server.ts";

/** A decisions file in memory, and runs of `decide` on it. */
function site() {
  let entries = [];
  const deciderWith = (model, options = {}, maxRequests = undefined) =>
    new Decider({
      index,
      model,
      maxRequests,
      options: optionsWith({ minScore: undefined, decisions: entries.filter(isDecision), ...options }),
      receipts: receiptsIn(entries, model.name),
      onChange(change) {
        entries = changeDecisions(entries, change);
      },
    });
  return {
    deciderWith,
    decisions: () => entries.filter(isDecision),
    /** The texts that a run asks about. */
    async asked(text, options = {}) {
      const model = modelThat(knowing({ Japan: "Japan" }));
      await deciderWith(model, options).decide({ text, format: "markdown" });
      return model.asked.map((content) => partsOfQuestion(content).text);
    },
  };
}

it("asks again after a change of letter case, or of an option that shapes the question", async () => {
  const { asked } = site();
  expect(await asked("We love China.")).toHaveLength(1);
  expect(await asked("We love\nChina.")).toHaveLength(0);
  expect(await asked("We love china.")).toHaveLength(1);
  expect(await asked("We love china.", { dates: true })).toHaveLength(1);
});

it("asks about a new row together with its table and heading", async () => {
  const { asked } = site();
  const text = "A first sentence.\n\n## Trips\n\n| Land | Seat |\n|---|---|\n| Peru | Lima |\n";
  await asked(text);
  expect(await asked(`${text}| Japan | Kyoto |`)).toEqual(["Trips\nLand\nSeat\nPeru\nLima\nJapan\nKyoto"]);
});

it("keeps an earlier model's decisions on the parts that a new one has not reached", async () => {
  const { asked, deciderWith, decisions } = site();
  const days = Array.from(
    { length: 16 },
    (_, day) => `Day ${day}. ${"The road went on through the hills. ".repeat(28)}`,
  );
  const text = [...days, "At last we saw Japan and Brazil."].join("\n\n");
  await asked(text);
  const before = decisions();
  const newer = { ...modelThat(knowing({ Brazil: "Brazil" })), name: "newer" };
  expect(await deciderWith(newer, {}, 1).decide({ text, format: "markdown" })).toBe("left");
  expect([before.length, decisions()]).toEqual([2, before]);
  await deciderWith(newer).decide({ text, format: "markdown" });
  expect(decisions().map(({ model, verdict }) => [model, verdict])).toEqual([
    ["newer", "approved"],
    ["newer", "rejected"],
  ]);
});

it("refuses a second document with one id", async () => {
  const decider = site().deciderWith(modelThat(knowing({})));
  await decider.decide({ id: "x", text: "Japan" });
  await expect(decider.decide({ id: "x", text: "Brazil" })).rejects.toThrow(/same id/);
});
