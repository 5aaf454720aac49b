import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { applyDecisions } from "../../lib/cli/decided.ts";
import { program } from "../../lib/cli/main.ts";
import { findSources } from "../../lib/cli/sources.ts";
import { openLinker } from "../../lib/crosslinker.ts";
import { readDecisions, updateDecisions } from "../../lib/decisions/file.ts";
import { folderWith } from "../cli/folder.ts";
import { conceptsOf, link, optionsWith } from "../link/sample.ts";

const POST = "Last winter we flew from Brazil to Japan, and stayed a month.";
const OTHER = "A friend of ours sells old maps of Japan.";
const QUOTE = { before: "Last winter we flew from Brazil to ", after: ", and stayed a month." };
const rejection = (document, quote: object = QUOTE) => ({
  document,
  phrase: "Japan",
  verdict: "rejected",
  title: "Japan",
  ...quote,
});

async function siteWith(files, decisions) {
  const folder = folderWith(files);
  const file = join(folder, "crosslinker-decisions.jsonl");
  await updateDecisions(file, { put: decisions(folder) });
  const [stderr, stdout] = [process.stderr, process.stdout].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  return {
    folder,
    file,
    warnings: () => stderr.mock.calls.join(""),
    /** The files in which `link` leaves Japan alone. */
    async rejecting() {
      const { options, sources } = await applyDecisions(
        { options: optionsWith(), decisionsFile: file },
        await findSources([folder]),
      );
      const ids = [];
      for (const { id, path } of sources.filter(({ format }) => format !== "jsonl")) {
        const result = await link({ id, text: readFileSync(path, "utf8") }, { decisions: options.decisions });
        if (!conceptsOf(result).includes("Japan")) ids.push(id);
      }
      return ids;
    },
    async move(...paths) {
      const args = ["decisions", "move", "--decisions", file, ...paths.map((path) => join(folder, path))];
      await (await program(args)).parseAsync(args, { from: "user" });
      return { printed: stdout.mock.calls.join(""), ids: (await readDecisions(file)).map(({ document }) => document) };
    },
  };
}

it.each([
  ["./posts/a.md", () => "./posts/a.md"],
  ["posts\\a.md", () => "posts\\a.md"],
  ["posts/../posts//a.md", () => "posts/../posts//a.md"],
  ["an absolute path", (folder) => join(folder, "posts/a.md")],
  ["a symbolic link", (folder) => `${symlinkSync(join(folder, "posts"), join(folder, ".blog")) ?? ".blog"}/a.md`],
])("a rejection holds when its document is given as %s", async (_, spell) => {
  const site = await siteWith({ "posts/a.md": POST }, (folder) => [rejection(spell(folder), {})]);
  expect(await site.rejecting()).toEqual(["posts/a.md"]);
  expect(site.warnings()).toBe("");
  const linker = await openLinker();
  expect(
    conceptsOf(await linker.link({ id: "posts/a.md", text: POST }, { to: "ja", decisions: site.file })),
  ).not.toContain("Japan");
});

it("an approval under another spelling of its path is obeyed once, and is not stale", async () => {
  const site = await siteWith({ "a.md": POST }, () => [{ ...rejection("./a.md"), verdict: "approved" }]);
  const result = await (await openLinker()).link({ id: "a.md", text: POST }, { to: "ja", decisions: site.file });
  expect([result.decisions.length, result.notices]).toEqual([1, undefined]);
});

describe("a moved document", () => {
  it.each(["articles/a.md", "posts/winter.md", "posts/a/index.md"])("keeps its rejection as %s", async (path) => {
    const site = await siteWith({ [path]: POST, "posts/b.md": OTHER }, () => [rejection("posts/a.md")]);
    expect(await site.rejecting()).toEqual([path]);
    expect(site.warnings()).toContain(`posts/a.md is now ${path}`);
    expect(await site.move()).toEqual({ printed: `posts/a.md -> ${path}\n`, ids: [path] });
  });

  it("is known by its name where its decisions quote nothing", async () => {
    const site = await siteWith({ "articles/a.md": POST, "articles/b.md": OTHER }, () => [rejection("posts/a.md", {})]);
    expect(await site.rejecting()).toEqual(["articles/a.md"]);
  });

  it("is not guessed among copies, and is named as gone beside a JSONL file", async () => {
    const files = { "b.md": POST, "c.md": POST, "news.jsonl": "" };
    const site = await siteWith(files, () => [rejection("a.md"), rejection("news:1")]);
    expect(await site.rejecting()).toEqual([]);
    expect(site.warnings()).toContain("a.md, which is gone");
    expect(site.warnings()).not.toContain("news:1");
    expect((await site.move("a.md", "c.md")).ids).toEqual(["c.md", "news:1"]);
  });

  it("moves with its folder, and leaves newer decisions and other folders alone", async () => {
    const newer = { ...rejection("articles/a.md"), verdict: "approved" };
    const files = { "articles/a.md": POST, "articles/b.md": POST, "posts-old/c.md": POST };
    const site = await siteWith(files, () => [
      ...["posts/a.md", "posts/b.md", "posts-old/c.md"].map((id) => rejection(id)),
      newer,
    ]);
    expect((await site.move("posts", "articles")).ids).toEqual(["articles/a.md", "articles/b.md", "posts-old/c.md"]);
    expect(await readDecisions(site.file)).toContainEqual(newer);
  });
});

it("names the line of a byte that is not UTF-8", async () => {
  const folder = folderWith({ "d.jsonl": Buffer.from('# one\r\n\r\n{"phrase": "caf\xe9"}\n', "latin1") });
  await expect(readDecisions(join(folder, "d.jsonl"))).rejects.toThrow(/d\.jsonl, line 3: This is not valid UTF-8/);
});
