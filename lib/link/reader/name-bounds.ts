import { shippedWeights } from "../../index/shipped.ts";
import type { Spots } from "../../index/spotter.ts";
import { rulesOf } from "../../languages/languages.ts";
import { type ClueWeights, clueOf, readWeights, sumWeights } from "../../learn/clues.ts";
import { logistic } from "../../learn/odds.ts";
import { shortLived } from "../../slab.ts";
import { KIND } from "../../text/characters.ts";
import { hashAt, kindOf, SHAPE, type Tokens } from "../../text/tokens.ts";

/*
 * Where no capitals mark names, three linear models read the characters around a mention. They say whether a name runs
 * on before it, whether one runs on after it, and whether it is a name itself. One table holds the weights of all three.
 */

/** The characters that a run is followed for. A name is seldom longer. */
const REACH = 8;
/** How many of those count one by one. */
const NEAR = 3;
/** Longer phrases count as this long. */
const LONG = 5;
const CLUES = 16;

/** The family of a language's weights. */
export const boundsFamily = (language: string): string => `bounds-${language}`;

const loaded = new Map<string, Promise<Int8Array>>();

/** Undefined for a language that has none. */
export function boundsWeightsOf(language: string): Promise<Int8Array> | undefined {
  if (!rulesOf(language).lacksCapitals) return undefined;
  if (!loaded.has(language)) loaded.set(language, shippedWeights<string>(boundsFamily(language)).then(readWeights));
  return loaded.get(language);
}

/** Writes the clues of the mentions of one text. What a method gives is valid until its next call. */
export class BoundsClues {
  private readonly tokens: Tokens;
  private readonly spots: Spots;
  /** For each token, the length of the longest phrase of the index that starts there, and that ends there. */
  private readonly starting: Uint8Array;
  private readonly ending: Uint8Array;
  /** For each token, the length of the longest phrase that holds both it and the one before it. */
  private readonly bridging: Uint8Array;
  /** The two values of each clue that is being written. */
  private readonly pairs = shortLived.integers(2 * CLUES);
  private readonly clues = shortLived.integers(CLUES);

  constructor(tokens: Tokens, spots: Spots) {
    this.tokens = tokens;
    this.spots = spots;
    this.starting = shortLived.bytes(tokens.count + 1);
    this.ending = shortLived.bytes(tokens.count + 1);
    this.bridging = shortLived.bytes(tokens.count + 1);
    const { starting, ending, bridging } = this;
    for (let mention = 0; mention < spots.first.length; mention++) {
      const first = spots.first[mention];
      const last = spots.last[mention];
      const length = Math.min(LONG, last - first + 1);
      starting[first] = length;
      if (length > ending[last]) ending[last] = length;
      for (let token = first + 1; token <= last; token++) if (length > bridging[token]) bridging[token] = length;
    }
  }

  /** Whether a name runs on past the mention's start, with a `step` of -1, or past its end, with 1. */
  ofEdge(mention: number, step: number): Int32Array {
    const { tokens, spots } = this;
    const inside = step < 0 ? spots.first[mention] : spots.last[mention];
    const otherEnd = step < 0 ? spots.last[mention] : spots.first[mention];
    const outside = inside + step;
    const own = hashAt(tokens, inside);
    const next = hashAt(tokens, outside);
    const second = hashAt(tokens, outside + step);
    const shapes = (this.shapeAt(inside) << 8) | this.shapeAt(outside);
    const run = this.runFrom(outside, step);
    const goesOn = Math.min(1, run);
    const runEnd = inside + step * run;
    const beside = outside < 0 ? 0 : (step < 0 ? this.ending : this.starting)[outside];
    this.pair(0, shapes, (this.shapeAt(outside + step) << 8) | this.shapeAt(outside + 2 * step));
    this.pair(1, next, 0);
    this.pair(2, next, second);
    this.pair(3, own, this.shapeAt(outside));
    this.pair(4, second, shapes);
    this.pair(5, next, this.shapeAt(outside + step));
    this.pair(6, own ^ Math.imul(hashAt(tokens, inside - step), 31), goesOn);
    this.pair(7, run && hashAt(tokens, runEnd), 0);
    this.pair(8, hashAt(tokens, runEnd + step), Math.min(2, run));
    this.pair(9, shapes, 8 * beside + this.bridging[Math.max(inside, outside)]);
    this.pair(10, beside && hashAt(tokens, inside + step * beside), goesOn);
    this.pair(11, hashAt(tokens, otherEnd - step), goesOn);
    this.pair(12, hashAt(tokens, otherEnd), goesOn);
    const kind = step < 0 ? 0 : CLUES;
    const clues = this.hashPairs(kind, CLUES - NEAR);
    // The characters of the run share their weights, wherever in it they stand.
    for (let far = 1; far <= NEAR; far++) {
      const character = far < run ? hashAt(tokens, outside + step * far) : 0;
      clues[CLUES - far] = clueOf(kind + CLUES - 1, character, far < run ? 0 : 8 * far + run);
    }
    return clues;
  }

  /** Whether the mention is a name, and all of it. */
  ofName(mention: number): Int32Array {
    const { tokens, spots } = this;
    const first = spots.first[mention];
    const last = spots.last[mention];
    const length = Math.min(LONG, last - first + 1);
    const script = 8 * kindOf(tokens, last) + length;
    this.pair(0, script, spots.entry[mention] >> 4);
    this.pair(1, script, (this.shapeAt(first - 1) << 8) | this.shapeAt(last + 1));
    this.pair(2, hashAt(tokens, first - 1), 0);
    this.pair(3, hashAt(tokens, last + 1), 0);
    this.pair(4, hashAt(tokens, last + 1), hashAt(tokens, last + 2));
    this.pair(5, hashAt(tokens, first), 0);
    this.pair(6, hashAt(tokens, last), 0);
    this.pair(7, hashAt(tokens, last), hashAt(tokens, last - 1));
    this.pair(8, hashAt(tokens, first), hashAt(tokens, first + 1));
    this.pair(9, hashAt(tokens, first + 1), length);
    this.pair(10, hashAt(tokens, last), length);
    this.pair(11, spots.forms.keyAt(spots.form[mention]) | 0, 0);
    this.pair(12, script, 8 * this.bridging[first] + this.bridging[last + 1]);
    this.pair(13, hashAt(tokens, last + 2), this.shapeAt(last + 1));
    this.pair(14, hashAt(tokens, first - 2), this.shapeAt(first - 1));
    this.pair(15, script, 0);
    return this.hashPairs(2 * CLUES, CLUES);
  }

  private pair(clue: number, a: number, b: number): void {
    this.pairs[2 * clue] = a;
    this.pairs[2 * clue + 1] = b;
  }

  /** In one loop, since V8 takes long to compile a hash for each clue. */
  private hashPairs(firstKind: number, count: number): Int32Array {
    const { pairs, clues } = this;
    for (let clue = 0; clue < count; clue++)
      clues[clue] = clueOf(firstKind + clue, pairs[2 * clue], pairs[2 * clue + 1]);
    return clues;
  }

  private shapeAt(token: number): number {
    return token >= 0 && token < this.tokens.count ? this.tokens.shapes[token] : 0xff;
  }

  /** How many tokens from `token` on could be more of a name: no hiragana, punctuation or line break. */
  private runFrom(token: number, step: number): number {
    const { tokens } = this;
    let run = 0;
    for (let at = token; run < REACH; at += step, run++) {
      const kind = kindOf(tokens, at);
      if (kind === KIND.hiragana || kind >= KIND.punctuation) break;
      const gap = tokens.shapes[step < 0 ? at + 1 : at];
      // One space may be inside a Korean name, but a later word says little. Outside katakana, a dot parts a list.
      if (
        (run > 0 && gap & SHAPE.afterSpace) ||
        (gap & SHAPE.afterJoiner && (kind !== KIND.katakana || kindOf(tokens, at - step) !== kind))
      )
        break;
    }
    return run;
  }

  /** The chance that a name runs on past either end of the mention. */
  chanceOfCut(weights: ClueWeights, mention: number): number {
    const before = logistic(sumWeights(weights, this.ofEdge(mention, -1)));
    return before + (1 - before) * logistic(sumWeights(weights, this.ofEdge(mention, 1)));
  }

  chanceOfName(weights: ClueWeights, mention: number): number {
    return logistic(sumWeights(weights, this.ofName(mention)));
  }
}
