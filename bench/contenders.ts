import { join } from "node:path";
import { packagePath } from "../lib/package.ts";
import { costOf, run } from "./processes.ts";
import { buildFlags, indexFolderOf, keptIndex, type Setup, WIKIS, type Wiki } from "./setup.ts";

/** A built checkout, with an index that it made itself. */
export interface Contender {
  name: string;
  checkout: string;
  index: string;
  /** Its `link` on one thread, to which options and files are added. */
  link: string[];
}

export function programOf(checkout: string): string[] {
  return [process.execPath, join(checkout, "dist", "crosslinker.js")];
}

function contender(name: string, checkout: string, index: string): Contender {
  return { name, checkout, index, link: [...programOf(checkout), "link", "--index", index, "--threads", "1"] };
}

/** This checkout, and then the one that `--against` names. */
export async function contendersOn(setup: Setup, wiki: Wiki): Promise<Contender[]> {
  const own = contender("This checkout", packagePath(), await indexFolderOf(setup, wiki));
  if (!setup.against) return [own];
  const [name, program] = [WIKIS[wiki].index, programOf(setup.against)];
  const version = run([...program, "--version"]).stdout.trim();
  const index = await keptIndex(setup, `${name}-${version}`, (out) =>
    costOf([...program, "index", "build", "--out", out, ...buildFlags(setup, name)]),
  );
  return [own, contender(version, setup.against, index)];
}
