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
const NEAR = 5;
const EDGE_CLUES = 19 + NEAR;
const NAME_CLUES = 18;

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
  private readonly edge = shortLived.integers(EDGE_CLUES);
  private readonly name = shortLived.integers(NAME_CLUES);

  constructor(tokens: Tokens, spots: Spots) {
    this.tokens = tokens;
    this.spots = spots;
    const starting = shortLived.bytes(tokens.count + 1);
    const ending = shortLived.bytes(tokens.count + 1);
    const bridging = shortLived.bytes(tokens.count + 1);
    for (let mention = 0; mention < spots.first.length; mention++) {
      const first = spots.first[mention];
      const last = spots.last[mention];
      const length = Math.min(NEAR, last - first + 1);
      starting[first] = length;
      if (length > ending[last]) ending[last] = length;
      for (let token = first + 1; token <= last; token++) if (length > bridging[token]) bridging[token] = length;
    }
    this.starting = starting;
    this.ending = ending;
    this.bridging = bridging;
  }

  /** Whether a name runs on past the mention's start, with a `step` of -1, or past its end, with 1. */
  ofEdge(mention: number, step: number): Int32Array {
    const { tokens, edge: clues } = this;
    const first = this.spots.first[mention];
    const last = this.spots.last[mention];
    const inside = step < 0 ? first : last;
    const outside = inside + step;
    const kind = step < 0 ? 0 : 32;
    const own = hashAt(tokens, inside);
    const next = hashAt(tokens, outside);
    const second = hashAt(tokens, outside + step);
    const shapes = (this.shapeAt(inside) << 8) | this.shapeAt(outside);
    const length = Math.min(NEAR, last - first + 1);
    const run = this.runFrom(outside, step);
    const goesOn = Math.min(1, run);
    const runEnd = inside + step * run;
    const beside = outside < 0 ? 0 : (step < 0 ? this.ending : this.starting)[outside];
    const bridge = this.bridging[Math.max(inside, outside)];
    clues[0] = clueOf(kind, shapes, length);
    clues[1] = clueOf(kind + 1, shapes, (this.shapeAt(outside + step) << 8) | this.shapeAt(outside + 2 * step));
    clues[2] = clueOf(kind + 2, next, 0);
    clues[3] = clueOf(kind + 3, next, second);
    clues[4] = clueOf(kind + 4, own, next);
    clues[5] = clueOf(kind + 5, own, this.shapeAt(outside));
    clues[6] = clueOf(kind + 6, second, shapes);
    clues[7] = clueOf(kind + 7, next, this.shapeAt(outside + step));
    clues[8] = clueOf(kind + 8, own ^ Math.imul(hashAt(tokens, inside - step), 31), goesOn);
    clues[9] = clueOf(kind + 9, this.spots.forms.keyAt(this.spots.form[mention]) | 0, goesOn);
    clues[10] = clueOf(kind + 10, shapes, run);
    clues[11] = clueOf(kind + 11, run && hashAt(tokens, runEnd), 0);
    clues[12] = clueOf(kind + 12, run && hashAt(tokens, runEnd), run && hashAt(tokens, runEnd - step));
    clues[13] = clueOf(kind + 13, hashAt(tokens, runEnd + step), Math.min(2, run));
    clues[14] = clueOf(kind + 14, shapes, 8 * beside + bridge);
    clues[15] = clueOf(kind + 15, beside && hashAt(tokens, inside + step * beside), goesOn);
    clues[16] = clueOf(kind + 16, this.spots.entry[mention] >> 4, 8 * length + Math.min(2, run));
    clues[17] = clueOf(kind + 17, hashAt(tokens, step < 0 ? last + 1 : first - 1), goesOn);
    clues[18] = clueOf(kind + 18, step < 0 ? hashAt(tokens, last) : hashAt(tokens, first), goesOn);
    for (let far = 1; far <= NEAR; far++) {
      const token = outside + step * far;
      clues[18 + far] =
        far < run ? clueOf(kind + 19, hashAt(tokens, token), 0) : clueOf(kind + 20, far, Math.min(run, far));
    }
    return clues;
  }

  /** Whether the mention is a name, and all of it. */
  ofName(mention: number): Int32Array {
    const { tokens, spots, name: clues } = this;
    const first = spots.first[mention];
    const last = spots.last[mention];
    const length = Math.min(NEAR, last - first + 1);
    const before = hashAt(tokens, first - 1);
    const after = hashAt(tokens, last + 1);
    const script = 8 * kindOf(tokens, last) + length;
    clues[0] = clueOf(64, script, spots.entry[mention] >> 4);
    clues[1] = clueOf(65, script, (this.shapeAt(first - 1) << 8) | this.shapeAt(last + 1));
    clues[2] = clueOf(66, before, 0);
    clues[3] = clueOf(67, after, 0);
    clues[4] = clueOf(68, before, hashAt(tokens, first - 2));
    clues[5] = clueOf(69, after, hashAt(tokens, last + 2));
    clues[6] = clueOf(70, hashAt(tokens, first), 0);
    clues[7] = clueOf(71, hashAt(tokens, last), 0);
    clues[8] = clueOf(72, hashAt(tokens, last), hashAt(tokens, last - 1));
    clues[9] = clueOf(73, hashAt(tokens, first), hashAt(tokens, first + 1));
    clues[10] = clueOf(74, hashAt(tokens, first + 1), length);
    clues[11] = clueOf(75, hashAt(tokens, last), length);
    clues[12] = clueOf(76, spots.forms.keyAt(spots.form[mention]) | 0, 0);
    clues[13] = clueOf(77, script, 8 * this.bridging[first] + this.bridging[last + 1]);
    clues[14] = clueOf(78, script, 8 * (first > 0 ? this.ending[first - 1] : 0) + this.starting[last + 1]);
    clues[15] = clueOf(79, hashAt(tokens, last + 2), this.shapeAt(last + 1));
    clues[16] = clueOf(80, hashAt(tokens, first - 2), this.shapeAt(first - 1));
    clues[17] = clueOf(81, script, 0);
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
      // One space may be inside a Korean name, but a later word says little.
      if (run > 0 && tokens.shapes[step < 0 ? at + 1 : at] & SHAPE.afterSpace) break;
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
