import { rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { LAZY_BUILTINS } from "../lib/stack/bundle-handlers.ts";

// The command line is built as scripts, which `lib/cli/start.ts` loads. esbuild splits only ES modules, so it first
// splits the program into chunks. Those that linking needs are then joined into one script, `core.js`. Each of the others,
// such as the AWS SDK or a dictionary, becomes a script that is read only when it is imported.

/** The core holds these, and all that they import at once. */
const CORE = [
  "lib/cli/main.ts",
  "lib/cli/link.ts",
  "lib/cli/progress.ts",
  "lib/pack/locate.ts",
  "lib/pack/remote.ts",
  "lib/pack/soundness.ts",
  "node_modules/franc/data.js",
];

const AS_SCRIPT: BuildOptions = {
  format: "cjs",
  platform: "node",
  target: "node20",
  banner: { js: '(function (require, module, importMeta) { "use strict";' },
  footer: { js: "})" },
  define: { "import.meta": "importMeta" },
  // A script cannot call `import()`, so these become calls of `require`.
  supported: { "dynamic-import": false },
  // Names are kept, so that a stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 500,
  legalComments: "none",
};

/** From source, `bin/crosslinker.ts` calls the program itself. Built, it calls what loads the scripts. */
const THROUGH_START: Plugin = {
  name: "through-start",
  setup(bundler) {
    bundler.onResolve({ filter: /\/cli\/main\.ts$/ }, ({ resolveDir, kind }) =>
      bundler.resolve("../lib/cli/start.ts", { resolveDir, kind }),
    );
  },
};

/** Commander loads `child_process`, and so `net` and `dgram`, for a kind of subcommand that this program does not have. */
const WITHOUT_SPAWNING: Plugin = {
  name: "without-spawning",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: "unused" } : null,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

function chunksOfCore({ outputs }: Metafile): Set<string> {
  const core = new Set(Object.keys(outputs).filter((path) => CORE.includes(outputs[path].entryPoint ?? "")));
  for (const chunk of core) {
    for (const { path, kind, external } of outputs[chunk].imports) {
      if (kind === "import-statement" && !external) core.add(path);
    }
  }
  return core;
}

/** Writes `crosslinker.js` and `program/` into `folder`. The metafiles name every source file. */
export async function bundleProgram(shared: BuildOptions, folder: string): Promise<Metafile[]> {
  const chunks = join(folder, "chunks");
  const outdir = join(folder, "program");
  const split = await build({
    ...shared,
    entryPoints: ["lib/cli/main.ts"],
    outdir: chunks,
    banner: {},
    plugins: [...(shared.plugins ?? []), WITHOUT_SPAWNING],
    metafile: true,
  });
  // Under this package's `"type": "module"`, esbuild would take a chunk's whole exports for its default one.
  writeFileSync(join(chunks, "package.json"), "{}");
  const core = chunksOfCore(split.metafile);
  const others = Object.keys(split.metafile.outputs).filter((path) => !core.has(path));
  const table = [...core].map((path) => `"./${basename(path)}": () => require("./${basename(path)}")`);
  await build({
    ...AS_SCRIPT,
    stdin: { contents: `module.exports = { ${table} };`, resolveDir: chunks },
    outfile: join(outdir, "core.js"),
    bundle: true,
    packages: "external",
    plugins: [leftOut(others)],
  });
  await build({ ...AS_SCRIPT, entryPoints: others, outdir });
  rmSync(chunks, { recursive: true });

  const start = await build({
    ...shared,
    entryPoints: ["bin/crosslinker.ts"],
    outdir: folder,
    splitting: false,
    banner: {},
    // An older Node must get as far as saying that it is too old.
    target: "node14",
    plugins: [THROUGH_START, LAZY_BUILTINS],
    metafile: true,
  });
  return [split.metafile, start.metafile];
}

function leftOut(chunks: string[]): Plugin {
  const names = new Set(chunks.map((path) => `./${basename(path)}`));
  return {
    name: "left-out",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\// }, ({ path }) => (names.has(path) ? { path, external: true } : null));
    },
  };
}
