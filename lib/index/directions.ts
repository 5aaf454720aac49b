import { UsageError } from "../errors.ts";
import type { Manifest, PackSummary } from "./manifest.ts";

export function describeDirections({ from, to }: Pick<PackSummary, "from" | "to">): string {
  return `${from.join(", ")} into ${to.join(", ")}`;
}

/** Refuses a direction that a pack was not made for. A whole index has every direction. */
export function checkDirection({ pack }: Manifest, from: string | undefined, to: readonly string[]): void {
  if (!pack) return;
  const lacking = to.filter((language) => !pack.to.includes(language));
  if (lacking.length === 0 && (from === undefined || pack.from.includes(from))) return;
  const asked = `${from === undefined ? "" : `${from} `}into ${(lacking.length > 0 ? lacking : to).join(", ")}`;
  throw new UsageError(
    `This pack links ${describeDirections(pack)}, and not ${asked}. Use a pack of that direction, or the whole index.`,
  );
}

/** The languages whose phrases and titles an index can look up. */
export function sourceLanguages({ pack, languages }: Manifest): string[] {
  return pack?.from ?? Object.keys(languages);
}
