import { once } from "node:events";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { folderWith } from "../cli/folder.ts";
import { knowing, partsOfQuestion, startModel } from "../second-reader/model-server.ts";
import { anchorsOf, jsonLines, run, start } from "./cli.ts";

const FILE = "crosslinker-decisions.jsonl";
const POSTS = {
  "posts/a.md": "We flew from Brazil to Japan.\n\nOn the train we had a cuppa.\n\nThen we left Japan for good.",
  "posts/b.md": "Kyoto is old, and so is France.",
  "posts/c.md": "Nothing here is worth a link.",
};
const ANSWER = knowing({ Japan: "Japan", cuppa: "Tea", Kyoto: "Kyoto", China: "China" });

async function site(files = POSTS, answer = ANSWER) {
  const [cwd, model] = [folderWith(files), await startModel(answer)];
  const command = (name, ...more) => [name, "--to", "ja", "--from", "en", ...more];
  return {
    cwd,
    model,
    args: command("decide", ...model.flags),
    decide: (...more) => run(command("decide", ...model.flags, ...more), { cwd }),
    link: async (...more) =>
      jsonLines((await run(command("link", "--format", "json", ...more), { cwd })).stdout).map(anchorsOf),
    /** The texts that were asked about since the last call. */
    asked: () => model.requests.splice(0).map(({ body }) => partsOfQuestion(body.messages[1].content).text),
    lines: () => (existsSync(join(cwd, FILE)) ? jsonLines(readFileSync(join(cwd, FILE), "utf8")) : []),
  };
}

it("writes decisions that give a build the links of --model, and asks only about what changes", async () => {
  const { cwd, model, decide, link, asked, lines } = await site();
  const dry = await decide("--dry-run", "posts");
  expect(dry.stdout).toMatch(/^3 of 3 documents would be asked about, in 3 requests\.\nThat is about [\d,]+ tokens in/);
  expect([asked(), lines()]).toEqual([[], []]);

  expect(await decide("posts")).toMatchObject({
    code: 0,
    stdout:
      "Documents: 3 decided.\nstand-in: 3 requests, 300 tokens in and 30 out. Links: 2 kept, 0 switched, 2 dropped, 1 added.\n",
  });
  expect(lines().every((line) => line.model === "stand-in")).toBe(true);
  const links = [["Japan", "cuppa"], ["Kyoto"], []];
  expect(await link("--decisions", FILE, "posts")).toEqual(links);
  expect(await link(...model.flags, "posts")).toEqual(links);
  expect(asked()).toHaveLength(6);

  const before = lines();
  expect((await decide("posts")).stdout).toMatch(/^Documents: 3 unchanged/);
  expect(await link(...model.flags, "--decisions", FILE, "posts")).toEqual(links);
  expect([asked(), lines()]).toEqual([[], before]);

  renameSync(join(cwd, "posts"), join(cwd, "articles"));
  writeFileSync(
    join(cwd, "articles/a.md"),
    POSTS["posts/a.md"].replace("from Brazil to Japan", "home by way of China"),
  );
  await decide("articles");
  expect(asked()).toEqual(["We flew home by way of China.\nThen we left Japan for good."]);
  expect(await link("--decisions", FILE, "articles")).toEqual([["China", "Japan", "cuppa"], ["Kyoto"], []]);
  expect(lines().filter(({ phrase }) => phrase === "Brazil")).toEqual([]);
});

it("does not replace what another index decided when --index is forgotten", async () => {
  const line = { document: "posts/b.md", phrase: "old", verdict: "added", title: "Old age", model: "stand-in" };
  const { decide, asked, lines } = await site({ ...POSTS, [FILE]: JSON.stringify(line) });
  expect(await decide("posts")).toMatchObject({ code: 2, stderr: expect.stringContaining('lacks "Old age"') });
  expect([asked(), lines()]).toEqual([[], [line]]);
});

it("leaves a person's decisions alone, and a site may publish only those", async () => {
  const own = [
    '{"document": "posts/a.md", "phrase": "Japan", "verdict": "rejected", "title": "Japan"}',
    '{"document": "posts/b.md", "phrase": "France", "verdict": "approved", "title": "France"}',
  ];
  const { cwd, decide, link } = await site({ ...POSTS, [FILE]: own.join("\n") });
  await decide("posts");
  expect(readFileSync(join(cwd, FILE), "utf8").split("\n")).toEqual(expect.arrayContaining(own));
  expect(await link("--decisions", FILE, "posts")).toEqual([["cuppa"], ["France", "Kyoto"], []]);
  expect(await link("--approved-only", "posts")).toEqual([[], ["France"], []]);
});

it("stops at --max-requests, even inside a long document, and goes on from there", async () => {
  const days = Array.from(
    { length: 24 },
    (_, day) => `Day ${day}. ${"The road went on through the hills. ".repeat(28)}`,
  );
  const { decide, link, asked } = await site({ "book.md": [...days, "At last we saw Kyoto and Brazil."].join("\n\n") });
  expect(await decide("--max-requests", "2", "book.md")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("again to go on"),
  });
  const first = asked();
  expect(await decide("book.md")).toMatchObject({ code: 0 });
  expect([first.length, [...first, ...asked()].join().match(/Day \d+/g).length]).toEqual([2, 24]);
  expect(await link("--decisions", FILE, "book.md")).toEqual([["Kyoto"]]);
});

it("keeps what it has when it is killed", async () => {
  let hangs = true;
  const { cwd, args, decide, asked, lines } = await site(POSTS, (content) =>
    hangs && content.includes("Kyoto") ? new Promise(() => {}) : ANSWER(content),
  );
  const child = start([...args, "posts"], { cwd });
  await vi.waitFor(() => expect(lines().filter(({ read }) => read)).toHaveLength(2), { timeout: 60_000 });
  child.kill("SIGKILL");
  await once(child, "close");
  hangs = false;
  asked();
  expect(await decide("posts")).toMatchObject({ code: 0 });
  expect(asked()).toEqual([POSTS["posts/b.md"]]);
});

it("fails a document that gets no usable answer, and gives it no links", async () => {
  const { cwd, model, decide, lines } = await site(POSTS, (content) =>
    content.includes("Kyoto") ? "I cannot." : ANSWER(content),
  );
  const linked = await run(["link", "--to", "ja", "--format", "json", ...model.flags, "posts"], { cwd });
  expect(linked).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/b\.md: stand-in gave no usable answer in 3 attempts/),
  });
  expect(jsonLines(linked.stdout).map(({ id }) => id)).toEqual(["a", "c"]);
  expect(await decide("posts")).toMatchObject({ code: 1, stdout: expect.stringContaining("2 decided, 1 failed") });
  expect(lines().filter(({ document }) => document === "posts/b.md")).toEqual([]);
});

it("scores a model on the package's texts, and shows a bad one's links", async () => {
  const texts = jsonLines(readFileSync(packagePath("sample", "unseen", "texts.jsonl"), "utf8"));
  const good = await startModel(knowing({ Tbilisi: "Tbilisi", Georgia: "Georgia (country)", 鎌倉: "Kamakura" }));
  const { runs } = JSON.parse((await run(["score-model", "--format", "json", ...good.flags])).stdout);
  expect([runs[1], good.requests.length]).toMatchObject([
    { run: "stand-in", links: 3, precision: 1, wrong: 0 },
    texts.length,
  ]);
  const bad = await startModel(knowing({ Georgia: "Georgia (U.S. state)" }));
  expect((await run(["score-model", ...bad.flags])).stdout).toMatch(/^wrong +caucasus\.en +Georgia \(U\.S\. state\)$/m);
});
