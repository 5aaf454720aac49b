import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { codeFiles } from "../../package.ts";
import type { BuildConfig } from "../step.ts";

/**
 * A hash of all that decides what a build writes: its files, its options, and the code and the Node that run it. A file
 * counts as changed once anything has touched it, even if its size and its date are put back.
 */
export async function fingerprintOf({
  sources,
  to = [],
  exclude = [],
  partial = false,
  sketchSize,
}: BuildConfig): Promise<string> {
  const hash = createHash("sha256").update(process.version);
  hash.update(JSON.stringify([to.toSorted(), exclude.toSorted(), partial, sketchSize]));
  for (const path of sources.map(({ key }) => key).sort()) {
    const { size, mtimeNs, ctimeNs } = await stat(path, { bigint: true });
    hash.update(JSON.stringify([path, `${size} ${mtimeNs} ${ctimeNs}`]));
  }
  for (const code of await Promise.all(codeFiles().map((path) => readFile(path)))) hash.update(code);
  return hash.digest("hex");
}
