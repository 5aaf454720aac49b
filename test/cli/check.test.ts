import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { checkCommand } from "../../lib/cli/check.ts";
import { startWiki } from "../live/wiki.ts";
import { folderWith } from "./folder.ts";

const FILE = "crosslinker-decisions.jsonl";
const POST = "# A trip\n\nWe flew to Japan in the spring of that year.\n\nThen we went on to France by ship.\n";
const decided = (phrase, before, after, rest = {}) => ({
  document: "posts/a.md",
  phrase,
  verdict: "approved",
  title: phrase,
  before,
  after,
  ...rest,
});
const JAPAN = decided("Japan", "We flew to ", " in the spring of that year.");
const FRANCE = decided("France", "Then we went on to ", " by ship.");
const linesOf = (...entries) =>
  entries.map((entry) => `${typeof entry === "string" ? entry : JSON.stringify(entry)}\n`).join("");

const home = process.cwd();
beforeEach(() => {
  vi.stubEnv("GITHUB_ACTIONS", undefined);
});
afterEach(() => {
  process.chdir(home);
  vi.unstubAllEnvs();
});

/** Runs the command in this process, in a folder with the post and the given files. */
async function check(files = {}, flags = [], paths = ["posts"]) {
  process.chdir(folderWith({ "posts/a.md": POST, ...files }));
  const streams = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  try {
    await checkCommand().parseAsync(["--to", "ja", "--from", "en", ...flags, ...paths], { from: "user" });
    const [stdout, stderr] = streams.map(({ mock }) => mock.calls.map(([text]) => text).join(""));
    return { code: process.exitCode ?? 0, lines: stdout.split("\n").filter(Boolean), stderr };
  } finally {
    process.exitCode = undefined;
    for (const stream of streams) stream.mockRestore();
  }
}

describe("check", () => {
  it("lists each link that awaits review, with its line, also before there is a decisions file", async () => {
    expect(await check({ "posts/a.md": `\ufeff${POST.replaceAll("\n", "\r\n")}` }, ["--offsets", "utf-8"])).toEqual({
      code: 1,
      lines: [
        `${join("posts", "a.md")}:3: The link on "Japan" to "Japan" awaits review.`,
        `${join("posts", "a.md")}:5: The link on "France" to "France" awaits review.`,
      ],
      stderr: expect.stringContaining("Checked 1 document: 2 links awaiting review, 0 stale decisions."),
    });
  });

  it("counts lines that end in a carriage return alone", async () => {
    expect((await check({ "posts/a.md": POST.replaceAll("\n", "\r") })).lines[1]).toContain("a.md:5:");
  });

  it("passes a site whose links are all decided, however their paths are spelt", async () => {
    const decisions = linesOf({ ...JAPAN, document: "./posts/a.md" }, { ...FRANCE, verdict: "rejected" });
    expect(await check({ [FILE]: decisions })).toMatchObject({ code: 0, lines: [] });
  });

  it("takes a model's decision, except where only approved links are made", async () => {
    const files = { [FILE]: linesOf(JAPAN, { ...FRANCE, model: "m" }) };
    expect(await check(files)).toMatchObject({ code: 0 });
    expect(await check(files, ["--approved-only"])).toMatchObject({
      code: 1,
      lines: [expect.stringContaining('a.md:5: The link on "France"')],
    });
  });

  it("names a stale decision by its line in the decisions file", async () => {
    const decisions = linesOf("# Ours", JAPAN, "", decided("Kyoto", "We stayed in ", " for a week."), FRANCE);
    expect(await check({ [FILE]: decisions })).toMatchObject({
      code: 1,
      lines: [`${FILE}:4: The decision on "Kyoto" in posts/a.md is stale: its phrase is no longer in the text.`],
      stderr: expect.not.stringContaining("Kyoto"),
    });
  });

  it("names the decisions of a document that moved or is gone, and not the moved one's links", async () => {
    const old = [JAPAN, FRANCE].map((decision) => ({ ...decision, document: "old/a.md" }));
    const decisions = linesOf(...old, decided("Kyoto", "In ", ".", { document: "posts/b.md" }));
    expect((await check({ [FILE]: decisions })).lines).toEqual([
      `${FILE}:1: old/a.md, with 2 decisions, is now posts/a.md. Run: crosslinker decisions move`,
      expect.stringContaining(`${FILE}:3: posts/b.md, with 1 decision, is gone.`),
    ]);
  });

  it("gives a JSONL document's own line", async () => {
    const files = {
      "news.jsonl": linesOf({ id: "a", text: "Hello." }, "", { id: "b", text: "Hello.\nWe flew to Japan." }),
    };
    expect((await check(files, [], ["news.jsonl"])).lines).toEqual([expect.stringMatching(/^news\.jsonl:3: /)]);
  });

  it("fails for a document that cannot be read, and refuses a misspelt decisions file", async () => {
    expect(await check({}, [], ["gone.md"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Cannot read gone.md"),
    });
    await expect(check({}, ["--decisions", "gone.jsonl"])).rejects.toThrow("gone.jsonl");
  });

  it("writes annotations in GitHub Actions, in which names and phrases stay text", async () => {
    vi.stubEnv("GITHUB_ACTIONS", "true");
    vi.stubEnv("GITHUB_WORKSPACE", undefined);
    const stale = decided("100%0A\n::warning::x", "In ", ".", { document: "b,line=9.md" });
    const files = { "b,line=9.md": "We flew to Japan.", [FILE]: linesOf(stale) };
    const { lines, stderr } = await check(files, [], ["b,line=9.md", "##[warning]"]);
    expect(lines).toEqual([
      '::error file=b%2Cline=9.md,line=1,title=Link awaits review::b,line=9.md:1: The link on "Japan" to "Japan" awaits review.',
      expect.stringMatching(/^::error file=\S+jsonl,line=1,title=Stale decision::.*"100%250A ::warning::x"/),
    ]);
    expect(stderr).toContain("Cannot read ## [warning]");
  });
});

describe("check --live", () => {
  const SOUND = { en: { Japan: { links: { ja: "日本" } }, France: { links: { ja: "フランス" } } } };
  async function checkLive(changes, ...decisions) {
    const wiki = await startWiki({ en: { ...SOUND.en, ...changes.en }, ja: { 日本: {}, フランス: {}, ...changes.ja } });
    return check({ [FILE]: linesOf(...decisions) }, wiki.flags);
  }

  it.each([
    [{ ja: { 日本: null } }, '"日本" in ja has been deleted.'],
    [{ ja: { 日本: { disambiguation: true } } }, '"日本" in ja is now a disambiguation page.'],
    [{ ja: { 日本: { redirect: "日本国" }, 日本国: {} } }, '"日本" in ja has moved to "日本国".'],
    [{ ja: { 日本: { redirect: "フランス#日本" } } }, '"日本" in ja has moved to a section of "フランス".'],
    [{ en: { Japan: { redirect: "Nippon" }, Nippon: {} } }, '"Japan" in en has moved to "Nippon".'],
  ])("lists %j at its link, and passes once the decision says what it advises", async (changes, message) => {
    const { code, lines } = await checkLive(changes, JAPAN, FRANCE);
    expect([code, lines]).toEqual([1, [expect.stringContaining(`a.md:3: The link on "Japan": ${message}`)]]);
    const advice = /"articles":(.*)/.exec(lines[0])?.[1];
    const mended = advice ? { ...JAPAN, articles: JSON.parse(advice) } : { ...JAPAN, verdict: "rejected" };
    expect(await checkLive(changes, mended, FRANCE)).toMatchObject({ code: 0, lines: [] });
  });

  it("sees a change at once, whatever the cache holds, and takes its options from a config file", async () => {
    const wiki = await startWiki(SOUND);
    const files = { [FILE]: linesOf(JAPAN, FRANCE), "c.json": JSON.stringify(wiki.options) };
    expect(await check(files, ["--config", "c.json"])).toMatchObject({ code: 0 });
    wiki.pages.ja.delete("フランス");
    expect(await check(files, ["--config", "c.json"])).toMatchObject({ code: 1 });
    expect(await check(files, ["--config", "c.json", "--no-live"])).toMatchObject({ code: 0 });
    expect(wiki.requests).toHaveLength(4);
  });

  it("checks the links of the glossary and those approved everywhere, until they have their own decisions", async () => {
    const moved = { 日本: { redirect: "日本国" }, 日本国: {}, フランス: { redirect: "仏国" }, 仏国: {} };
    const flags = [...(await startWiki({ ...SOUND, ja: moved })).flags, "--glossary", "g.txt"];
    const always = { document: "*", phrase: "Japan", verdict: "approved", title: "Japan" };
    const checkWith = (...own) => check({ [FILE]: linesOf(always, ...own), "g.txt": "France = France" }, flags);
    const advice = (await checkWith()).lines.map((line) => JSON.parse(/"articles":(.*)/.exec(line)[1]));
    expect(advice).toEqual([
      { en: "Japan", ja: "日本国" },
      { en: "France", ja: "仏国" },
    ]);
    const own = [JAPAN, FRANCE].map((decision, place) => ({ ...decision, articles: advice[place] }));
    expect(await checkWith(...own)).toMatchObject({ code: 0, lines: [] });
  });

  it("checks a link that only Wikipedia confirmed", async () => {
    const ship = decided("ship", "Then we went on to France by ", ".", {
      verdict: "added",
      title: "Packet boat",
      articles: { en: "Packet boat", ja: "郵便船" },
    });
    const { lines } = await checkLive({ en: { "Packet boat": {} } }, JAPAN, FRANCE, ship);
    expect(lines).toEqual([expect.stringContaining('a.md:5: The link on "ship": "郵便船" in ja has been deleted.')]);
  });
});
