import type { Decision } from "../../decisions/decision.ts";
import { foldPhrase } from "../../text/fold.ts";
import { groupBy } from "../group-by.ts";
import type { RankedMeaning, TokenSpan } from "../job.ts";
import { pageOfEntry } from "../list-entry.ts";
import type { DecisionOutcome } from "../result.ts";
import { isLinkableKind } from "../targets.ts";
import { wantsEveryMention } from "./bars.ts";
import { type Match, matchInSentence, mentionsSpelt } from "./decision-matches.ts";
import { keyOfSpan } from "./link-space.ts";
import type { Links, Offer } from "./links.ts";
import { LongerNames, type ReadMention, readMentions } from "./longer-names.ts";
import { mentionsOfPhrase } from "./phrase-mentions.ts";
import type { ReadDecision } from "./rules.ts";
import { REFUSALS } from "./selection.ts";

const STALE = {
  phrase: "its phrase is no longer in the text",
  place: "its phrase is now only in a longer name, in another link, or where no link can go",
  sentence: "its sentence is gone, or has changed too much to be told from others",
  meaning: "its sentence has changed, and no longer suggests this meaning",
  concept: "the index no longer has its concept",
};

/** In a sentence that was edited more than this, an approval holds only if the linker still reads the phrase that way. */
const SLIGHT_EDIT = 0.75;

/** A link that a model made ranks at least as high as a proposal with this score. */
const LEAST_MODEL_SCORE = 0.5;

type Matched = ReadDecision & { match: Match };
type Outcome = Omit<DecisionOutcome, "decision">;

/** Applies a document's decisions, before any other link is chosen. */
export class Decided {
  /** Offers for the other mentions of a phrase that was given another meaning, which await their own review. */
  readonly further: [Offer, TokenSpan[]][] = [];
  /** The spans that a decision is about, each with the title of the concept that it is to link to, if any. */
  private readonly spans = new Map<string, string | undefined>();
  private readonly links: Links;
  /** The meanings that have not lost, at their mentions and short forms, by first token. */
  private readonly mentions: Map<number, ReadMention[]>;
  private readonly names: LongerNames;
  private readonly glossaryTitles: Map<string, string>;
  /** By phrase: its mentions, and those of them that no rejection has yet been shown at, last first. */
  private readonly spellings = new Map<string, { all: TokenSpan[]; unshown: TokenSpan[] }>();

  constructor(links: Links, standing: RankedMeaning[]) {
    this.links = links;
    const mentions = readMentions(links, standing);
    this.mentions = groupBy(mentions, ({ span }) => span[0]);
    this.names = new LongerNames(mentions);
    this.glossaryTitles = new Map(
      links.job.glossary.flatMap(({ title, spans }) => spans.map((span) => [keyOfSpan(span), title])),
    );
  }

  /** Applies people's decisions. They come before every other link. */
  apply(decisions: ReadDecision[]): void {
    const { bars } = this.links;
    // Those that are surest of their place choose first.
    const matched = this.matched(decisions).sort((a, b) => b.match.likeness - a.match.likeness);
    // The rejection's own outcome stands for an approval that it has overtaken.
    this.obey(
      matched.filter(
        ({ decision, concept }) => decision.verdict !== "approved" || !bars.rejectionOf(concept, decision.title),
      ),
    );
  }

  /**
   * Applies a model's decisions to what people and the glossary have left. Where there is no room for all its links,
   * those that the linker scores highest are made.
   */
  applyModels(decisions: ReadDecision[]): void {
    const scores = new Map<number | undefined, number>();
    for (const { concept, score } of this.links.job.meanings) {
      scores.set(concept.id, Math.max(score, scores.get(concept.id) ?? 0));
    }
    const priority = ({ decision, concept }: Matched): number =>
      decision.verdict === "rejected" ? -1 : Math.max(scores.get(concept?.id) ?? 0, LEAST_MODEL_SCORE);
    const start = ({ match }: Matched): number => match.spans[0]?.[0] ?? 0;
    this.obey(this.matched(decisions).sort((a, b) => priority(b) - priority(a) || start(a) - start(b)));
  }

  /** Whether a decision rejected the link at a span, or gave it another concept than the offer's. */
  overrules(span: TokenSpan, { reading }: Offer): boolean {
    return this.spans.has(keyOfSpan(span)) && this.spans.get(keyOfSpan(span)) !== reading.concept.title;
  }

  private matched(decisions: ReadDecision[]): Matched[] {
    return decisions.map((read) => {
      if (read.span) return { ...read, match: { spans: [read.span], likeness: 1, isEdited: false } };
      const { phrase, before, after } = read.decision;
      const isQuoted = before !== undefined || after !== undefined;
      const match = isQuoted
        ? matchInSentence(this.links.job, read.decision)
        : { spans: this.spelt(phrase).all, likeness: 0, isEdited: true };
      return { ...read, match };
    });
  }

  private spelt(phrase: string): { all: TokenSpan[]; unshown: TokenSpan[] } {
    let spelling = this.spellings.get(phrase);
    if (!spelling) {
      const all = mentionsSpelt(this.links.job, phrase);
      spelling = { all, unshown: all.toReversed() };
      this.spellings.set(phrase, spelling);
    }
    return spelling;
  }

  private obey(matched: Matched[]): void {
    const { selection, bars, space } = this.links;
    for (const one of matched) {
      const { decision } = one;
      selection.decisions.push({ decision, ...(decision.verdict === "rejected" ? this.reject(one) : this.keep(one)) });
    }
    // A rejection holds for the whole document, wherever its own sentence has gone.
    const rejections = matched.filter(({ decision }) => decision.verdict === "rejected");
    for (const { concept, decision } of rejections) bars.rejected.add(concept?.id ?? decision.title);
    const lists = rejections.flatMap(({ decision, match }) => [match.spans, this.spelt(decision.phrase).all]);
    for (const spans of new Set(lists)) for (const span of spans) space.forbid(span);
  }

  private isOpen(span: TokenSpan, { isEdited }: Pick<Match, "isEdited">): boolean {
    return !this.spans.has(keyOfSpan(span)) && !(isEdited && this.names.splitBy(span).length > 0);
  }

  /** Obeys a decision that makes a link, if its place is still there. */
  private keep(matched: Matched): Outcome {
    const { decision, match } = matched;
    if (match.spans.length === 0) {
      return {
        stale: mentionsOfPhrase(this.links.job, decision.phrase).all.length > 0 ? STALE.sentence : STALE.phrase,
      };
    }
    const open = match.spans.filter((span) => this.isOpen(span, match));
    const fitting = decision.verdict === "approved" ? open.filter((span) => this.stillFits(matched, span)) : open;
    if (fitting.length === 0 && open.length > 0) return { stale: STALE.meaning };
    return decision.model ? this.linkForModel(matched, fitting) : this.link(matched, fitting);
  }

  /**
   * An approval was of the linker's own proposal. After an edit the linker must still find a whole mention there and,
   * unless the edit was slight, read it the same way.
   */
  private stillFits({ concept, match }: Matched, span: TokenSpan): boolean {
    if (!match.isEdited || match.likeness === 0 || !concept || this.glossaryTitles.has(keyOfSpan(span))) return true;
    const mention = this.mentionAt(span);
    if (!mention) return !this.links.space.sourceOf(span);
    return match.likeness >= SLIGHT_EDIT || mention.meaning.concept.id === concept.id;
  }

  private mentionAt([first, last]: TokenSpan): ReadMention | undefined {
    return this.mentions.get(first)?.find(({ span }) => span[1] === last);
  }

  /** The page of a decision whose concept the index lacks: its own address, or the glossary's for its phrase. */
  private pageOutsideIndex({ title }: Decision, spans: TokenSpan[]): string | undefined {
    if (pageOfEntry(title).url) return title;
    const entries = spans.flatMap((span) => this.glossaryTitles.get(keyOfSpan(span)) ?? []);
    return entries.find((entry) => this.links.offerOf({ title: entry })?.reading.concept.title === title);
  }

  /** Gives a rejection a mention to be shown at: the one in its own sentence, or else another. */
  private reject({ decision, concept, match }: Matched): Outcome {
    const { space } = this.links;
    const { all, unshown } = this.spelt(decision.phrase);
    if (match.spans.length + all.length === 0) return { stale: STALE.phrase };
    const canShow = (span: TokenSpan, isEdited: boolean): boolean =>
      this.isOpen(span, { isEdited }) && Boolean(space.sourceOf(span));
    let span = match.likeness > 0 ? match.spans.find((one) => canShow(one, match.isEdited)) : undefined;
    while (!span && unshown.length > 0) span = unshown.splice(-1).find((one) => canShow(one, true));
    const isKnown = concept || decision.articles || this.pageOutsideIndex(decision, span ? [span] : []);
    const outcome = isKnown ? {} : { stale: STALE.concept };
    if (!span) return outcome;
    this.claim(span, undefined);
    return { ...space.sourceOf(span), ...outcome };
  }

  /**
   * A model's link gives way to every rule and every person, and is not stale for that. It goes only to a concept
   * that the index or Wikipedia has confirmed, and never to an address.
   */
  private linkForModel({ decision, concept, match }: Matched, spans: TokenSpan[]): Outcome {
    const { links } = this;
    const { space, bars, job } = links;
    if (!concept && !decision.articles) return { stale: STALE.concept };
    const isDecided = match.spans.some((span) => this.spans.has(keyOfSpan(span)));
    const offer = links.offerOfConfirmed(concept, decision);
    const span = spans.find((one) => space.freeSpan(one));
    const source = span && space.freeSpan(span);
    const isBarred =
      bars.isNeverLinked(concept, foldPhrase(decision.phrase, job.language)) ||
      (concept && (!isLinkableKind(concept.kind, job.options) || links.isFamiliar(concept))) ||
      bars.hasBarredArticle(decision) ||
      bars.ofConcept(concept, decision.title);
    // The phrase is claimed even if it gets no link, or the linker's own meaning would take its place.
    const proposed = span && this.claim(span, offer, { spreads: false });
    const isLinked = offer && !wantsEveryMention(job) && links.isLinkedIn(space.sectionOf(match.spans[0]), offer);
    if (!offer || isBarred || isLinked || isDecided) {
      // Or the linker would put a link that nobody checked on a piece of it.
      if (span) space.keepWhole(span);
      return {};
    }
    if (!span || !source) return spans.some((one) => space.sourceOf(one)) ? {} : { stale: STALE.place };
    if (space.room <= 0) return {};
    const meaning = proposed?.concept.id === concept?.id ? proposed : undefined;
    links.add({ ...offer, anchor: proposed?.anchor, meaning }, span, source, decision);
    return source;
  }

  private link({ decision, concept }: ReadDecision, spans: TokenSpan[]): Outcome {
    const { links } = this;
    const { space, bars } = links;
    const isInGlossary = spans.some((span) => this.glossaryTitles.has(keyOfSpan(span)));
    if (!isInGlossary && bars.isNeverLinked(concept, foldPhrase(decision.phrase, links.job.language))) {
      return { stale: REFUSALS.neverLink };
    }
    const outside = this.pageOutsideIndex(decision, spans);
    const offer = outside ? links.offerOf({ title: outside, concept }) : links.offerOfConfirmed(concept, decision);
    const isLinked = offer && spans.length > 0 && this.isAlreadyLinked(offer, spans[0], decision);
    const span = isLinked ? spans[0] : spans.find((one) => space.freeSpan(one));
    // The phrase is claimed even if the chosen concept is gone, or the linker's own meaning would take its place.
    const proposed = span && this.claim(span, offer);
    if (!offer) return { stale: concept || decision.articles ? REFUSALS.target : STALE.concept };
    if (isLinked) return {};
    const source = span && space.freeSpan(span);
    if (!span || !source) return { stale: STALE.place };
    if (space.room <= 0) return { ...source, stale: REFUSALS.room };
    const meaning = proposed?.concept.id === concept?.id ? proposed : undefined;
    links.add({ ...offer, anchor: proposed?.anchor, meaning }, span, source, decision);
    return source;
  }

  /**
   * Reserves a span for a decision, and overrules its anchor unless that means what is offered. Gives its meaning. A
   * person's new meaning `spreads` to the phrase's other mentions. A model's does not, since nobody would check those.
   */
  private claim(span: TokenSpan, offer: Offer | undefined, { spreads = true } = {}): RankedMeaning | undefined {
    this.spans.set(keyOfSpan(span), offer?.reading.concept.title);
    const { meaning, isShortForm } = this.mentionAt(span) ?? {};
    if (!meaning || meaning.concept.id === offer?.concept?.id) return meaning;
    if (offer) this.links.bars.discard(meaning.concept, span);
    if (!isShortForm) {
      const { anchor } = meaning;
      this.links.bars.overruled.add(anchor);
      if (offer && spreads) this.further.push([{ ...offer, anchor }, this.links.mentionsOf(anchor)]);
    }
    return meaning;
  }

  /** The document may have been linked before, or its author may since have linked an approved concept elsewhere. */
  private isAlreadyLinked(offer: Offer, span: TokenSpan, { verdict }: Decision): boolean {
    const { space, job } = this.links;
    const wantsThisMention = verdict !== "approved" || wantsEveryMention(job);
    return this.links.isLinkedIn(space.sectionOf(span), offer) && !(wantsThisMention && space.freeSpan(span));
  }
}
