import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changeDecisions, keyOfDecision } from "../../lib/decisions/change.ts";
import { isOvertaken, planChange } from "../../lib/web/changes.ts";
import { decisionOn } from "../../lib/web/page/choices.ts";
import { lines, reviewing } from "./reviewing.ts";

const TEXT = "Japan and France met with Brazil and Kenya today.";
const on = (document, phrase, verdict, title = phrase, more = {}) => ({ document, phrase, verdict, title, ...more });
const undoOf = ({ undo }) => ({ ...undo, isUndo: true });

it("undoes any run of changes, back to the decisions that it began with", () => {
  const decision = fc.record({
    document: fc.constantFrom("a.md", "*"),
    phrase: fc.constantFrom("tea", "Tea"),
    verdict: fc.constantFrom("approved", "rejected"),
    title: fc.constantFrom("Tea", "Tea (meal)"),
  });
  const some = fc.array(decision, { maxLength: 4 });
  fc.assert(
    fc.property(some, fc.array(fc.record({ put: some, remove: some })), (put, requests) => {
      const first = changeDecisions([], { put });
      let held = first;
      const undos = requests.map((request) => {
        const { change, undo } = planChange(held, request);
        held = changeDecisions(held, change);
        return undo;
      });
      for (const undo of undos.reverse()) {
        expect(isOvertaken(held, undo)).toBe(false);
        held = changeDecisions(held, planChange(held, undo).change);
      }
      expect(held.map(keyOfDecision)).toEqual(first.map(keyOfDecision));
      expect(held).toEqual(first);
    }),
  );
});

describe("an undo", () => {
  it("leaves a rejection everywhere that was there before", async () => {
    const earlier = on("*", "Nippon", "rejected", "Japan", { note: "Too well known" });
    const { call, held } = reviewing({ "posts/a.md": TEXT, "links.jsonl": lines(earlier) });
    await call("/review/decide", undoOf(await call("/review/decide", { put: [on("*", "Japan", "rejected")] })));
    expect(held()).toEqual([earlier]);
  });

  it("is refused once another tab has decided on the link, and a withdrawal leaves that decision too", async () => {
    const { call, held } = reviewing({ "posts/a.md": TEXT });
    const [mine, later] = [on("posts/a.md", "Japan", "approved"), on("posts/a.md", "Japan", "rejected")];
    const saved = await call("/review/decide", { put: [mine] });
    await call("/review/decide", { put: [later] });
    await expect(call("/review/decide", undoOf(saved))).rejects.toMatchObject({ status: 409 });
    await call("/review/decide", { remove: [mine] });
    expect(held()).toEqual([later]);
  });
});

describe("a rejection everywhere", () => {
  const earlier = [
    on("*", "Japan", "approved"),
    on("posts/a.md", "France", "switched", "日本"),
    on("posts/a.md", "met", "added", "Kenya"),
    on("posts/b.md", "today", "added", "Japan"),
  ];
  const files = { "posts/a.md": TEXT, "posts/b.md": TEXT, "links.jsonl": lines(...earlier) };

  it("takes the added and switched links to its concept with it, says how many, and is undone whole", async () => {
    const { call, held } = reviewing(files);
    const saved = await call("/review/decide", { put: [on("*", "Japan", "rejected")] });
    expect(saved.overruled).toBe(2);
    expect(held().map(({ phrase, verdict }) => `${phrase} ${verdict}`)).toEqual([
      "Japan rejected",
      "France rejected",
      "met added",
      "today rejected",
    ]);
    await call("/review/decide", undoOf(saved));
    expect(held()).toEqual(earlier);
  });

  it("is listed with the documents that link its concept all the same", async () => {
    const { call } = reviewing({ ...files, "links.jsonl": lines(on("*", "Japan", "rejected"), ...earlier.slice(1)) });
    const { everywhere } = await call("/review/documents");
    expect(everywhere).toMatchObject([{ remark: "Still linked in posts/a.md and posts/b.md" }]);
  });
});

it("shows a moved document's decisions, and moves them with the first change to it or in one step", async () => {
  const { folder, call, held } = reviewing({
    "posts/a.md": TEXT,
    "posts/b.md": "We flew to Kenya for a long holiday.",
  });
  for (const id of ["posts/a.md", "posts/b.md"]) {
    const [mark] = (await call("/reader/link", { id })).marks;
    await call("/review/decide", { put: [decisionOn(id, mark, "rejected", mark.reading.concept)] });
    renameSync(join(folder, id), join(folder, id.replace("/", "/new-")));
  }
  const before = readFileSync(join(folder, "links.jsonl"), "utf8");
  expect(await call("/review/documents")).toMatchObject({ moved: [{ to: "posts/new-a.md" }, {}], orphans: [] });
  const [{ decision }] = (await call("/reader/link", { id: "posts/new-a.md" })).marks;
  expect([decision.verdict, readFileSync(join(folder, "links.jsonl"), "utf8")]).toEqual(["rejected", before]);

  await call("/review/decide", { remove: [decision] });
  expect(held().map(({ document }) => document)).toEqual(["posts/b.md"]);
  await call("/review/move");
  expect(held().map(({ document }) => document)).toEqual(["posts/new-b.md"]);
});
