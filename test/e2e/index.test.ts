import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { startMirror } from "../../local-cloud/mirror.ts";
import { folderWith } from "../cli/folder.ts";
import { CLI, finish, jsonLines, NODE, run } from "./cli.ts";

const page = (id, title, text) =>
  `<page><title>${title}</title><ns>0</ns><id>${id}</id><revision><text>${text}</text></revision></page>`;

const DUMP = `<mediawiki xml:lang="en"><siteinfo><dbname>enwiki</dbname><base>https://en.wikipedia.org/wiki/Main_Page</base></siteinfo>
${page(1, "Oolong", "Oolong is grown in [[Taiwan]]. [[ja:烏龍茶]]")}
${page(2, "Taiwan", "Taiwan grows [[oolong]].")}
</mediawiki>`;

describe("index build", () => {
  it("reads dumps and a title table, leaves out excluded articles, and closes with a summary", async () => {
    const cwd = folderWith({
      "enwiki.xml": DUMP,
      "titles.tsv": "en\tko\nTaiwan\t타이완\n",
      "skip.txt": "\ufeffTaiwan\r\n",
    });
    const built = await run("index build --out x --titles titles.tsv --exclude skip.txt --threads 1 enwiki.xml", {
      cwd,
    });
    expect(built).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Built x in .*\nVersion \w+.* 1 article,/) });
    expect(built.stderr).not.toContain("\x1b");

    const linked = await run("link --index x --from en --to ja,ko --style editor --min-score 0 --format json", {
      cwd,
      input: "Taiwan has oolong.",
    });
    expect(
      JSON.parse(linked.stdout)
        .links.map((link) => link.targets[0].title)
        .sort(),
    ).toEqual(["烏龍茶", "타이완"]);
  });

  it("adds up several lists of excluded articles", async () => {
    const cwd = folderWith({ "enwiki.xml": DUMP, "a.txt": "Taiwan", "b.txt": "oolong" });
    const { stdout } = await run("index build --out x --exclude a.txt --exclude b.txt --threads 1 enwiki.xml", { cwd });
    expect(stdout).toContain(" 0 articles,");
  });

  it("refuses a dump that is cut short, by name", async () => {
    const cwd = folderWith({ "enwiki.xml": DUMP.slice(0, -40) });
    const { stderr, code } = await run("index build --out x enwiki.xml", { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/crosslinker: .*enwiki.xml.*cut short[^\n]*\n$/)]);
  });

  it.skipIf(process.platform === "win32")(
    "says in one line that it cannot write, and goes on once it can",
    async () => {
      const cwd = folderWith({ "enwiki.xml": DUMP });
      const command = [NODE, CLI, ..."index build --out x --threads 1 enwiki.xml".split(" ")];
      // No file may be larger than one block.
      const { stderr, code } = await finish(spawn("sh", ["-c", 'ulimit -f 1 && exec "$@"', "sh", ...command], { cwd }));
      expect([code, stderr]).toEqual([1, expect.stringMatching(/crosslinker: Cannot write the index in x: [^\n]*\n$/)]);
      expect(await run("index build --out x --threads 1 enwiki.xml", { cwd })).toMatchObject({
        code: 0,
        stderr: expect.stringContaining("Going on from where a build stopped"),
      });
      expect(readdirSync(join(cwd, "x"))).toHaveLength(2);
    },
  );

  it("says what a build of local files needs, and writes nothing", async () => {
    const cwd = folderWith({ "enwiki.xml": DUMP });
    const { code, stdout } = await run("index build --dry-run --out x --threads 1 enwiki.xml", { cwd });
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/disk .*MB in x .*\n.*memory .*MB on 1 thread.*\n.*time .*seconds/),
    ]);
    expect(readdirSync(cwd)).toEqual(["enwiki.xml"]);
  });

  it("downloads nothing for a build that cannot fit", async () => {
    // A thousand threads of a build this large would need hundreds of gigabytes.
    const files = { "pages-articles.xml.bz2": Buffer.alloc(20e6) };
    const mirror = await startMirror([{ wiki: "enwiki", date: "20260101", files }]);
    onTestFinished(mirror.close);
    const cwd = folderWith();
    const { code, stderr } = await run(`index build --wiki en --mirror ${mirror.url} --out x --threads 1024`, { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/On 1024 threads the build needs about .* of memory/)]);
    expect(mirror.requests.filter(({ path }) => path.endsWith(".bz2"))).toEqual([]);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("shows the size of a download first, and downloads each file once", async () => {
    const mirror = await startMirror([{ wiki: "enwiki", date: "20260101", files: { "pages-articles.xml.bz2": DUMP } }]);
    onTestFinished(mirror.close);
    const cwd = folderWith();
    const command = `index build --wiki en --mirror ${mirror.url} --contact me@example.org --out x --threads 1`;
    const size = `1 file, ${Buffer.byteLength(DUMP)} bytes in all`;

    expect(await run(`${command} --dry-run`, { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(size),
    });
    expect(readdirSync(cwd)).toEqual([]);
    for (const _ of [1, 2]) {
      expect(await run(command, { cwd })).toMatchObject({
        code: 0,
        stderr: expect.stringMatching(`${size}.*\nThe build needs[^]*\nDownloading`),
      });
    }
    expect(readdirSync(join(cwd, "x.downloads"))).toEqual(["enwiki-20260101-pages-articles.xml.bz2"]);
    const downloads = mirror.requests.filter(({ path }) => path.endsWith(".bz2"));
    expect(downloads).toMatchObject([{ userAgent: expect.stringContaining("(me@example.org)") }]);
  });
});

describe("index info", () => {
  it("prints the coverage that its JSON holds", async () => {
    const [table, json] = await Promise.all([run("index info"), run("index info --json")]);
    const { coverage, languages } = JSON.parse(json.stdout);
    const { direct } = coverage.find(({ from, to }) => from === "en" && to === "ja");
    expect(direct).toBeGreaterThan(400);
    expect(table.stdout).toMatch(/coverage +direct +total/);
    expect(table.stdout).toContain(`en to ja  ${direct} (${((100 * direct) / languages.en.titles).toFixed(1)}%)`);
  });
});

describe("index lookup", () => {
  it("shows each meaning of a phrase, with its titles", async () => {
    const { stdout } = await run("index lookup Mercury");
    expect(stdout).toMatch(/Mercury \(planet\).*\n +description +Mercury is .*planet.*\n.*\n +titles .*ja:水星/);
    expect(stdout).toMatch(/Mercury \(element\).*\n.*\n.*\n +titles .*ja:水銀/);
  });

  it("says when it knows nothing", async () => {
    expect((await run("index lookup --from ja no such thing")).stdout).toBe(
      'The index has no anchor "no such thing" in ja.\n',
    );
    expect(jsonLines((await run("index lookup --json --from en zzz")).stdout)).toMatchObject([{ candidates: [] }]);
  });
});
