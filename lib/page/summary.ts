import type { PublishedTarget } from "../documents/all-targets.ts";
import { setting } from "./settings.ts";

const TIMEOUT_MS = 8000;
/** More than a card shows. A screen reader would read all of a long first paragraph. */
const MOST_CHARACTERS = 300;

const summaries = new Map<string, Promise<string>>();

function openingOf(extract: string): string {
  const start = extract.slice(0, MOST_CHARACTERS);
  return start === extract ? extract : (/^.*(?:[。！？]|[.!?](?= ))/s.exec(start)?.[0] ?? `${start}…`);
}

async function ask(address: string, language: string): Promise<string> {
  const response = await fetch(address, {
    // This chooses the Chinese variant.
    headers: { "Accept-Language": language },
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error();
  return openingOf((await response.json()).extract.trim());
}

/** An article's opening sentences, or nothing if they cannot be had. Undefined where the site has turned them off. */
export function summaryOf({ url, language }: PublishedTarget): Promise<string> | undefined {
  const template = setting("summaries") ?? "https://{host}/api/rest_v1/page/summary/{title}";
  // Any value but an address counts as off, so that "false" or "no" sends nothing either.
  if (!template.includes("{title}")) return undefined;
  const { host, pathname } = new URL(url);
  const title = pathname.split("/").slice(2).join("%2F");
  const address = template.replace("{host}", host).replace("{title}", () => title);
  const summary = summaries.get(url) ?? ask(address, language);
  summaries.set(url, summary);
  return summary.catch(() => {
    summaries.delete(url);
    return "";
  });
}
