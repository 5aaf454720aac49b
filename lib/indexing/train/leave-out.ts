import { ID_SHIFT, type IdSet, placeOf } from "../../index/id-sets.ts";
import { type Index, languagePlace } from "../../index/index.ts";
import { KeyTable } from "../../index/key-table.ts";
import { EMPTY_SET } from "../../index/record-words.ts";
import {
  type AnchorRecord,
  type Candidate,
  type ConceptRecord,
  isAttested,
  ORIGIN,
  pseudoTenthsOf,
  SHORT_NAME,
  strongestFirst,
} from "../../index/records.ts";
import { shortLived } from "../../slab.ts";
import type { Meaning, SampledArticle } from "../gather/sampled.ts";
import { USED } from "../gather/usage.ts";

/** In articles. */
const COMMON = 40;

/**
 * Whether a count is so large that one article's part in it must stay. Taking that out would show the trees "United
 * States" with 900 links where the article linked it and 901 where it did not, and they would learn the answer from that.
 * The limit is from `least` to twice that, by key, so that no one count is a telltale either.
 */
function isCommon(count: number, key: number, least = COMMON): boolean {
  // The remainder of a large key is slow to take, and most counts are settled without it.
  return count > least && (count >= 2 * least || count > least * (1 + (key % 101) / 101));
}

function without(set: IdSet, id: number): IdSet {
  const place = placeOf(set, id);
  if (place < 0) return set;
  const rest = shortLived.integers(set.length - 1);
  for (let at = 0; at < rest.length; at++) rest[at] = set[at < place ? at : at + 1];
  return rest;
}

/** What one article added to the records. */
class Contribution {
  private readonly concept: number;
  private readonly isList: boolean;
  private readonly usage: Uint8Array;
  private readonly forms: KeyTable;
  private readonly meanings = new Map<number, Meaning[]>();
  private readonly targets = new Map<number, number>();
  private readonly foreignLinks: ReadonlySet<number>;
  private readonly language: number;

  constructor(article: SampledArticle, language: number, foreignLinks: ReadonlySet<number>) {
    this.concept = article.concept;
    this.isList = article.isList;
    this.usage = article.usage;
    this.language = language;
    this.foreignLinks = foreignLinks;
    this.forms = new KeyTable(article.forms.length + 1);
    for (const key of article.forms) this.forms.add(key);
    for (const meaning of article.meanings)
      this.meanings.set(meaning.form, [...(this.meanings.get(meaning.form) ?? []), meaning]);
    for (const target of article.targets) this.targets.set(target, (this.targets.get(target) ?? 0) + 1);
  }

  fromAnchor(anchor: AnchorRecord): AnchorRecord | undefined {
    const isKept = ({ count }: Candidate): boolean => isCommon(count, anchor.key);
    const bits = anchor.candidates.some(isKept) ? 0 : this.usageOf(anchor.key);
    const isTakenOut = ({ concept }: Meaning): boolean =>
      !anchor.candidates.some((candidate) => candidate.concept === concept && isKept(candidate));
    const meanings = this.meanings.get(anchor.key)?.filter(isTakenOut) ?? [];
    const candidates: Candidate[] = [];
    const shortNames: Candidate[] = [];
    for (const candidate of anchor.fame > 0 ? [...anchor.candidates, ...anchor.shortNames] : anchor.candidates) {
      const rest = this.fromCandidate(candidate, meanings);
      if (rest) (isAttested(rest) ? candidates : shortNames).push(rest);
    }
    if (candidates.length + shortNames.length === 0) return undefined;
    if (candidates.length > 1) candidates.sort(strongestFirst);
    const used = (bit: number): number => +((bits & bit) !== 0);
    return {
      key: anchor.key,
      mentions: anchor.mentions - used(USED.mentions),
      links: anchor.links - used(USED.links),
      lowerMentions: anchor.lowerMentions - used(USED.lowerMentions),
      lowerLinks: anchor.lowerLinks - used(USED.lowerLinks),
      capitalMentions: anchor.capitalMentions - used(USED.capitalMentions),
      capitalLinks: anchor.capitalLinks - used(USED.capitalLinks),
      freeMentions: anchor.freeMentions - used(USED.freeMentions),
      total: anchor.total - meanings.length,
      pseudoTenths: pseudoTenthsOf(candidates),
      candidates,
      form: anchor.form,
      fame: anchor.fame,
      shortNames,
    };
  }

  fromConcept(concept: ConceptRecord): ConceptRecord {
    const rest = { ...concept };
    rest.titleUses = concept.titleUses
      .map((use) => {
        if (use.language !== this.language || isCommon(use.links, use.key)) return use;
        const isLinked = this.meanings.get(use.key)?.some((meaning) => meaning.concept === concept.id) ?? false;
        const mentions = use.mentions - (this.usageOf(use.key) & USED.mentions);
        return { language: use.language, key: use.key, mentions, links: use.links - +isLinked };
      })
      .filter(({ mentions }) => mentions > 0);
    if (concept.id === this.concept) {
      rest.outLinks =
        this.foreignLinks.size > 0
          ? concept.outLinks.filter((link) => this.foreignLinks.has(link >> ID_SHIFT))
          : EMPTY_SET;
      rest.outLinkCount = this.foreignLinks.size;
    } else if (this.targets.has(concept.id) && !this.foreignLinks.has(concept.id)) {
      const [set, count] = this.isList ? (["lists", "listCount"] as const) : (["inLinks", "inLinkCount"] as const);
      rest[set] = without(concept[set], this.concept);
      if (!isCommon(concept[count], concept.id)) rest[count]--;
    }
    return rest;
  }

  private usageOf(form: number): number {
    const place = this.forms.find(form);
    return place < 0 ? 0 : this.usage[place];
  }

  /** Undefined where only this article made it a candidate, or a concept at all. */
  private fromCandidate(candidate: Candidate, meanings: Meaning[]): Candidate | undefined {
    const links = this.targets.get(candidate.concept);
    if (links === undefined) return candidate;
    const meaning = meanings.find(({ concept }) => concept === candidate.concept);
    const rest = { ...candidate };
    rest.count -= meaning ? 1 : 0;
    rest.lowerCount -= meaning?.isLower ? 1 : 0;
    // The limit is lower here, so that a concept's count stays whenever one of its anchors' does.
    if (!isCommon(candidate.inLinks, candidate.concept, COMMON / 2)) rest.inLinks -= links;
    const isUnknown = rest.origins & ORIGIN.unlisted && rest.inLinks <= 0;
    const isShortName = rest.origins & SHORT_NAME && rest.inLinks > 0;
    return !isUnknown && (isAttested(rest) || isShortName) ? rest : undefined;
  }
}

/**
 * The index as it would be had the article's text never been read, but for the largest counts. A model that saw an
 * article's own links in its features would learn to trust evidence that new text never has. `foreignLinks` are the
 * links of the same concept's articles in other languages, which stay.
 */
export function leaveOut(
  index: Index,
  article: SampledArticle,
  language: string,
  foreignLinks: ReadonlySet<number>,
): Index {
  const own = new Contribution(article, languagePlace(index.manifest, language), foreignLinks);
  return {
    ...index,
    anchors: async (keys) => (await index.anchors(keys)).map((anchor) => anchor && own.fromAnchor(anchor)),
    concepts: async (ids) => (await index.concepts(ids)).map((concept) => own.fromConcept(concept)),
  };
}
