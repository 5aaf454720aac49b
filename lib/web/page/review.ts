import type { DecisionChange } from "../../decisions/change.ts";
import type { Decision } from "../../decisions/decision.ts";
import type { Place } from "../marks.ts";
import type { Meaning } from "../meanings.ts";
import type { ReadingAnswer } from "../reading.ts";
import { type Choice, choiceOn, isInDispute, type Standing, standingOf } from "../standing.ts";
import { conceptOf, decisionOn, isSwitched, joinChanges } from "./choices.ts";
import { History, type Store } from "./history.ts";
import { call } from "./requests.ts";

/** Gives what the server needs to link one document, with every decision saved so far. */
export type Source = () => Promise<object>;

/** Where a review's decisions go: the browser's tab, or a site's decisions file. */
export interface Host extends Store {
  /** The lowest score to show as a link. */
  threshold(answer: ReadingAnswer): number;
  /** Whether the reviewer wants only the links on which a model and the linker disagree. */
  readonly wantsDisputes?: boolean;
  /** Called after anything has changed. */
  onChange(review: Review): void;
  /** Called to move on from a document with nothing left to decide. */
  onwards?(): void;
}

/** The review of one document: its choices, and the changes that were made to them. It draws nothing. */
export class Review {
  readonly #host: Host;
  readonly #source: Source;
  /** Each change is kept with the offset of its link. */
  readonly #history: History<number | undefined>;
  #answer: ReadingAnswer;
  #choices: Choice[];

  private constructor(host: Host, source: Source, answer: ReadingAnswer) {
    this.#host = host;
    this.#source = source;
    this.#history = new History(host);
    this.#answer = answer;
    this.#choices = answer.marks.map(choiceOn);
  }

  static async open(host: Host, source: Source): Promise<Review> {
    return new Review(host, source, await call("/reader/link", await source()));
  }

  get answer(): ReadingAnswer {
    return this.#answer;
  }

  get choices(): readonly Choice[] {
    return this.#choices;
  }

  get threshold(): number {
    return this.#host.threshold(this.#answer);
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  /** The choices that the reviewer has yet to go through. */
  get due(): Choice[] {
    return this.#choices.filter((choice) => this.isDue(choice));
  }

  isDue(choice: Choice): boolean {
    return this.#host.wantsDisputes ? isInDispute(choice) : standingOf(choice, this.threshold) === "pending";
  }

  /** Links the document again. An answer that a later decision has overtaken is asked for anew. */
  async reload(): Promise<void> {
    const { changes } = this.#history;
    const answer = await call<ReadingAnswer>("/reader/link", await this.#source());
    if (changes !== this.#history.changes) return this.reload();
    this.#answer = answer;
    const switched = new Map(this.#choices.filter(isSwitched).map((choice) => [choice.mark.start, choice]));
    this.#choices = answer.marks.map((mark) => {
      // A link that was switched here keeps the linker's meanings, so that its card and their keys stay in order.
      const earlier = switched.get(mark.start);
      const isSame =
        earlier?.reading.concept.title === mark.reading.concept.title &&
        JSON.stringify(earlier.mark.quote) === JSON.stringify(mark.quote);
      return isSame && mark.decision ? { ...earlier, decision: mark.decision, always: mark.always } : choiceOn(mark);
    });
  }

  tally(): Record<Standing, number> {
    const { threshold } = this;
    const tally = { pending: 0, approved: 0, rejected: 0, everywhere: 0, dropped: 0, unlinked: 0 };
    for (const choice of this.#choices) tally[standingOf(choice, threshold)]++;
    return tally;
  }

  /** The first mark after `from`, in the direction of `step` and round the end, whose choice passes. Or -1. */
  seek(from: number, step: 1 | -1, passes: (choice: Choice) => boolean): number {
    const { length } = this.#choices;
    for (let distance = 1; distance <= length; distance++) {
      const mark = (Math.max(from, step < 0 ? 0 : -1) + step * distance + length) % length;
      if (passes(this.#choices[mark])) return mark;
    }
    return -1;
  }

  /** Makes one change of what `act` does to each choice. They change at once, and change back if it cannot be saved. */
  async decide(choices: readonly Choice[], act: (choice: Choice) => DecisionChange | undefined): Promise<void> {
    const before = choices.map((choice) => ({ ...choice }));
    const changes = choices.flatMap((choice) => act(choice) ?? []);
    if (changes.length === 0) return;
    await this.#history.save(joinChanges(changes), choices[0].mark.start).catch((error) => {
      for (const [place, choice] of choices.entries()) Object.assign(choice, before[place]);
      throw error;
    });
  }

  /** Where a phrase that was typed, or selected at the prose offset `at`, can take a link. */
  async placeOf(phrase: string, at?: number): Promise<Place> {
    return call("/reader/place", { source: await this.#source(), language: this.#answer.language, phrase, at });
  }

  /** The new link replaces this document's decisions on the words that it covers. `show` links the document again. */
  async add(place: Place, meaning: Meaning, show: () => Promise<void>): Promise<void> {
    const { id } = this.#answer;
    const remove = this.#choices.flatMap(({ mark, decision }) =>
      decision?.document === id && mark.start < place.end && place.start < mark.end ? decision : [],
    );
    await this.#history.save({ put: [decisionOn(id, place, "added", conceptOf(meaning))], remove }, place.start, show);
  }

  async forget(decision: Decision, show: () => Promise<void>): Promise<void> {
    await this.#history.save({ remove: [decision] }, undefined, show);
  }

  /** Takes back the last change. `show` is given the offset of the link that it was about. */
  undo(show: (start?: number) => Promise<void>): Promise<void> {
    return this.#history.undo(show);
  }
}
