import { spawn, spawnSync } from "node:child_process";
import { chmodSync, existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { program } from "../../lib/cli/main.ts";
import { linkOptionsSchema } from "../../lib/link/options.ts";
import { packagePath } from "../../lib/package.ts";
import { folderWith } from "../cli/folder.ts";
import { CLI, finish, NODE, run, serve } from "./cli.ts";

// A page's examples run from top to bottom, in an empty folder that holds sample/:
//
//   ```sh         must succeed. `npm` does nothing here, and 127.0.0.1:8080 is a running `crosslinker serve`.
//   ```console    the same for its `$ ` lines. Each other line must be in the output, whatever its decimals and spacing.
//   ```ts, ```js  must run as a module that can import "crosslinker".
//   ```python     must print the lines of the block after it, where Python is installed.
//
// A block under `<!-- needs: something -->` is not run. A block that would reach beyond this machine, or never end, must
// be marked so. In every block, marked or not, the flags of `crosslinker` and the npm scripts must exist.

const PAGES = globSync(["README.md", "docs/*.md"], { cwd: packagePath() }).sort();
const BLOCK = /(<!-- needs: .*-->\s*)?^```(\w*)\n([\s\S]*?)^```/gm;
const DOCUMENTED_SERVER = "http://127.0.0.1:8080";
const NOT_LOCAL =
  /--wiki|--api|index (publish|rollback)|crosslinker (serve|review)|\b(aws|cdk|git|wget) |curl (?!.*127\.0\.0\.1:8080)/;

const server = await serve();
afterAll(server.stop);
const root = await program([]);
const { scripts } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

function blocksOf(text) {
  return [...text.matchAll(BLOCK)].map(([, mark, language, body]) => {
    const lines = body.replaceAll("\\\n", " ").split("\n").filter(Boolean);
    const isCommand = (line) => language === "sh" || (language === "console" && line.startsWith("$ "));
    const commands = lines.filter(isCommand).map((line) => line.replace(/^\$ /, ""));
    const shown = language === "console" ? lines.filter((line) => !isCommand(line) && line.trim() !== "…") : [];
    return { isMarked: mark !== undefined, language, body, commands, shown };
  });
}

/** The subcommands, flags and npm scripts of a command line that do not exist. */
function unknownWords(line) {
  const unknown = [...line.matchAll(/npm run (?:-\S+ )*([\w:-]+)/g)]
    .map((match) => match[1])
    .filter((name) => !scripts[name]);
  for (const [, rest] of line.matchAll(/(?:^|npx |[|&;] *)crosslinker ([^|&;#]*)/g)) {
    const words = rest.trim().split(/\s+/);
    let command = root;
    while (command?.commands.length && !words[0].startsWith("-")) {
      const name = words.shift();
      command = command.commands.find((child) => child.name() === name);
      if (!command) return [...unknown, name];
    }
    const flags = ["--help", ...command.options.map((option) => option.long)];
    unknown.push(...words.filter((word) => word.startsWith("--") && !flags.includes(word.split("=")[0])));
  }
  return unknown;
}

function scratchFolder() {
  const folder = folderWith({
    ".bin/crosslinker": `#!/bin/sh\nexec "${NODE}" "${CLI}" "$@"`,
    ".bin/npx": '#!/bin/sh\n[ "$1" = crosslinker ] && exec "$@"',
    ".bin/npm": "#!/bin/sh",
  });
  for (const name of ["crosslinker", "npx", "npm"]) chmodSync(join(folder, ".bin", name), 0o755);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packagePath(), join(folder, "node_modules", "crosslinker"));
  symlinkSync(packagePath("sample"), join(folder, "sample"));
  return folder;
}

function runBlock({ language, body, commands }, cwd) {
  const env = { ...process.env, PATH: `${cwd}/.bin${delimiter}${process.env.PATH}` };
  const script = commands.join("\n").replaceAll(DOCUMENTED_SERVER, server.url);
  if (script) return finish(spawn("bash", ["-e", "-o", "pipefail", "-c", script], { cwd, env }));
  writeFileSync(join(cwd, `example.m${language}`), body);
  return finish(spawn(language === "js" ? NODE : process.execPath, [`example.m${language}`], { cwd, env }));
}

const loosely = (text) =>
  text
    .replace(/-?\d+\.\d+/g, "0.0")
    .replace(/[ \t]+/g, " ")
    .trim();

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(packagePath(page), "utf8");
  const blocks = blocksOf(text);

  it("names only flags and scripts that exist", () => {
    expect(blocks.flatMap(({ commands }) => commands.flatMap(unknownWords))).toEqual([]);
  });

  it("links only to files that exist", () => {
    const prose = text.replace(BLOCK, "").replace(/`.*?`/g, "");
    const targets = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map((match) => match[1]);
    expect(targets.filter((target) => !existsSync(packagePath(dirname(page), target)))).toEqual([]);
  });

  for (const [place, { language, body }] of blocks.entries()) {
    if (language !== "python") continue;
    it.skipIf(spawnSync("python3", ["--version"]).status !== 0)("has a Python example that works", async () => {
      const script = body.replaceAll(DOCUMENTED_SERVER, server.url);
      const env = { ...process.env, no_proxy: "127.0.0.1", PYTHONUTF8: "1" };
      const { stdout, stderr } = await finish(spawn("python3", ["-"], { env }), script);
      expect(stdout.split("\n").sort(), stderr).toEqual(blocks[place + 1].body.split("\n").sort());
    });
  }

  const runnable = blocks.filter(({ isMarked, language }) => !isMarked && /^(sh|console|[jt]s)$/.test(language));
  if (runnable.length === 0) return;
  it("has examples that work", async () => {
    const folder = scratchFolder();
    for (const block of runnable) {
      expect(block.commands.join("\n"), "Mark this block with <!-- needs: … -->").not.toMatch(NOT_LOCAL);
      const { stdout, stderr, code } = await runBlock(block, folder);
      expect(code, `${block.body}${stderr}`).toBe(0);
      for (const line of block.shown) expect(loosely(stdout + stderr)).toContain(loosely(line));
    }
  });
});

it("would notice a flag, a command or a script that is gone", () => {
  const line = "npm run gone && npx crosslinker link --to ja --colour | crosslinker index drop";
  expect(unknownWords(line)).toEqual(["gone", "--colour", "drop"]);
});

it("has a row in the manual for every option", () => {
  const rows = [...readFileSync(packagePath("docs/usage.md"), "utf8").matchAll(/^\| `--([\w-]+)/gm)];
  const documented = rows.map(([, flag]) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  expect(documented).toEqual(expect.arrayContaining(Object.keys(linkOptionsSchema.shape)));
});

it("opens the README with a paragraph as the program links it", async () => {
  const [, quoted] = /^> (.*)$/m.exec(readFileSync(packagePath("README.md"), "utf8"));
  const [paragraph] = readFileSync(packagePath("sample/documents/tea.txt"), "utf8").split("\n");
  const { stdout } = await run("link --to ja --format markdown", { input: paragraph });
  expect(stdout.trim()).toBe(quoted);
});
