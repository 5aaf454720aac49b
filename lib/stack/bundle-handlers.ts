import { createHash } from "node:crypto";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, parse } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { packagePath } from "../package.ts";
import { BUNDLES, TAGGER_PACKAGES } from "./bundles.ts";

function hashOfSource(): string {
  const hash = createHash("sha256");
  for (const path of globSync("{lib,functions}/**/*.ts", { cwd: packagePath() }).sort()) {
    hash.update(readFileSync(packagePath(path)));
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * An `import` of one of Node's own modules loads every part that Node would load lazily, such as the whole of `fetch`
 * for `node:http`. Asking for the module by a call does not, and a function starts a tenth sooner.
 */
export const LAZY_BUILTINS: Plugin = {
  name: "lazy-builtins",
  setup(bundler) {
    const namespace = "builtin";
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      isBuiltin(path) ? { path, namespace, sideEffects: false } : null,
    );
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/** Bundles each handler on its own, ahead of time, so that an app that uses the construct needs no bundler. */
export function bundleHandlers(shared: BuildOptions): Promise<Metafile[]> {
  const define = { ...shared.define, "process.env.CROSSLINKER_RELEASE": JSON.stringify(hashOfSource()) };
  return Promise.all(
    readdirSync(packagePath("functions")).map(async (file) => {
      const { metafile } = await build({
        ...shared,
        entryPoints: { index: packagePath("functions", file) },
        outdir: join(BUNDLES, parse(file).name),
        outExtension: { ".js": ".mjs" },
        define,
        target: "node24",
        external: [...TAGGER_PACKAGES],
        plugins: [...(shared.plugins ?? []), LAZY_BUILTINS],
        // Names are kept, so that a stack trace in the log can be read.
        minifySyntax: true,
        minifyWhitespace: true,
        lineLimit: 500,
        metafile: true,
      });
      return metafile;
    }),
  );
}
