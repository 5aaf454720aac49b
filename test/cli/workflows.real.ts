import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { program } from "../../lib/cli/main.ts";
import { packagePath } from "../../lib/package.ts";

const FILES = globSync(packagePath("docs/workflows/*.yml"));
const actionlint = (input) => spawnSync("actionlint", ["-"], { input, encoding: "utf8" });

it.each(FILES)("%s passes actionlint, which would notice a slip in it", (path) => {
  const text = readFileSync(path, "utf8");
  expect(actionlint(text)).toMatchObject({ status: 0, stdout: "" });
  expect(actionlint(text.replace("github.repository", "github.repo"))).toMatchObject({ status: 1 });
});

it("names only commands and flags that exist", async () => {
  const root = await program([]);
  const lines = FILES.flatMap((path) => readFileSync(path, "utf8").match(/(?<=npx --no -- crosslinker ).*/g));
  expect(lines).toHaveLength(3);
  for (const line of lines) {
    const names = line.split(" --")[0].split(" ");
    const command = names.reduce((parent, name) => parent.commands.find((child) => child.name() === name), root);
    expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(line.match(/--[\w-]+/g)));
  }
});
