import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { folderWith } from "../cli/folder.ts";
import { anchorsOf, jsonLines, run, SENTENCE, serve, start } from "./cli.ts";

describe("a first run", () => {
  it("links a sentence from stdin into three languages, and says that the index is a sample", async () => {
    const { stdout, stderr, code } = await run("link --to zh,ja,ko", { input: SENTENCE });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^stdin \(en\): \d links\n/);
    expect(stdout).toMatch(/France +France +法[国國] +フランス +프랑스 +https:\/\/zh\.wikipedia\.org\/wiki\/法/);
    expect(stderr).toMatch(/sample index.*crosslinker index build/);
  });

  it("gives what the library gives, with the file's name as the id", async () => {
    const cwd = folderWith({ "a.b.txt": SENTENCE });
    const { stdout } = await run("link --to ja --explain --format json a.b.txt", { cwd });
    const linker = await openLinker();
    expect(jsonLines(stdout)).toEqual([await linker.link({ id: "a.b", text: SENTENCE }, { to: "ja", explain: true })]);
  });

  it.each(["reader", "editor"])("gives the same %s links where code may not be made from strings", async (style) => {
    const args = `link --to ja --style ${style} --explain --format json sample/documents/mercury.md`;
    const [usual, strict] = await Promise.all([
      run(args),
      run(args, { env: { NODE_OPTIONS: "--disallow-code-generation-from-strings" } }),
    ]);
    expect(anchorsOf(JSON.parse(usual.stdout))).toContain("Venus");
    expect(strict).toEqual(usual);
  });

  it("writes a document to stdout with nothing added but links", async () => {
    const input = `\ufeff# Tea\r\n\r\n${SENTENCE}`;
    const { stdout } = await run("link --to ja --input-format markdown --format markdown", { input });
    expect(stdout).toMatch(/\[France\]\(https:\/\/ja\.wikipedia\.org/);
    expect(stdout.replace(/\[(.*?)\]\(.*?\)/g, "$1")).toBe(input);
  });

  it("writes one NTCIR run for all the documents", async () => {
    const cwd = folderWith({ "1.txt": SENTENCE, "2.txt": `茶 ${SENTENCE}` });
    const { stdout } = await run("link --from en --to ko --format ntcir 1.txt 2.txt", { cwd });
    expect(stdout.match(/<crosslink-submission|<topic file="\d"|offset="\d+" length="6" name="France"/g)).toEqual([
      "<crosslink-submission",
      '<topic file="1"',
      'offset="10" length="6" name="France"',
      '<topic file="2"',
      'offset="14" length="6" name="France"',
    ]);
  });
});

describe("options", () => {
  it("say when the output cannot show --explain", async () => {
    const notice = async (format) =>
      (await run(`link --to ja --explain --format ${format}`, { input: SENTENCE })).stderr;
    expect(await notice("html")).toContain("no place for --explain");
    expect(await notice("json")).not.toContain("--explain");
  });

  it("come from a config file and lists, and flags win", async () => {
    const cwd = folderWith({
      "config.json": '\ufeff{"to": "zh", "format": "json", "explain": true, "neverLink": ["rice"]}',
      "never.txt": "# too common\r\nJapan\r\n",
      "glossary.csv": "phrase;title\r\ngrow;China\r\n",
    });
    const flags =
      "--config config.json --style editor --min-score 0 --to ko --no-explain --never-link never.txt --glossary glossary.csv";
    const [result] = jsonLines((await run(`link ${flags}`, { cwd, input: SENTENCE })).stdout);
    expect(anchorsOf(result)).toEqual(["France", "coffee", "grow", "tea"]);
    expect(result.links.find((link) => link.text === "grow").targets[0].language).toBe("ko");
    expect(result.dropped).toBeUndefined();
  });
});

it("reads UTF-16 by its mark, and other encodings by name, in documents, JSONL and lists", async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const japanAndFrance = Buffer.from("93fa967b82c683748389839383588142", "hex");
  // The first character holds the byte of a line feed, and the file is longer than one chunk.
  const record = JSON.stringify({ text: "上の日本とフランス。", padding: "x".repeat(20_000) });
  const cwd = folderWith({
    "a.txt": japanAndFrance,
    "b.jsonl": Buffer.concat([Buffer.from('{"text": "'), japanAndFrance, Buffer.from('"}')]),
    "c.jsonl": utf16(`${record}\r\n`.repeat(3)),
    "never.txt": japanAndFrance.subarray(0, 4),
    "config.json": utf16(
      '{"from": "ja", "to": "en", "format": "json", "minScore": 0, "encoding": "sjis", "listEncoding": "cp932"}',
    ),
  });
  const { stdout } = await run("link --config config.json --never-link never.txt a.txt b.jsonl c.jsonl", { cwd });
  expect(jsonLines(stdout).map(anchorsOf)).toEqual(Array(5).fill(["フランス"]));
});

describe("a decisions file", () => {
  it("gets a notice when it is there and is not applied", async () => {
    const cwd = folderWith({ "site/a.md": SENTENCE, "crosslinker-decisions.jsonl": "" });
    expect((await run("link --to ja site", { cwd })).stderr).toContain("crosslinker-decisions.jsonl is not applied");
    expect((await run("link --to ja --approved-only site", { cwd })).stderr).not.toContain("not applied");
  });

  const on = (document, phrase, verdict) => `${JSON.stringify({ document, phrase, verdict, title: phrase })}\n`;
  const site = {
    "site/posts/a.md": "We flew from Japan to France and Brazil.",
    "site/posts/b.md": "We flew to France.",
    "site/config.json": '{"decisions": "links.jsonl", "to": "ja", "format": "json"}',
    "site/links.jsonl": [
      on("posts/a.md", "France", "rejected"),
      on("posts/a.md", "Japan", "approved"),
      on("posts/b.md", "China", "approved"),
      on("posts/old.md", "Japan", "approved"),
    ].join(""),
  };

  it("is obeyed alike for a file, its folder, the library and the API", async () => {
    const cwd = folderWith(site);
    const { url, stop } = await serve();
    onTestFinished(stop);
    const [folder, alone, remote] = await Promise.all([
      run("link --config site/config.json site/posts", { cwd }),
      run("link --to ja --format json --decisions ../links.jsonl a.md", { cwd: join(cwd, "site/posts") }),
      run(`link --api ${url} --config site/config.json site/posts`, { cwd }),
    ]);
    const [a, b] = jsonLines(folder.stdout);
    expect([anchorsOf(a), anchorsOf(b)]).toEqual([["Brazil", "Japan"], ["France"]]);
    expect([jsonLines(alone.stdout), jsonLines(remote.stdout)]).toEqual([[a], [a, b]]);
    const document = { id: "posts/a.md", text: site["site/posts/a.md"], format: "markdown" };
    expect(await (await openLinker()).link(document, { to: "ja", decisions: join(cwd, "site/links.jsonl") })).toEqual(
      a,
    );
  });

  it("publishes only what was approved, and says what is stale and what awaits review", async () => {
    const { stdout, stderr, code } = await run("link --config config.json --approved-only posts", {
      cwd: join(folderWith(site), "site"),
    });
    expect([code, jsonLines(stdout).map(anchorsOf)]).toEqual([0, [["Japan"], []]]);
    expect(stderr).toMatch(/decisions for posts\/old.md, which is gone/);
    expect(stderr).toMatch(/posts\/b.md: the approved link from "China" .* no longer in the text/);
    expect(stderr).toContain("2 links await review");
  });
});

it("prints a result of many links as the library gives it, and explains only the best", async () => {
  const input = "Japan. ".repeat(10_500);
  const { stdout, stderr } = await run("link --from en --to ja --mentions all --explain --format json", { input });
  const options = { from: "en", to: "ja", mentions: "all", explain: true };
  const result = await (await openLinker()).link({ id: "stdin", text: input }, options);
  expect(stdout === `${JSON.stringify(result)}\n`).toBe(true);
  expect([result.links.length, result.links.filter((link) => link.explanation).length]).toEqual([10_500, 10_000]);
  expect(stderr).toContain("only the best 10,000 links");
});

describe("JSONL", () => {
  it("is answered line by line, while the pipe is still open", async () => {
    const child = start(["link", "--to", "ja", "--input-format", "jsonl", "--format", "json"]);
    for (const id of ["first", "second"]) {
      child.stdin.write(`${JSON.stringify({ id, text: SENTENCE })}\n`);
      expect(JSON.parse(await once(child.stdout, "data")).id).toBe(id);
    }
    child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
  });

  it("gives the same bytes, in the same order, on several threads as on one", async () => {
    // The padding makes the batch large enough for workers, and costs no time to link.
    const line = (id) =>
      JSON.stringify({ id, text: `${SENTENCE} `.repeat(1 + (id % 7) ** 2), padding: "x".repeat(50_000) });
    const lines = Array.from({ length: 150 }, (_, id) => (id === 99 ? "{" : line(id)));
    const cwd = folderWith({ "many.jsonl": lines.join("\n") });
    const [one, three] = await Promise.all(
      [1, 3].map((n) => run(`link --to ja --format json --threads ${n} many.jsonl`, { cwd })),
    );
    expect(three).toEqual(one);
    expect(jsonLines(one.stdout).map(({ id }) => Number(id))).toEqual([...lines.keys()].filter((id) => id !== 99));
    expect(one.stderr).toContain("many.jsonl, line 100");
  });
});

describe("--api", () => {
  it("gives the same output and exit codes as a local index", async () => {
    const { url, stop } = await serve();
    onTestFinished(stop);
    const cwd = folderWith({
      "a.html": `<p>${SENTENCE}</p>`,
      "b.jsonl": `{"id":1,"text":"${SENTENCE}","title":"Tea","language":"en-GB"}`,
    });
    const flags = "--to ja --format html a.html b.jsonl";
    const [local, remote] = await Promise.all([
      run(`link ${flags}`, { cwd }),
      run(`link --api ${url} ${flags}`, { cwd }),
    ]);
    expect(local.stdout).toContain(">France</a>");
    expect(remote).toEqual({ ...local, stderr: "" });
    expect(await run(`link --api ${url} --to xx a.html`, { cwd })).toMatchObject({ code: 2, stdout: "" });
  });
});
