import type { BlobStore } from "../../storage/blob-store.ts";
import { hashText } from "../../text/hash.ts";
import type { Article } from "../../wiki/article.ts";
import { readDirectory } from "../concepts/table.ts";
import type { PartWriter } from "../read/part.ts";
import type { Clues, Part } from "../read/stored-part.ts";
import { ShuffleWriter } from "../shuffle/writer.ts";
import { type Editions, readEditions } from "./editions.ts";
import { CLUES, EVIDENCE, LEADS, PROFILES } from "./rows.ts";

/**
 * A clue that more editions than this share is ignored, since it is an icon, a portal or a reference work. That also
 * bounds the pairs that one clue makes.
 */
export const MOST_SHARERS = 24;
/** An article gives at most this many clues of each kind. */
const MOST_CLUES = 200;
const MOST_NAMES = 8;

const ARCHIVE = /^https?:\/\/web\.archive\.org\/web\/\w+\//;
const OPENING_BRACKET = /^.{0,80}?[(（]([^()（）\n]{2,200})/;

function addressKey(address: string): number {
  return hashText(address.replace(ARCHIVE, "").replace(/^https?:\/\/(?:www\.)?|\/?(?:#.*)?$/g, ""));
}

/** `others` are the other languages with dumps. Without any, only foreign names are of use as clues. */
export function cluesOf(part: PartWriter, article: Article, title: string, others: string[]): Clues | undefined {
  if (others.length === 0 && article.foreignNames.length === 0) return undefined;
  const names: Clues["names"] = [];
  const addName = (language: string, name: string, weight: number): void => {
    const normal = part.normalize(language, name);
    if (normal) names.push([language, part.reference(language, normal), weight]);
  };
  // An article gives its own name first, and later those of other things.
  article.foreignNames.slice(0, MOST_NAMES).forEach(({ language, name }, place) => {
    addName(language, name, 1 / (1 + place));
  });
  if (others.length === 0) return { addresses: [], images: [], names };
  // Many give it with no template, as in "東京タワー（英: Tokyo Tower）".
  const bracketed = OPENING_BRACKET.exec(article.text)?.[1].split(/[,;:、，；：]/, MOST_NAMES) ?? [];
  for (const language of others) for (const name of [title, ...bracketed]) addName(language, name, 1);
  return {
    addresses: [...new Set(article.externalLinks.slice(0, MOST_CLUES).map(addressKey))],
    images: article.images.slice(0, MOST_CLUES).map((image) => hashText(image)),
    names,
  };
}

/** The rarest of an article's links that an article in another language could have too. */
function profileOf(editions: Editions, concept: number, language: number, linked: number[]): number[] {
  const { languages, size } = editions.table;
  const elsewhere = editions.written.reduce((bits, other) => (other === language ? bits : bits | (1 << other)), 0);
  return [...new Set(linked)]
    .filter((target) => target >= 0 && target !== concept && languages[target] & elsewhere)
    .sort((a, b) => size[a] - size[b] || a - b)
    .slice(0, MOST_CLUES);
}

/** Sends one part's clues to where they meet those of other languages. */
export async function gatherClues(work: BlobStore, part: Part, name: string): Promise<void> {
  if (!part.articles.some((article) => article.clues)) return;
  const [editions, directory] = await Promise.all([readEditions(work), readDirectory(work)]);
  const shared = new ShuffleWriter(CLUES, editions.partitions);
  const profiles = new ShuffleWriter(PROFILES, editions.partitions);
  const leads = new ShuffleWriter(LEADS, editions.partitions);
  const language = editions.codes.indexOf(part.language);
  for (const { key, clues, targets } of part.articles) {
    const concept = directory.conceptOf(key);
    if (!clues || concept < 0) continue;
    for (const [code, title, weight] of clues.names) {
      const [named, other] = [directory.conceptOf(title), editions.codes.indexOf(code)];
      if (named < 0 || other < 0 || other === language || !editions.has(named, other)) continue;
      leads.add({ concept, language, candidate: named, other, kind: EVIDENCE.names, weight });
      leads.add({
        concept: named,
        language: other,
        candidate: concept,
        other: language,
        kind: EVIDENCE.isNamed,
        weight,
      });
    }
    if (editions.written.length < 2) continue;
    const profile = profileOf(editions, concept, language, targets.map(directory.conceptOf));
    if (profile.length > 0) profiles.add({ concept, language, profile: profile.join(" ") });
    for (const clue of clues.addresses) shared.add({ clue, concept, language, kind: EVIDENCE.address });
    for (const clue of clues.images) shared.add({ clue, concept, language, kind: EVIDENCE.image });
    for (const target of profile) {
      if (editions.table.size[target] <= MOST_SHARERS)
        shared.add({ clue: target, concept, language, kind: EVIDENCE.rareLink });
    }
  }
  for (const rows of [shared, profiles, leads]) await rows.write(work, "gather", name);
}
