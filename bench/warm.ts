import { join } from "node:path";
import type { LinkOptionsInput } from "../lib/link/options.ts";
import type { Contender } from "./contenders.ts";
import { childPath, costOf, run } from "./processes.ts";
import { figure } from "./report.ts";
import { readLines, type Setup, writeLines } from "./setup.ts";

/** The documents that warm a process up, and those that it is then timed on. */
export type Passes = [warmUp: string, timed: string];

export function halvesOf({ work }: Setup, path: string): Passes {
  const documents = readLines(path);
  const half = documents.length >> 1;
  return [
    writeLines(join(work, "warm-up.jsonl"), documents.slice(0, half)),
    writeLines(join(work, "timed.jsonl"), documents.slice(half)),
  ];
}

export function printedSpeed(command: string[]): number {
  const speed = Number(run(command).stdout);
  if (!(speed > 0)) throw new Error(`${command.join(" ")} must print one number: characters a CPU second.`);
  return speed;
}

export function librarySpeed(
  { checkout, index }: Pick<Contender, "checkout" | "index">,
  options: LinkOptionsInput,
  passes: Passes,
): number {
  return printedSpeed([process.execPath, childPath("warm-speed"), checkout, index, JSON.stringify(options), ...passes]);
}

/** The time of the second pass is what a command that has both takes over one that has only the first. */
export function commandSpeed({ link }: Contender, to: string, [warmUp, timed]: Passes): number {
  const command = [...link, "--to", to, "--format", "json", warmUp];
  const characters = readLines<{ text: string }>(timed).reduce((sum, { text }) => sum + text.length, 0);
  return characters / (costOf([...command, timed]).cpu - costOf(command).cpu);
}

export function baselineSpeed({ data }: Setup, [, timed]: Passes): number {
  return printedSpeed([process.execPath, join(data, "..", "tools", "baseline"), timed]);
}

export function againstBaseline(speed: number, baseline: number): string {
  return `${figure(speed / 1e6)}M (1/${figure(baseline / speed)})`;
}
