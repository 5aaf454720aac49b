import type { Proposal } from "../survey.ts";

/** As many mentions as have a digit key. */
export const MENTIONS_A_SHARED_SCREEN = 9;

/** A concept's title differs with the document's language, and its article does not. */
const conceptKey = ({ mark }: Proposal): string => mark.reading.targets[0].url;

/** Tells a mention from all others, whichever answer of the server it came in. */
export const placeKey = ({ file, mark }: Proposal): string => `${mark.start} ${file}`;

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
  #inHand: string[] = [];
  #isSharing = false;

  /** The concepts in hand stay in hand. */
  fill(proposals: readonly Proposal[]): void {
    const groups = [...Map.groupBy(proposals.toSorted(leastSureFirst), conceptKey)];
    this.#mentions = new Map(groups.sort(([, a], [, b]) => b.length - a.length));
    if (this.current.length === 0) this.step(1);
  }

  /** Whether concepts with few mentions are taken in hand together. Most of a site's concepts are such. */
  set isSharing(isSharing: boolean) {
    this.#isSharing = isSharing;
    const keys = [...this.#mentions.keys()];
    this.#take(keys, Math.max(0, keys.indexOf(this.#inHand[0])));
  }

  /** The mentions of each concept in hand. There are none only when no concept has any. */
  get current(): Proposal[][] {
    return this.#inHand.map((key) => this.#mentionsOf(key)).filter(({ length }) => length > 0);
  }

  get left(): { concepts: number; links: number } {
    const sizes = Array.from(this.#mentions.values(), ({ length }) => length).filter((size) => size > 0);
    return { concepts: sizes.length, links: sizes.reduce((total, size) => total + size, 0) };
  }

  /** Goes to the next or the previous concepts that have mentions left, round the end. */
  step(step: 1 | -1): void {
    const keys = [...this.#mentions.keys()];
    if (step < 0) keys.reverse();
    this.#take(keys, keys.indexOf(this.#inHand.at(step < 0 ? 0 : -1) ?? "") + 1);
    if (step < 0) this.#inHand.reverse();
  }

  /** Takes out mentions of the concepts in hand, and moves on if they were the last. */
  settle(proposals: readonly Proposal[]): void {
    const settled = new Set(proposals.map(placeKey));
    const isLeft = (proposal: Proposal): boolean => !settled.has(placeKey(proposal));
    for (const key of this.#inHand) this.#mentions.set(key, this.#mentionsOf(key).filter(isLeft));
    if (this.current.length === 0) this.step(1);
  }

  /** Puts mentions back, and takes their concepts in hand. */
  restore(proposals: readonly Proposal[]): void {
    const groups = Map.groupBy(proposals, conceptKey);
    this.#inHand = [...groups.keys()];
    for (const [key, group] of groups) {
      const byPlace = new Map([...group, ...this.#mentionsOf(key)].map((proposal) => [placeKey(proposal), proposal]));
      this.#mentions.set(key, [...byPlace.values()].sort(leastSureFirst));
    }
  }

  #mentionsOf(key: string): Proposal[] {
    return this.#mentions.get(key) ?? [];
  }

  /** Takes in hand the first concept from `start` on that has mentions, and as many more as may share its screen. */
  #take(keys: string[], start: number): void {
    this.#inHand = [];
    let room = this.#isSharing ? MENTIONS_A_SHARED_SCREEN : 0;
    for (const key of [...keys.slice(start), ...keys.slice(0, start)]) {
      const { length } = this.#mentionsOf(key);
      if (length === 0) continue;
      if (length > room && this.#inHand.length > 0) return;
      this.#inHand.push(key);
      room -= length;
    }
  }
}
