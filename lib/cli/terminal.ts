import { once } from "node:events";
import { printable } from "../output/columns.ts";

export const EXIT = { done: 0, failed: 1, usage: 2 } as const;

/** Writes a result, and waits while the reader is behind, so that results do not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(`${lines.join("\n")}\n`);
}

export function warn(message: string): void {
  // GitHub Actions takes `##[` for the start of a command, wherever in a line it stands.
  const text = printable(process.env.GITHUB_ACTIONS ? message.replaceAll("##[", "## [") : message);
  // On a terminal, the line may hold a progress bar, which draws itself again below.
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}crosslinker: ${text}\n`);
}

export function formatCount(count: number, noun?: string): string {
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ",");
  return noun ? `${digits} ${noun}${count === 1 ? "" : "s"}` : digits;
}
