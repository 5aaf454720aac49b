import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { wikipediaOf } from "../../lib/cli/live-flags.ts";
import { conceptOf, decisionOn } from "../../lib/web/page/choices.ts";
import { folderWith } from "../cli/folder.ts";
import { run } from "../e2e/cli.ts";
import { startWiki } from "../live/wiki.ts";
import { lines, reviewing } from "./reviewing.ts";

const TEXT = "Japan and France met with `Brazil` and **Kenya** today.";

it("reads only the documents under its paths, and writes only the decisions file", async () => {
  const { folder, call } = reviewing({ "posts/a.md": TEXT, "private.md": TEXT, "posts-old/b.md": TEXT });
  symlinkSync(join(folder, "private.md"), join(folder, "posts/link.md"));
  expect((await call("/review/documents")).ids).toEqual(["posts/a.md"]);
  for (const id of [
    "private.md",
    "posts/../private.md",
    "posts/link.md",
    "posts-old/b.md",
    join(folder, "private.md"),
  ]) {
    await expect(call("/reader/link", { id })).rejects.toThrow("is not among the documents under review");
  }
  await call("/review/decide", {
    put: [{ document: "posts/a.md", phrase: "Japan", verdict: "rejected", title: "Japan" }],
  });
  expect(readdirSync(folder).sort()).toEqual(["links.jsonl", "posts", "posts-old", "private.md"]);
});

it("counts what is left in each document, as it is on disk now, and names what is wrong with the others", async () => {
  const { folder, call } = reviewing({ "posts/a.md": TEXT, "posts/b.md": Buffer.of(0xff), "posts/c.jsonl": "{}" });
  writeFileSync(join(folder, "posts/new.md"), "We went to Japan.");
  expect(await call("/review/progress", { ids: (await call("/review/documents")).ids })).toMatchObject([
    { id: "posts/a.md", left: 3 },
    { id: "posts/b.md", problem: expect.stringContaining("--encoding") },
    { id: "posts/c.jsonl", problem: expect.stringContaining("many documents") },
    { id: "posts/new.md", left: 1 },
  ]);
});

it("counts anew after an edit, a decision or an approval for every document", async () => {
  const { folder, call } = reviewing({ "posts/a.md": TEXT }, { glossary: { today: "Tea" } });
  const left = async () =>
    (await call("/review/proposals", { ids: ["posts/a.md"] })).map(({ mark }) => mark.quote.phrase);
  expect(await left()).toEqual(["Japan", "France", "Kenya"]);
  writeFileSync(join(folder, "posts/a.md"), TEXT.replace("Kenya", "India"));
  expect(await left()).toEqual(["Japan", "France", "India"]);
  const approve = (document, title) => ({ put: [{ document, phrase: title, verdict: "approved", title }] });
  await call("/review/decide", approve("posts/a.md", "Japan"));
  expect(await left()).toEqual(["France", "India"]);
  await call("/review/decide", approve("*", "France"));
  expect(await left()).toEqual(["India"]);
});

it("leaves a model's links to be reviewed, and finds where it and the linker disagree", async () => {
  const says = (phrase, verdict, title = phrase) => ({ document: "posts/a.md", phrase, verdict, title, model: "m" });
  const decisions = lines(says("Japan", "approved"), says("France", "rejected"), says("today", "added", "Tea"));
  const { call } = reviewing({ "posts/a.md": `So it began. ${TEXT} So it ended.`, "links.jsonl": decisions });
  const ids = ["posts/a.md"];
  expect(await call("/review/progress", { ids })).toMatchObject([{ left: 3, decided: 0, disputed: 2 }]);
  const proposals = await call("/review/proposals", { ids });
  expect(proposals.filter(({ mark }) => mark.isDisputed).map(({ mark }) => mark.quote.phrase)).toEqual([
    "France",
    "today",
  ]);
  expect(proposals[0].sentence).toEqual({ before: "", after: " and France met with Brazil and Kenya today." });
});

it.each([
  [{ phrase: "ranc", at: TEXT.indexOf("ranc") }, "France"],
  [{ phrase: "MET WITH" }, "met with"],
])("finds whole words for %j", async (query, words) => {
  const { call } = reviewing({ "posts/a.md": TEXT });
  const source = { id: "posts/a.md" };
  const { start, end } = await call("/reader/place", { source, language: "en", ...query });
  expect(TEXT.slice(start, end)).toBe(words);
});

it.each([
  ["Kenya today", "crosses markup"],
  ["met.with", "has no “met.with”"],
])("says why %j cannot take a link", async (phrase, why) => {
  const { call } = reviewing({ "posts/a.md": TEXT });
  await expect(call("/reader/place", { source: { id: "posts/a.md" }, language: "en", phrase })).rejects.toThrow(why);
});

it("describes meanings in the reviewer's language, with addresses in the readers' variant", async () => {
  const { call } = reviewing({ "posts/a.md": TEXT }, { to: "zh-TW" });
  const query = { language: "en", to: "zh-TW", phrase: "Java", titles: [], spoken: ["sw", "ko"] };
  expect(await call("/reader/meanings", query)).toMatchObject([
    {
      concept: "Java",
      own: { title: "자와섬" },
      reading: { targets: [{ url: expect.stringContaining("/zh-tw/"), variant: { title: "爪哇島" } }] },
    },
    { concept: "Java (programming language)", about: expect.stringMatching(/\S/) },
  ]);
});

it("finds a page on Wikipedia that the index lacks, and links and rejects it without asking again", async () => {
  const wiki = await startWiki({
    en: { "Tea garden": { links: { ja: "茶園" }, wikidata: "Q7", description: "Where tea grows" }, "Tea gown": {} },
    ja: { 茶園: { links: { en: "Tea garden" } } },
  });
  const { call } = reviewing({ "posts/a.md": TEXT }, {}, await wikipediaOf(wiki.settings));
  const search = (phrase) => call("/review/search", { language: "en", phrase });
  const [garden, gown] = await search("Tea g");
  expect([garden.about, gown]).toEqual(["Where tea grows", { concept: "Tea gown", about: "" }]);
  for (const phrase of ["茶園", "https://ja.wikipedia.org/wiki/茶園"]) {
    expect(await search(phrase)).toMatchObject([{ reading: { targets: garden.reading.targets } }]);
  }

  const [id, asked] = ["posts/a.md", wiki.requests.length];
  const place = await call("/reader/place", { source: { id }, language: "en", phrase: "today" });
  for (const verdict of ["added", "rejected"]) {
    await call("/review/decide", { put: [decisionOn(id, place, verdict, conceptOf(garden.reading))] });
    expect((await call("/reader/link", { id })).marks.at(-1)).toMatchObject({
      decision: { verdict, title: "Tea garden", wikidata: "Q7", articles: { en: "Tea garden", ja: "茶園" } },
      reading: { targets: [{ title: "茶園" }] },
    });
  }
  expect(wiki.requests).toHaveLength(asked);
});

it.each([
  ["nowhere", "Cannot review nowhere: no such file"],
  ["--decisions damaged.jsonl posts", "damaged.jsonl, line 1"],
  ["--approved-only posts", "unknown option"],
])("does not start with %s", async (args, message) => {
  const cwd = folderWith({ "posts/a.md": TEXT, "damaged.jsonl": "{" });
  expect(await run(`review --port 0 --to ja ${args}`, { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
