import { InvalidArgumentError, Option } from "commander";
import { SAMPLE_INDEX } from "../package.ts";
import { warn } from "./terminal.ts";

export function indexFlag(): Option {
  return new Option("--index <location>", "An index folder, a pack or a pack's URL; the sample index when absent").env(
    "CROSSLINKER_INDEX",
  );
}

/** The folder that `--index` names, or else the sample's, with a notice unless Wikipedia makes up for its size. */
export function indexFolder(given: string | undefined, { isLive = false } = {}): string {
  if (given !== undefined || isLive) return given ?? SAMPLE_INDEX;
  warn(
    "Using the sample index, which knows a few hundred concepts. For real links, use link or decide with --model and --live, or build an index with " +
      "`crosslinker index build --wiki simple --to zh,ja,ko --contact you@example.org --out wiki.index` and pass `--index wiki.index`.",
  );
  return SAMPLE_INDEX;
}

export function extensionsFlag(): Option {
  return new Option("--extensions <list>", "In a folder, read only these files, such as md,html").argParser(
    (list, earlier: string[] = []) => {
      const names = list.toLowerCase().match(/[^\s,;*.]+/g);
      if (!names) throw new InvalidArgumentError("Give extensions with commas between, such as md,html.");
      return [...earlier, ...names.map((name) => `.${name}`)];
    },
  );
}

export function threadsFlag(): Option {
  return new Option("--threads <n>", "The most cores to use").argParser(wholeNumber(1, 1024));
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Collects a flag that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
