import { globSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, it } from "vitest";
import { withEnums } from "../bin/inline-tables.ts";
import { packagePath } from "../lib/package.ts";

it("gives each of the linker's tables the entries that it has in the source", async () => {
  const names = [];
  for (const path of globSync(packagePath("lib/{index,link,text}/**/*.ts"))) {
    for (const [code, name] of withEnums(readFileSync(path, "utf8")).matchAll(/(?<=^export )enum (\w+) [^}]*\}.*/gm)) {
      const built = new Function(`${transformSync(code, { loader: "ts" }).code}; return ${name};`)();
      expect(Object.entries(built), name).toEqual(Object.entries((await import(path))[name]));
      names.push(name);
    }
  }
  expect(names).toEqual(expect.arrayContaining(["KIND", "ORIGIN", "SHAPE"]));
});

it("leaves a table of anything but whole numbers as it is", () => {
  const source = 'export const FLOORS = { low: 0.1, name: "a" } as const;';
  expect(withEnums(source)).toBe(source);
});
