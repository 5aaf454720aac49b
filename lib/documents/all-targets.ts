import type { WrittenLink, WrittenTarget } from "./format.ts";

// What `--targets all` publishes, and the readers' script in lib/page reads. That script bundles this file.

/** Holds a link's `PublishedTarget`s, as JSON. */
export const TARGETS_ATTRIBUTE = "data-crosslinker-targets";

export interface PublishedTarget {
  /** A Wikipedia's code, or the tag of a Chinese variant. */
  language: string;
  title: string;
  url: string;
  /** A Chinese title in simplified and in traditional characters. */
  Hans?: string;
  Hant?: string;
}

/** The targets of links that cannot hold their own, by each link's address. */
export type TargetsTable = Record<string, PublishedTarget[]>;

/** The most confident article of each language, in the readers' order. Undefined for a link that leaves Wikipedia. */
function publishedTargets(targets: readonly WrittenTarget[]): PublishedTarget[] | undefined {
  if (targets.length === 0 || targets[0].external) return undefined;
  return targets
    .filter(({ language }, place) => language !== targets[place - 1]?.language)
    .map(({ language, title, url, variant, scripts }) => ({
      language: variant?.tag ?? language,
      title: variant?.title ?? title,
      url,
      ...scripts,
    }));
}

/** The link with all its targets among its attributes. */
export function carryingTargets(link: WrittenLink): WrittenLink {
  const targets = publishedTargets(link.targets);
  return targets ? { ...link, attributes: { [TARGETS_ATTRIBUTE]: JSON.stringify(targets) } } : link;
}

export function targetsTable(links: readonly WrittenLink[]): TargetsTable {
  const lists = links.map(({ targets }) => publishedTargets(targets));
  return Object.fromEntries(lists.flatMap((targets) => (targets ? [[targets[0].url, targets]] : [])));
}
