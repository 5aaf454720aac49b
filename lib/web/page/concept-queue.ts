import type { Proposal } from "../survey.ts";

/** A concept's title differs with the document's language, and its article does not. */
export const conceptKey = ({ mark }: Proposal): string => mark.reading.targets[0].url;

function leastSureFirst({ mark: a }: Proposal, { mark: b }: Proposal): number {
  return (
    Number(b.isDisputed ?? false) - Number(a.isDisputed ?? false) ||
    (a.reading.probability ?? 1) - (b.reading.probability ?? 1) ||
    a.reading.score - b.reading.score
  );
}

/** The mentions that await a decision, by concept. Those concepts come first that settle most links. It draws nothing. */
export class ConceptQueue {
  /** A concept keeps its place when it has no mentions left, in case they are put back. */
  #mentions = new Map<string, Proposal[]>();
  #key = "";

  /** The concept in hand stays in hand. */
  fill(proposals: readonly Proposal[]): void {
    const groups = [...Map.groupBy(proposals.toSorted(leastSureFirst), conceptKey)];
    this.#mentions = new Map(groups.sort(([, a], [, b]) => b.length - a.length));
    if (this.current.length === 0) this.step(1);
  }

  /** The mentions of the concept in hand. There are none only when no concept has any. */
  get current(): readonly Proposal[] {
    return this.#mentions.get(this.#key) ?? [];
  }

  get left(): { concepts: number; links: number } {
    const sizes = Array.from(this.#mentions.values(), ({ length }) => length).filter((size) => size > 0);
    return { concepts: sizes.length, links: sizes.reduce((total, size) => total + size, 0) };
  }

  /** Goes to the next or the previous concept that has mentions left, round the end. */
  step(step: 1 | -1): void {
    const keys = [...this.#mentions.keys()];
    if (step < 0) keys.reverse();
    const next = keys.indexOf(this.#key) + 1;
    this.#key = [...keys.slice(next), ...keys.slice(0, next)].find((key) => this.#mentions.get(key)?.length) ?? "";
  }

  /** Takes out mentions of the concept in hand, and moves on if they were its last. */
  settle(proposals: readonly Proposal[]): void {
    const settled = new Set(proposals);
    this.#mentions.set(
      this.#key,
      this.current.filter((proposal) => !settled.has(proposal)),
    );
    if (this.current.length === 0) this.step(1);
  }

  /** Puts back mentions of one concept, and takes that concept in hand. */
  restore(proposals: readonly Proposal[]): void {
    this.#key = conceptKey(proposals[0]);
    const byPlace = new Map([...proposals, ...this.current].map((proposal) => [placeKey(proposal), proposal]));
    this.#mentions.set(this.#key, [...byPlace.values()].sort(leastSureFirst));
  }
}

/** Tells a mention from all others, whichever answer of the server it came in. */
export const placeKey = ({ file, mark }: Proposal): string => `${mark.start} ${file}`;
