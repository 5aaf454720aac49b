import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*/g;
const TABLE = /^export const ([A-Z_]+) = \{([^{}]*)\} as const;$/gm;
const WHOLE_NUMBERS = /^(?:\s*[a-z]\w*: (?:\d+|1 << \d+),?)+\s*$/i;

/** The source with each exported table of whole numbers, such as `KIND`, as an enum that has the same entries. */
export function withEnums(source: string): string {
  return source.replace(TABLE, (table, name: string, body: string) => {
    const entries = body.replace(COMMENT, "");
    if (!WHOLE_NUMBERS.test(entries)) return table;
    // An enum also maps each number back to its name.
    const withoutReverse = `for (const key in ${name}) if (typeof ${name}[key] === "string") delete ${name}[key];`;
    return `export enum ${name} {${entries.replaceAll(":", " =")}} ${withoutReverse}`;
  });
}

/**
 * esbuild writes an enum's member as its number, which spares the linker's inner loops two look-ups for each. The source
 * has no enums, because Node cannot run them.
 */
export const INLINE_TABLES: Plugin = {
  name: "inline-tables",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]lib[\\/](?:index|link|text)[\\/].*\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: withEnums(readFileSync(path, "utf8")),
    }));
  },
};
