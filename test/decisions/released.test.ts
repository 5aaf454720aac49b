import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readDecisions } from "../../lib/decisions/file.ts";
import { conceptsOf, link } from "../link/sample.ts";

// Written by release 0.2.0.
const FOLDER = join(import.meta.dirname, "fixtures", "released");

it("obeys every line of a released decisions file", async () => {
  const decisions = await readDecisions(join(FOLDER, "crosslinker-decisions.jsonl"));
  const document = { id: "trip.md", format: "markdown", text: readFileSync(join(FOLDER, "trip.md"), "utf8") };
  const approved = await link(document, { decisions, approvedOnly: true });
  expect(conceptsOf(approved)).toEqual(["Japan", "Kyoto", "Mercury (element)", "Rice"]);
  expect(approved.decisions.filter(({ stale }) => stale)).toEqual([]);
  const all = conceptsOf(await link(document, { decisions }));
  expect(all).not.toContain("France");
  expect(all).not.toContain("China");
});
