import type { PublishedTarget } from "../documents/all-targets.ts";
import { inReadersOrder, readersLocales } from "./languages.ts";
import { setting } from "./settings.ts";
import { TITLE_ATTRIBUTE } from "./styles.ts";
import { loadTargets, targetsOf } from "./targets.ts";

interface Pointing {
  /** The one that the link was published with. */
  address: string;
  /** As the reader sees them. */
  targets: PublishedTarget[];
  /** The languages and settings that it was pointed for. */
  view: string;
}

const pointed = new WeakMap<Element, Pointing>();
const loaded = new Set<string>();

/** A link's targets, the one that it leads to first. Undefined for a link that is not crosslinker's. */
export function shownTargets(link: Element): PublishedTarget[] | undefined {
  return pointed.get(link)?.targets;
}

/** Writes only what differs, since the page is watched for changes. */
function put(link: Element, name: string, value: string | undefined): void {
  if (value === undefined) link.removeAttribute(name);
  else if (link.getAttribute(name) !== value) link.setAttribute(name, value);
}

function point(link: Element, locales: Intl.Locale[], showsTitles: boolean, view: string): void {
  const href = link.getAttribute("href") ?? "";
  const last = pointed.get(link);
  // A framework may reuse an element for another link.
  const isSameLink = last?.targets[0].url === href;
  if (isSameLink && last.view === view) return;
  const address = isSameLink ? last.address : href;
  const published = targetsOf(link, address);
  if (!published) {
    if (pointed.delete(link)) put(link, TITLE_ATTRIBUTE, undefined);
    return;
  }
  const targets = inReadersOrder(published, locales);
  const [{ url, language, title }] = targets;
  pointed.set(link, { address, targets, view });
  put(link, "href", url);
  put(link, "hreflang", language);
  const isNews = title.toLowerCase() !== link.textContent?.toLowerCase();
  put(link, TITLE_ATTRIBUTE, showsTitles && isNews ? title : undefined);
  // The browser's tooltip would name the first target, and cover the card.
  if (link.getAttribute("title") === published[0].title) put(link, "title", undefined);
}

/** Points each of the page's links at the reader's language. */
export function pointLinks(): void {
  const locales = readersLocales();
  const showsTitles = setting("titles") === "on";
  const view = `${locales} ${showsTitles}`;
  for (const link of document.querySelectorAll("a[href]")) point(link, locales, showsTitles, view);

  const file = setting("targets");
  if (file && !loaded.has(file) && document.querySelector('a[href*=".wikipedia.org/"]')) {
    loaded.add(file);
    loadTargets(file).then(pointLinks, console.warn);
  }
}
