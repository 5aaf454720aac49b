import type { Manifest } from "../../index/manifest.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { groupBy } from "../group-by.ts";
import { type Anchor, type Ranked, type RankedMeaning, tokensOf } from "../job.ts";
import { alwaysOf, type Rules } from "./rules.ts";

// What `skipFamiliar` leaves out. The numbers were set on the dev news and posts.

/**
 * A familiar concept draws this share of all the wiki's links, and some more, because in a small wiki a few links are
 * already a large share. So at most 20,000 concepts can be familiar, and in a real wiki some hundreds are.
 */
const FAMILIAR = { shareOfLinks: 5e-5, extraLinks: 20 };
/** Everyday words, which would be mentioned most, score less than this. */
const LEAST_SCORE = 0.1;
/** A document names what it is about within this many tokens, as a rule. */
const OPENING_TOKENS = 80;
/** How often a topic is mentioned: at least, and as a share of the mentions of the most mentioned concept. */
const TOPIC = { early: { mentions: 2, share: 0.7 }, late: { mentions: 4, share: 1 } };

/** In-links come from every language's articles, so the answer is the same from any language, and in a pack. */
function isWellKnown({ inLinkCount }: ConceptRecord, { counts }: Manifest): boolean {
  return inLinkCount >= FAMILIAR.shareOfLinks * counts.links + FAMILIAR.extraLinks;
}

/** The anchors in the heading with which the document opens, if it does. */
function anchorsInTitle(job: Ranked): Set<Anchor | undefined> {
  const title = job.document.regions.find(({ kind, start }) => kind === "heading" && start === 0);
  if (!title) return new Set();
  const { ends } = tokensOf(job);
  const { anchor, last } = job.mentions;
  return new Set(anchor.filter((_, mention) => ends[last[mention]] <= title.end).map((at) => job.anchors[at]));
}

function mentionsIn(meanings: RankedMeaning[]): number {
  return meanings.reduce((sum, { anchor }) => sum + anchor.mentions.length + anchor.shortForms.length, 0);
}

/** Whether one phrase is the other or names a kind of it, as "green tea" and 緑茶 name a kind of tea. */
function isKindOf({ record: { form } }: Anchor, { record: { form: head } }: Anchor): boolean {
  return form.endsWith(head) && !/[\p{Ll}\p{Lu}]/u.test(form.charAt(form.length - head.length - 1));
}

/** Those of the well-known concepts that the document is about. */
function topicsOf(job: Ranked, manifest: Manifest): Set<number> {
  const likely = job.meanings.filter(({ lostAt, score }) => !lostAt && score >= LEAST_SCORE);
  const pools = [...groupBy(likely, ({ concept }) => concept.id).values()];
  const most = pools.reduce((best, pool) => Math.max(best, mentionsIn(pool)), 0);
  const inTitle = anchorsInTitle(job);
  const isEarly = ({ anchor }: RankedMeaning): boolean =>
    anchor.mentions.some((mention) => job.mentions.first[mention] < OPENING_TOKENS);
  function isTopic(pool: RankedMeaning[]): boolean {
    const { mentions, share } = pool.some(isEarly) ? TOPIC.early : TOPIC.late;
    const withKinds = likely.filter((meaning) => pool.some(({ anchor }) => isKindOf(meaning.anchor, anchor)));
    return pool.some(({ anchor }) => inTitle.has(anchor)) || mentionsIn(withKinds) >= Math.max(mentions, share * most);
  }
  const topics = pools.filter((pool) => isWellKnown(pool[0].concept, manifest) && isTopic(pool));
  return new Set(topics.map(([{ concept }]) => concept.id));
}

/** Tells whether a concept is left out because every reader knows it, and no person always approves it. */
export function familiarTest(job: Ranked, manifest: Manifest, rules: Rules): (concept: ConceptRecord) => boolean {
  if (!job.options.skipFamiliar || job.document.mentions) return () => false;
  const wanted = topicsOf(job, manifest);
  for (const { anchor, concept, lostAt } of job.meanings) {
    if (!lostAt && alwaysOf(rules, anchor.record.form, concept)) wanted.add(concept.id);
  }
  return (concept) => isWellKnown(concept, manifest) && !wanted.has(concept.id);
}
