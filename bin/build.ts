import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { buildIndex } from "../lib/indexing/local.ts";
import { packagePath, SAMPLE_INDEX, WORKER_SOURCES } from "../lib/package.ts";
import { bundleHandlers } from "../lib/stack/bundle-handlers.ts";
import manifest from "../package.json" with { type: "json" };
import { bundleLibrary } from "./bundle-library.ts";
import { bundleProgram } from "./bundle-program.ts";
import { INLINE_TABLES } from "./inline-tables.ts";
import { licencesOf } from "./licences.ts";

// `npm run build`: makes dist/, which is all that the package ships.

const INPUTS = ["{bin,functions,lib,sample/wiki}/**/*.*", "package*.json", "tsconfig*.json"];
const STAMP = "dist/.built-from";

/** Installing, testing and `npx crosslinker` each ask for a build, so one that is current is kept. */
function fingerprint(): string {
  const hash = createHash("sha256");
  for (const path of globSync(INPUTS).sort()) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

const FOR_NODE: BuildOptions = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  // These two put constants in place of their names.
  plugins: [INLINE_TABLES],
  minifySyntax: true,
  // Bundled CommonJS packages require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "module"; const require = requireFrom(import.meta.url);',
  },
};

/** One file loads much faster than many, so only what cannot be bundled is left to `dependencies`. */
const FOR_PACKAGE: BuildOptions = {
  ...FOR_NODE,
  target: "node20",
  // zod is a dependency only for the types that the declarations take from it.
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter((name) => name !== "zod"),
};

function bundleForNode(): Promise<Metafile> {
  const entries = { rehype: "lib/rehype/plugin.ts", cdk: "lib/stack/index.ts" };
  const workers = Object.entries(WORKER_SOURCES).map(([name, source]) => [`${name}-worker`, source]);
  return bundleLibrary(FOR_PACKAGE, { ...entries, ...Object.fromEntries(workers) }, "dist");
}

async function bundleWebPage(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ["index.html", "page.ts", "page.css", "icon.svg"].map((name) => `lib/web/page/${name}`),
    outdir: "dist/web",
    bundle: true,
    format: "esm",
    loader: { ".html": "copy", ".svg": "copy" },
    metafile: true,
  });
  return metafile;
}

/** One classic script, which also serves as a module. */
async function bundlePageScript(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ["lib/page/page.ts"],
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    metafile: true,
  });
  return metafile;
}

process.chdir(packagePath());
const stamp = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp) {
  rmSync("dist", { recursive: true, force: true });
  const bundles = [
    await bundleForNode(),
    ...(await bundleProgram(FOR_PACKAGE, "dist")),
    await bundleWebPage(),
    await bundlePageScript(),
    ...(await bundleHandlers(FOR_NODE)),
  ];
  // Docusaurus rewrites the modules that its configuration imports as CommonJS, which breaks the bundle.
  // It leaves this one to Node.
  writeFileSync("dist/rehype.cjs", 'module.exports = require("./rehype.js").default;\n');
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(bundles.flatMap(({ inputs }) => Object.keys(inputs))));
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  await buildIndex({ out: SAMPLE_INDEX, files: globSync("sample/wiki/*").sort() });
  writeFileSync(STAMP, stamp);
}
