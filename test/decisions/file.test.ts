import { execFile } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { changeDecisions, keyOfDecision, rejectEverywhere } from "../../lib/decisions/change.ts";
import { documentIdOf, readDecisions, updateDecisions } from "../../lib/decisions/file.ts";
import { changeText, parseDecisions } from "../../lib/decisions/lines.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { makeDecision } from "../../lib/link/select/phrase-mentions.ts";
import { Draft } from "../../lib/storage/whole-file.ts";
import { fileWith, folderWith } from "../cli/folder.ts";

const on = (document, phrase, verdict = "approved") => ({ document, phrase, verdict, title: phrase });
const lineOf = (...decision) => JSON.stringify(on(...decision));

it("quotes a link's prose, without its markup", () => {
  const text = "We **often** fly to AT&amp;T Park,\nwhich is far.";
  const document = readDocument({ id: "a.md", text, format: "markdown" });
  const span = { start: text.indexOf("AT"), end: text.indexOf(",") };
  expect(makeDecision({ document, language: "en" }, span, "added", { title: "Oracle Park" })).toEqual({
    ...on("a.md", "AT&T Park", "added"),
    title: "Oracle Park",
    before: "We often fly to ",
    after: ", which is far.",
  });
});

describe("a change", () => {
  it("touches one line, and keeps comments, spacing and line endings", () => {
    const typed = '{ "document": "c.md", "phrase": "Tea", "verdict": "approved", "title": "Tea", "note": "fine" }';
    const lines = ["# Our links", lineOf("b.md", "Japan"), "", "# The third post", typed, "# The end", ""];
    const put = [on("a.md", "Rice"), on("b.md", "Japan", "rejected")];
    expect(changeText(lines.join("\r\n"), "d", { put }).text.split("\r\n")).toEqual(
      lines.toSpliced(1, 1, lineOf("a.md", "Rice"), lineOf("b.md", "Japan", "rejected")),
    );
  });

  it("gives the same file in whatever order the decisions were made", () => {
    const word = fc.constantFrom("a", "b", "a b", '"\n茶');
    const decisions = fc.uniqueArray(
      fc.tuple(word, word).map((pair) => on(...pair)),
      { selector: keyOfDecision },
    );
    const written = (list) => list.reduce((text, decision) => changeText(text, "d", { put: [decision] }).text, "");
    fc.assert(
      fc.property(decisions, (list) => {
        expect(written(list.toReversed())).toBe(written(list));
        expect(parseDecisions(written(list), "d")).toEqual(changeDecisions([], { put: list }));
      }),
    );
  });

  it("takes back a rejection everywhere, whichever phrase it was made on", () => {
    const [us, usa] = ["US", "USA"].map((phrase) => rejectEverywhere({ ...on("a.md", phrase), title: "America" }));
    expect(changeDecisions([us], { remove: [usa] })).toEqual([]);
  });
});

describe("a damaged file", () => {
  it.each([
    ['{"document": "a.md", "phr', /d.jsonl, line 2: This is not JSON/],
    ["<<<<<<< HEAD", /line 2: A merge left a conflict/],
    [lineOf("a.md", "Tea", "aproved"), /line 2: .*Did you mean "approved"/],
    [lineOf("*", "Tea", "added"), /line 2: "verdict" must be "rejected" or "approved"/],
    [lineOf("a.md", "Japan", "rejected"), /line 2: Line 1 decides this link otherwise/],
  ])("with %s is refused by its line, and is not overwritten", async (line, message) => {
    const text = `${lineOf("a.md", "Japan")}\n${line}\n`;
    const path = fileWith("d.jsonl", text);
    await expect(readDecisions(path)).rejects.toThrow(message);
    await expect(updateDecisions(path, { put: [on("b.md", "Rice")] })).rejects.toThrow(message);
    expect([readFileSync(path, "utf8"), readdirSync(dirname(path))]).toEqual([text, ["d.jsonl"]]);
  });
});

it("refuses a missing file, unless it may be new", async () => {
  await expect(readDecisions("missing.jsonl")).rejects.toThrow("Cannot read missing.jsonl: no such file");
  expect(await readDecisions("missing.jsonl", { mayBeMissing: true })).toEqual([]);
});

describe("nothing is lost", () => {
  it("when two processes write at once", async () => {
    const path = join(folderWith(), "new/d.jsonl");
    const script = `
      import { updateDecisions } from ${JSON.stringify(new URL("../../lib/decisions/file.ts", import.meta.url))};
      const [, path, document] = process.argv;
      const put = (n) => updateDecisions(path, { put: [{ document, phrase: "p" + n, verdict: "added", title: "T" }] });
      await Promise.all(Array.from({ length: 25 }, (_, n) => put(n)));`;
    const write = (id) => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, path, id]);
    await Promise.all([write("a.md"), write("b.md")]);
    expect(await readDecisions(path)).toHaveLength(50);
    expect(readdirSync(dirname(path))).toEqual(["d.jsonl"]);
  });

  it("when the file is edited by hand in the middle of a write", async () => {
    const path = fileWith("d.jsonl", "");
    const sync = vi.spyOn(Draft.prototype, "sync");
    onTestFinished(() => sync.mockRestore());
    sync.mockImplementationOnce(async () => appendFileSync(path, lineOf("a.md", "Japan")));
    await updateDecisions(path, { put: [on("b.md", "Rice")] });
    expect(await readDecisions(path)).toEqual([on("a.md", "Japan"), on("b.md", "Rice")]);
  });
});

it("gives a file one id, however it and the decisions file are named", () => {
  const site = folderWith({ "posts/茶.md": "" });
  symlinkSync(site, join(site, "alias"));
  const files = [join(site, "d.jsonl"), join(site, "alias/d.jsonl"), relative(".", join(site, "d.jsonl"))];
  const paths = [
    join(site, "posts/茶.md"),
    join(site, "alias/posts/茶.md"),
    `${relative(".", site)}/posts/../posts/茶.md`,
  ];
  expect(new Set(files.flatMap((file) => paths.map((path) => documentIdOf(file, path))))).toEqual(
    new Set(["posts/茶.md"]),
  );
});
