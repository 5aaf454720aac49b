import { readFileSync, writeFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

// The library, the plugin and the workers share chunks. esbuild would spread the linker over a dozen of them, by who uses
// which file, and V8 looks up a name that a module imports or exports each time that it is used. So all that the library
// loads at its start is kept in one chunk, inside a function, and linking takes a tenth less time.

const LIBRARY = "lib/crosslinker.ts";

/** The files that the library imports at once, directly or not. */
async function filesOfCore(shared: BuildOptions): Promise<Set<string>> {
  const { metafile } = await build({ ...shared, entryPoints: [LIBRARY], outdir: "dist", write: false, metafile: true });
  const core = new Set([LIBRARY]);
  for (const file of core) {
    for (const { path, kind, external } of metafile.inputs[file].imports) {
      if (kind === "import-statement" && !external) core.add(path);
    }
  }
  return core;
}

/** Files share a chunk when the same entry points reach them, so each of our other files is made to reach the whole core. */
function importingCore(core: Set<string>): Plugin {
  return {
    name: "importing-core",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (core.has(relative(".", path).replaceAll(sep, "/"))) return null;
        return { loader: "ts", contents: `import ${JSON.stringify(resolve(LIBRARY))};${readFileSync(path, "utf8")}` };
      });
    },
  };
}

const IMPORT = /^import (?:[^;"]* from )?"[^"]+";/gm;

/** Moves the body of a chunk into a function. esbuild starts each import on a new line, and ends with the exports. */
function enclosed(chunk: string): string {
  const end = chunk.lastIndexOf("\nexport {\n");
  const [body, exports] = [chunk.slice(0, end), chunk.slice(end)];
  const names = exports.slice(0, exports.indexOf("}")).match(/(?<=^ {2})[\w$]+/gm);
  return [
    ...(body.match(IMPORT) ?? []),
    `const [${names}] = (() => {${body.replace(IMPORT, "")}`,
    `return [${names}]; })();${exports}`,
  ].join("\n");
}

/** Writes a module for each of `entries` into `folder`, with their chunks. */
export async function bundleLibrary(
  shared: BuildOptions,
  entries: Record<string, string>,
  folder: string,
): Promise<Metafile> {
  const { metafile } = await build({
    ...shared,
    entryPoints: { library: LIBRARY, ...entries },
    outdir: folder,
    plugins: [importingCore(await filesOfCore(shared)), ...(shared.plugins ?? [])],
    metafile: true,
  });
  for (const [path, { inputs }] of Object.entries(metafile.outputs)) {
    if (LIBRARY in inputs) writeFileSync(path, enclosed(readFileSync(path, "utf8")));
  }
  return metafile;
}
