import { Option } from "commander";
import { type LiveSettings, liveOptionsSchema } from "../live/options.ts";
import type { Wikipedia } from "../live/page.ts";
import { warn } from "./terminal.ts";

export function liveFlags(): Option[] {
  const { live, contact, wikiApi } = liveOptionsSchema.shape;
  return [
    new Option("--live", live.description),
    new Option("--no-live").hideHelp(),
    new Option("--contact <address>", contact.description),
    new Option("--wiki-api <url>", wikiApi.description),
  ];
}

/** A command's client of Wikipedia, which tells of long waits on stderr. Undefined without `--live`. */
export async function wikipediaOf(live: LiveSettings | undefined, maxAgeMs?: number): Promise<Wikipedia | undefined> {
  if (!live) return undefined;
  const { openWikipedia } = await import("../live/wikipedia.ts");
  const onWait = (milliseconds: number): void =>
    warn(`Wikipedia asks for a pause of ${Math.ceil(milliseconds / 1000)} s.`);
  return openWikipedia({ ...live, maxAgeMs, onWait, onWarning: warn });
}
