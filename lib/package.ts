import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../package.json" with { type: "json" };

export const PACKAGE_VERSION: string = manifest.version;

/** Each worker thread's source file. The build writes it to `dist/<name>-worker.js`. */
export const WORKER_SOURCES = { build: "lib/indexing/worker.ts", link: "lib/cli/link-worker.ts" } as const;

/** A path inside the package. This module is one folder below the root, both in `lib/` and built into `dist/`. */
export function packagePath(...parts: string[]): string {
  return join(fileURLToPath(new URL("..", import.meta.url)), ...parts);
}

/** Source starts source workers, so that tests and scripts never run a stale build. */
export function workerPath(name: keyof typeof WORKER_SOURCES): string {
  return packagePath(import.meta.url.endsWith(".ts") ? WORKER_SOURCES[name] : `dist/${name}-worker.js`);
}

/** The files of the code that is running, in order. Two builds of one release may differ in them. */
export function codeFiles(): string[] {
  const isSource = import.meta.url.endsWith(".ts");
  const folder = packagePath(isSource ? "lib" : "dist");
  const names = readdirSync(folder, { recursive: isSource, encoding: "utf8" });
  return names.flatMap((name) => (/\.(?:[cm]?js|ts|json)$/.test(name) ? [join(folder, name)] : [])).sort();
}

/** The index of the sample wiki, which `npm run build` makes. */
export const SAMPLE_INDEX: string = packagePath("dist", "sample-index");
