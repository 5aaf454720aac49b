import type { Decision, Verdict } from "../decisions/decision.ts";
import type { Index } from "../index/index.ts";
import { type Ranked, type TokenSpan, tokensOf } from "../link/job.ts";
import { minScoreOf } from "../link/pipeline.ts";
import type { ModelReport } from "../link/result.ts";
import { matchInSentence, mentionsSpelt } from "../link/select/decision-matches.ts";
import { keyOfSpan, LinkSpace } from "../link/select/link-space.ts";
import { quoteAt } from "../link/select/phrase-mentions.ts";
import { type ReadDecision, type Rules, readRules } from "../link/select/rules.ts";
import { selectLinks } from "../link/select/select.ts";
import type { Selection } from "../link/select/selection.ts";

import { allDone, askAbout, type Usage } from "./ask.ts";
import { confirm, confirmedConcept, type TitleSource, wikiFor } from "./confirm.ts";
import type { Model, Question } from "./model.ts";
import { inPart, type Passage, partsOf, passageAt, passagesOf } from "./passages.ts";
import { type Placed, place } from "./place.ts";
import { type Proposals, proposalsOf } from "./proposals.ts";
import { questionOf } from "./question.ts";
import { Receipts, withWholeTables } from "./receipt.ts";

/** The model is shown the links that score at least this. */
const LEAST_PROPOSED = 0.1;
/** A small model may copy a proposal whole. No title has square brackets. */
const DESCRIPTION = / \[[^[].*/s;

export interface ReadingSettings {
  /** With it, Wikipedia confirms the titles, and not the index. */
  wikipedia?: TitleSource;
  /** The `read` of the document's receipt. Without it, the whole document is asked about. */
  read?: string;
}

/** What a model's answers come to. */
export interface Verdicts {
  /** Its new decisions, and the earlier ones of any model that they replace. */
  put: Decision[];
  remove: Decision[];
  /** The `read` of the document's new receipt. */
  read: string;
  /** The document's rules with that change made, to choose its links by. */
  rules: Rules;
  report: ModelReport;
}

/** One document's second reading: what a model is to be asked about it, and the decisions that its answers make. */
export class SecondReading {
  /** The job without limits on its links. Those apply when the decisions are obeyed. */
  private readonly job: Ranked;
  private readonly index: Index;
  private readonly wikipedia?: TitleSource;
  private readonly wiki: string;
  private readonly passages: Passage[];
  private readonly receipts: Receipts;
  private rules!: Rules;
  private threshold!: number;
  private parts: Passage[][] = [];
  /** The earlier decisions of models that the answers replace, each with its passage if it still has one. */
  private readonly replaced = new Map<Decision, Passage | undefined>();
  private proposals: Proposals = { all: [], concepts: new Map() };
  /** The links that people, the glossary and the decisions that stay have made. */
  private fixed: TokenSpan[] = [];

  private constructor(index: Index, job: Ranked, wikipedia?: TitleSource) {
    const { decisions = [] } = job.options;
    const unlimited = { maxLinks: undefined, maxDensity: undefined, approvedOnly: false, explain: false };
    this.job = { ...job, options: { ...job.options, ...unlimited, decisions } };
    this.index = index;
    this.wikipedia = wikipedia;
    this.wiki = wikiFor(index, job, wikipedia);
    this.passages = passagesOf(job.document);
    this.receipts = new Receipts(job, wikipedia !== undefined);
  }

  /** Works out the questions. Nothing is sent. */
  static async of(index: Index, job: Ranked, { wikipedia, read }: ReadingSettings = {}): Promise<SecondReading> {
    const reading = new SecondReading(index, job, wikipedia);
    await reading.plan(read);
    return reading;
  }

  /** How many questions there are. */
  get size(): number {
    return this.parts.length;
  }

  /** One for each request, unless an answer has to be asked for again. */
  questions(): Question[] {
    return this.parts.map((part) => this.questionOn(part));
  }

  /** Asks the questions, or only the first `most` of them. Rejects unless each of those was answered. */
  async ask(
    model: Model,
    { signal, most = this.parts.length }: { signal?: AbortSignal; most?: number } = {},
  ): Promise<Verdicts> {
    const { index, job, wiki, wikipedia, proposals } = this;
    const usage: Usage = { requests: 0, tokens: { input: 0, output: 0 } };
    const asker = { model, usage, signal, questionOn: (part: Passage[]) => this.questionOn(part) };
    const answers = (await allDone(this.parts.slice(0, most).map((part) => askAbout(asker, part)))).flat();
    const pairs = answers.flatMap(({ part, pairs }) => pairs.map((pair) => ({ ...pair, part })));
    const titles = pairs.map(({ title }) => title.replace(DESCRIPTION, "").trim());
    const confirmed = await confirm({ index, job, wiki, wikipedia, told: proposals.concepts }, titles);
    const choices = pairs.map((pair, at) => ({ ...pair, confirmed: confirmed[at] }));
    const unread = new Set(this.parts.slice(most).flat());
    const made =
      answers.length > 0 ? this.settle(model.name, place(job, choices, proposals.all, this.fixed), unread) : [];
    const put = made.map(({ decision }) => decision);
    const count = (verdict: Verdict): number => put.filter((decision) => decision.verdict === verdict).length;
    const report: ModelReport = {
      name: model.name,
      kept: count("approved"),
      switched: count("switched"),
      dropped: count("rejected"),
      added: count("added"),
      unconfirmed: confirmed.filter((one) => !one).length,
      ...usage,
    };
    // What an earlier model decided stands until its passage has been asked about.
    const remove = [...this.replaced].flatMap(([decision, passage]) =>
      passage && unread.has(passage) ? [] : decision,
    );
    const read = this.receipts.of(this.passages.filter((passage) => !unread.has(passage)));
    return { put, remove, read, rules: this.rulesWith(made), report };
  }

  private async plan(read: string | undefined): Promise<void> {
    const { index, job, passages } = this;
    this.rules = await readRules(index, job);
    this.threshold = await minScoreOf(index, job);
    const { unread, stale } =
      read === undefined ? { unread: new Set(passages), stale: new Set() } : this.changesSince(read);
    for (const { decision } of this.rules.decisions.filter(({ decision }) => decision.model)) {
      const [span] = stale.has(decision) ? [] : matchInSentence(job, decision).spans;
      const passage = span && this.passageOf(span);
      if (read === undefined || stale.has(decision) || unread.has(passage)) this.replaced.set(decision, passage);
    }
    const staying = this.rules.decisions.filter(({ decision }) => !this.replaced.has(decision));
    this.rules = { ...this.rules, decisions: staying };
    this.parts = partsOf(passages.filter((passage) => unread.has(passage)));
    if (this.parts.length === 0) return;
    const selection = this.select([], Math.min(this.threshold, LEAST_PROPOSED));
    this.proposals = await proposalsOf(index, job, selection, this.wiki);
    this.fixed = selection.spans.filter((_, at) => selection.links[at].verdict || !selection.sources[at]);
  }

  /**
   * The passages to ask about again: those that were edited, those with a link that nobody has judged, and the first
   * that still mentions a link which an edit took away.
   */
  private changesSince(read: string): { unread: Set<Passage>; stale: Set<Decision> } {
    const unread = this.receipts.unread(this.passages, read);
    const selection = this.select([]);
    for (const span of this.unjudged(selection).map(({ span }) => span)) unread.add(this.passageOf(span));
    const stale = selection.decisions.flatMap(({ decision, stale }) => (stale && decision.model ? [decision] : []));
    const space = new LinkSpace(this.job);
    for (const { phrase, verdict } of stale) {
      const span = mentionsSpelt(this.job, phrase).find((one) => space.sourceOf(one));
      if (span && verdict !== "rejected") unread.add(this.passageOf(span));
    }
    return { unread: withWholeTables(this.passages, unread), stale: new Set(stale) };
  }

  private passageOf([first]: TokenSpan): Passage {
    return this.passages[passageAt(this.passages, tokensOf(this.job).starts[first])];
  }

  private questionOn(part: Passage[]): Question {
    const proposals = inPart(this.proposals.all, part);
    const opening = this.passages.slice(0, 3).filter(({ end }) => end <= part[0].start);
    return questionOf(this.job, this.wiki, { part, proposals, opening });
  }

  private rulesWith(more: ReadDecision[]): Rules {
    return { ...this.rules, decisions: [...this.rules.decisions, ...more] };
  }

  private select(more: ReadDecision[], minScore: number = this.threshold): Selection {
    return selectLinks(this.job, this.index.manifest, minScore, this.rulesWith(more));
  }

  /** The linker's own links that no decision covers. */
  private unjudged({ links, sources, spans }: Selection): Placed[] {
    return sources.flatMap((meaning, at) =>
      meaning && !links[at].verdict
        ? { span: spans[at], source: links[at], confirmed: confirmedConcept(meaning.concept, this.job) }
        : [],
    );
  }

  private decide(model: string, verdict: Verdict, { span, source, confirmed }: Placed): ReadDecision {
    const { concept, ...named } = confirmed;
    const { phrase, ...around } = quoteAt(this.job, source);
    return { decision: { document: this.job.document.id, phrase, verdict, ...named, model, ...around }, concept, span };
  }

  /**
   * Turns the model's links into decisions, and rejects every other link that the linker would still make. A rejection
   * can make room for one more, so this goes on until none is left.
   */
  private settle(model: string, placed: Placed[], unread: Set<Passage>): ReadDecision[] {
    const passing = this.proposals.all.filter(({ score, concept }) => concept && score >= this.threshold);
    const [concepts, spans] = [
      new Set(passing.map(({ concept }) => concept?.id)),
      new Set(passing.map(({ span }) => keyOfSpan(span))),
    ];
    let decisions = placed.map((one) => {
      const { span, confirmed } = one;
      const verdict = concepts.has(confirmed.concept?.id)
        ? "approved"
        : spans.has(keyOfSpan(span))
          ? "switched"
          : "added";
      return this.decide(model, verdict, one);
    });
    for (;;) {
      const selection = this.select(decisions);
      // One that made no link, as when its concept is linked already or is barred, is not worth keeping.
      const used = new Set(
        selection.decisions.flatMap(({ decision, start }) => (start === undefined ? [] : [decision])),
      );
      const kept = decisions.filter(({ decision }) => decision.verdict === "rejected" || used.has(decision));
      const rejections = this.unjudged(selection)
        .filter(({ span }) => !unread.has(this.passageOf(span)))
        .map((one) => this.decide(model, "rejected", one));
      if (kept.length === decisions.length && rejections.length === 0) return kept;
      decisions = [...kept, ...rejections];
    }
  }
}
