import { type PublishedTarget, TARGETS_ATTRIBUTE, type TargetsTable } from "../documents/all-targets.ts";

const table = new Map<string, PublishedTarget[]>();

/** Generators differ in which characters of an address they escape. */
const keyOf = (url: string): string =>
  url.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));

/** Adds the file of targets that goes with Markdown. */
export async function loadTargets(address: string): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`crosslinker: ${address} answered ${response.status}.`);
  for (const [url, targets] of Object.entries<TargetsTable[string]>(await response.json()))
    table.set(keyOf(url), targets);
}

/** A page may hold other people's markup, so a target must at least lead to a web page. */
const isTarget = ({ language, title, url }: PublishedTarget): boolean =>
  typeof language === "string" && typeof title === "string" && /^https?:\/\//.test(url);

/** The targets of a link to `address`. In MDX they are on the link's label. Undefined for any other link. */
export function targetsOf(link: Element, address: string): PublishedTarget[] | undefined {
  const json = link.getAttribute(TARGETS_ATTRIBUTE) ?? link.firstElementChild?.getAttribute(TARGETS_ATTRIBUTE);
  try {
    const targets: PublishedTarget[] | undefined = json ? JSON.parse(json) : table.get(keyOf(address));
    return targets?.[0] && targets.every(isTarget) ? targets : undefined;
  } catch {
    return undefined;
  }
}
