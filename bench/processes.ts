import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { packagePath } from "../lib/package.ts";
import { median } from "./report.ts";

export const CLI = [process.execPath, packagePath("dist", "crosslinker.js")];

export interface Cost {
  /** In seconds. CPU time counts every thread. */
  wall: number;
  cpu: number;
  peakBytes: number;
}

export function childPath(name: string): string {
  return join(import.meta.dirname, "children", `${name}.ts`);
}

/** Runs a command to its end. With `quiet`, what it prints is thrown away unread. */
export function run([program, ...words]: string[], quiet = false): { stdout: string; stderr: string; wall: number } {
  const started = performance.now();
  const { error, status, stdout, stderr } = spawnSync(program, words, {
    encoding: "utf8",
    stdio: ["ignore", quiet ? "ignore" : "pipe", "pipe"],
  });
  if (error || status !== 0) throw new Error(`${[program, ...words].join(" ")} failed: ${error?.message ?? stderr}`);
  return { stdout, stderr, wall: (performance.now() - started) / 1000 };
}

/** Node cannot ask what a child has used, so this needs GNU time. */
export function costOf(command: string[]): Cost {
  const { stderr, wall } = run(["time", "--format", "\n%U %S %M", ...command], true);
  const [user, system, kibibytes] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { wall, cpu: user + system, peakBytes: kibibytes * 1024 };
}

/** Holds a command to one core. With one worker thread alone, compiling and collecting garbage would use the other. */
export const ON_ONE_CORE = ["taskset", "--cpu-list", "0"];

/** The median of each item's measurements. They take turns, so that a busy moment slows all alike. */
export function inTurns<Item>(items: Item[], rounds: number, measure: (item: Item) => number): number[] {
  const values = Array.from({ length: rounds }, () => items.map((item) => measure(item)));
  return items.map((_, place) => median(values.map((round) => round[place])));
}

/** Each command's median wall time in seconds. */
export function medianWalls(commands: string[][], rounds: number): number[] {
  return inTurns(commands, rounds, (command) => run(command, true).wall);
}
