import type { ChangeRequest, Saved } from "../changes.ts";
import { RequestError } from "./requests.ts";

/** Keeps decisions. Changes take effect in the order of the calls. */
export interface Store {
  save(change: ChangeRequest): Promise<Saved>;
}

interface Step<Place> {
  saved: Promise<Saved>;
  place: Place;
}

const CONFLICT = 409;

/** The changes made in one view, each with the place that it was about, so that they can be taken back in turn. */
export class History<Place> {
  readonly #store: Store;
  #steps: Step<Place>[] = [];
  #lastUndo: Promise<unknown> = Promise.resolve();
  /** Counts the changes, so that a view can tell that an answer is from before the last one. */
  changes = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  /** A change that the page cannot show is taken back, so that what is seen is always what is saved. */
  async #make(change: ChangeRequest, show?: () => Promise<void>): Promise<Saved> {
    this.changes++;
    const saved = await this.#store.save(change);
    await show?.().catch(async (error) => {
      await this.#store.save({ ...saved.undo, isUndo: true });
      throw error;
    });
    return saved;
  }

  /** `show` is for a change that the page does not already show. */
  save(change: ChangeRequest, place: Place, show?: () => Promise<void>): Promise<Saved> {
    const step = { saved: this.#make(change, show), place };
    this.#steps.push(step);
    step.saved.catch(() => this.#drop(step));
    return step.saved;
  }

  /** Takes back the last change. If that fails, it can be tried again, unless a later decision stands in its way. */
  undo(show: (place: Place) => Promise<void>): Promise<void> {
    const undoing = this.#lastUndo.then(async () => {
      const step = this.#steps.pop();
      if (!step) return;
      const position = this.#steps.length;
      const { undo } = await step.saved;
      await this.#make({ ...undo, isUndo: true }, () => show(step.place)).catch((error) => {
        if (!isConflict(error)) this.#steps.splice(position, 0, step);
        throw error;
      });
    });
    this.#lastUndo = undoing.catch(() => {});
    return undoing;
  }

  #drop(step: Step<Place>): void {
    this.#steps = this.#steps.filter((other) => other !== step);
  }
}

/** Whether an undo was refused for a later decision, which the view then has yet to show. */
export function isConflict(error: unknown): boolean {
  return error instanceof RequestError && error.status === CONFLICT;
}
