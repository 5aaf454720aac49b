import type { Span } from "../documents/document.ts";
import { sourceSpan } from "../documents/offsets.ts";
import type { Index } from "../index/index.ts";
import { titleOf } from "../index/lookup.ts";
import type { AnchorRecord, ConceptRecord } from "../index/records.ts";
import { spot } from "../index/spotter.ts";
import { groupBy } from "./group-by.ts";
import { type Anchor, type Ranked, type RankedMeaning, type TokenSpan, tokensOf } from "./job.ts";
import { methodOf } from "./methods.ts";
import { CUE } from "./reader/cues.ts";
import { readerMethod } from "./reader/method.ts";
import { casedNamesOf, cuesOf } from "./reader/whole-mentions.ts";
import { inLinkRelatedness, sharedInLinks } from "./relatedness.ts";
import type { DroppedPhrase, Explanation, Link, LinkResult } from "./result.ts";
import { keyOfSpan } from "./select/link-space.ts";
import { rivalsOf } from "./select/links.ts";
import { REFUSALS, type Selection } from "./select/selection.ts";
import { isLinkableKind, roundScore } from "./targets.ts";

/** Nobody reads more explanations than this, of links or of dropped phrases, and they would take gigabytes. */
const MOST_EXPLAINED = 10_000;
const MOST_FEATURES = 6;
const MOST_SUPPORT = 5;
const NO_WHOLE_WORD = CUE.partOfWord | CUE.inflected | CUE.namesNothing | CUE.piece;
/** Support is looked for among the best links only, which keeps a long document's explanation linear. */
const SUPPORT_POOL = 60;

function supportOf(
  concept: ConceptRecord,
  context: ConceptRecord[],
  job: Ranked,
  articles: number,
): Explanation["support"] {
  return context
    .filter((other) => other.id !== concept.id)
    .map((other) => ({
      other,
      relatedness: inLinkRelatedness(
        concept.inLinkCount,
        other.inLinkCount,
        sharedInLinks(concept, other) ?? 0,
        articles,
      ),
    }))
    .filter(({ relatedness }) => relatedness > 0)
    .sort((a, b) => b.relatedness - a.relatedness)
    .slice(0, MOST_SUPPORT)
    .map(({ other, relatedness }) => ({ title: titleOf(other, job.language), relatedness: roundScore(relatedness) }));
}

type Why = Pick<DroppedPhrase, "stage" | "reason">;

const OVERLAPS: Why = { stage: "filter", reason: "each mention overlaps a longer anchor" };
const SHORT_FORM: Why = { stage: "anchor", reason: "it is short for a longer name in the document" };
const PIECE: Why = { stage: "anchor", reason: "here it is part of a longer word or name, or names nothing by itself" };
const SELDOM_LINKED: Why = { stage: "anchor", reason: "it is too seldom a link's text to be taken as an anchor here" };

function whyDropped(
  job: Ranked,
  anchor: Anchor,
  meanings: RankedMeaning[],
  { refusals }: Selection,
  linked: Set<number>,
): Why {
  const named = (meaning: RankedMeaning): string => `"${titleOf(meaning.concept, job.language)}"`;
  if ((meanings[0]?.anchor ?? anchor).mentions.length === 0) return OVERLAPS;
  const winner = meanings.find(({ lostAt }) => !lostAt);
  if (winner) {
    const reason = REFUSALS[refusals.get(winner) ?? (linked.has(winner.concept.id) ? "repeat" : "threshold")];
    return { stage: "rank", reason: `read as ${named(winner)}, with score ${roundScore(winner.score)}, but ${reason}` };
  }
  const loser = meanings.find(({ lostAt }) => lostAt === "disambiguate");
  if (loser) return { stage: "disambiguate", reason: `${named(loser)} does not fit the context` };
  const isLinkable = anchor.record.candidates.some(({ kind }) => isLinkableKind(kind, job.options));
  if (!isLinkable) return { stage: "filter", reason: REFUSALS.kind };
  const { links, mentions } = anchor.record;
  const evidence = mentions > 0 ? `; editors link it in ${links} of the ${mentions} articles that mention it` : "";
  return { stage: "filter", reason: `none of its candidates is a likely link here${evidence}` };
}

/** Each phrase of the glossary that carries no link, at its first mention where one could go. */
function droppedFromGlossary(job: Ranked, { refusals }: Selection): DroppedPhrase[] {
  const { starts, ends } = tokensOf(job);
  return job.glossary.flatMap((entry): DroppedPhrase[] => {
    const refusal = refusals.get(entry);
    if (!refusal) return [];
    const [span] = entry.spans.flatMap(([first, last]) => sourceSpan(job.document, starts[first], ends[last]) ?? []);
    const reason = `the glossary reads it as "${entry.title}", but ${REFUSALS[refusal]}`;
    return span ? [{ text: job.document.source.slice(span.start, span.end), ...span, stage: "rank", reason }] : [];
  });
}

interface FirstMention {
  span: Span;
  tokens: TokenSpan;
  isInLink: boolean;
}

/** For each form in the lexicon, its first mention where a link could go. One outside the links is preferred. */
async function firstMentions(job: Ranked, links: Link[], index: Index): Promise<Map<number, FirstMention>> {
  const tokens = tokensOf(job);
  const { forms, form, first, last } = spot(await index.spotter(job.language), tokens, job.language);
  const inLink = new Uint8Array(job.document.source.length);
  for (const { start, end } of links) inLink.fill(1, start, end);
  const mentions = new Map<number, FirstMention>();
  form.forEach((place, mention) => {
    const key = forms.keyAt(place);
    if (mentions.get(key)?.isInLink === false) return;
    const span = sourceSpan(job.document, tokens.starts[first[mention]], tokens.ends[last[mention]]);
    if (!span) return;
    const isInLink = inLink[span.start] === 1 && inLink[span.end - 1] === 1;
    if (!isInLink || !mentions.has(key)) mentions.set(key, { span, tokens: [first[mention], last[mention]], isInLink });
  });
  return mentions;
}

/** Gives the reason why a mention never reached the filter, if there is one besides its keyphraseness. */
function earlyReasons(job: Ranked): (mention: FirstMention) => Why | undefined {
  const shortForms = new Set(job.anchors.flatMap((anchor) => anchor?.shortForms.map(keyOfSpan) ?? []));
  const names = methodOf(job) === readerMethod ? casedNamesOf(job) : undefined;
  return ({ tokens, isInLink }) => {
    if (isInLink) return OVERLAPS;
    if (shortForms.has(keyOfSpan(tokens))) return SHORT_FORM;
    return names && cuesOf(names, ...tokens) & NO_WHOLE_WORD ? PIECE : undefined;
  };
}

/** Each known phrase that carries no link, in reading order. */
async function droppedPhrases(
  job: Ranked,
  selection: Selection,
  byAnchor: Map<AnchorRecord, RankedMeaning[]>,
  index: Index,
): Promise<DroppedPhrase[]> {
  const { links, sources } = selection;
  const anchors = new Map<number, Anchor>();
  for (const anchor of job.anchors)
    if (anchor && !anchors.get(anchor.record.key)?.mentions.length) anchors.set(anchor.record.key, anchor);
  const linkedForms = new Set(sources.map((meaning) => meaning?.anchor.record.key));
  const linkedConcepts = new Set([...sources, ...job.existing].map((source) => source?.concept?.id ?? -1));
  const dropped = droppedFromGlossary(job, selection);
  const explained = new Map([...links, ...dropped].map(({ start, end }) => [start, end]));
  const earlyReason = earlyReasons(job);
  for (const [key, mention] of await firstMentions(job, links, index)) {
    const { start, end } = mention.span;
    if (dropped.length >= MOST_EXPLAINED) break;
    if (linkedForms.has(key) || explained.get(start) === end) continue;
    const anchor = anchors.get(key);
    const meanings = anchor && byAnchor.get(anchor.record);
    const why =
      earlyReason(mention) ??
      (anchor ? whyDropped(job, anchor, meanings ?? [], selection, linkedConcepts) : SELDOM_LINKED);
    dropped.push({ text: job.document.source.slice(start, end), start, end, ...why });
  }
  return dropped.sort((a, b) => a.start - b.start || a.end - b.end);
}

/** Says so if a result has more links or dropped phrases than are explained. */
export function explanationNotices({ id, links, dropped }: LinkResult): string[] {
  if (!dropped || (links.length <= MOST_EXPLAINED && dropped.length < MOST_EXPLAINED)) return [];
  return [
    `${id}: only the best ${MOST_EXPLAINED.toLocaleString("en")} links, and as many dropped phrases, are explained.`,
  ];
}

/** Adds an explanation to each link, and gives the phrases that were dropped. It reads no further records. */
export async function explain(job: Ranked, selection: Selection, index: Index): Promise<DroppedPhrase[]> {
  const byAnchor = groupBy(job.meanings, ({ anchor }) => anchor.record);
  const known = [job.subject, ...job.existing, ...selection.sources].flatMap((source) => source?.concept ?? []);
  const context = [...new Set(known)].slice(0, SUPPORT_POOL);
  const decided = new Set(selection.decisions.map(({ start }) => start));
  for (const [place, link] of selection.links.slice(0, MOST_EXPLAINED).entries()) {
    const meaning = selection.sources[place];
    const features = meaning
      ? job.featuresOf(meaning)
      : [{ name: decided.has(link.start) ? "decision" : "glossary", value: 1, effect: 0 }];
    const rivals = meaning ? rivalsOf(meaning.concept, byAnchor.get(meaning.anchor.record) ?? []) : [];
    link.explanation = {
      features: features
        .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
        .slice(0, MOST_FEATURES)
        .map(({ name, value, effect }) => ({ name, value: roundScore(value), effect: roundScore(effect) })),
      support: meaning ? supportOf(meaning.concept, context, job, index.manifest.counts.articles) : [],
      rivals: rivals.map((rival) => ({
        title: titleOf(rival.concept, job.language),
        prior: roundScore(rival.prior),
        stage: rival.lostAt ?? "disambiguate",
      })),
    };
  }
  return droppedPhrases(job, selection, byAnchor, index);
}
