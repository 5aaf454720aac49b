import { type Crf, WEIGHT_PARTS } from "./crf.ts";
import { Lattice } from "./crf-lattice.ts";
import { permutation, seededRandom } from "./random.ts";

/** Labelled sequences, laid end to end. */
export interface Sequences {
  /** `width` for each token: any 32-bit integers, such as hashes of a template's number and its words. */
  attributes: Int32Array;
  width: number;
  /** One for each token, below `labelCount`. */
  labels: Uint8Array;
  labelCount: number;
  /** The token after each sequence's last. Training takes one step a sequence, so sentences serve better than pages. */
  ends: ArrayLike<number>;
}

export interface CrfOptions {
  /** Passes over the data. @default 8 */
  epochs?: number;
  /** The loss is -Σ log p(labels) + l2 × Σ weight², as with CRFsuite's c2. @default 1 */
  l2?: number;
  /** Attributes seen less often get no weights. @default 2 */
  minCount?: number;
  /** @default 1 */
  seed?: number;
}

const LEARNING_RATE = 0.3;
/** Added to the sum of squared gradients, so that a weight's first tiny gradient is not a full step. */
const DAMPING = 0.1;

/** Minimises the regularised loss by AdaGrad, at a rate that falls to nothing over the last half of the passes. */
export function trainCrf(data: Sequences, { epochs = 8, l2 = 1, minCount = 2, seed = 1 }: CrfOptions = {}): Crf {
  const { width, labelCount, labels, ends } = data;
  checkSequences(data);
  const { rows, attributes, counts } = numberAttributes(data.attributes, minCount);
  const states = new Parameters(counts, labelCount, l2);
  const transitions = new Parameters(new Array(labelCount).fill(Math.max(1, ends.length)), labelCount, l2);
  const lattice = new Lattice(labelCount, transitions.weights);
  const random = seededRandom(seed);
  let stepsLeft = epochs * ends.length;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const sequence of permutation(ends.length, random)) {
      const rate = LEARNING_RATE * Math.min(1, (2 * stepsLeft--) / (epochs * ends.length));
      const [start, end] = [sequence === 0 ? 0 : ends[sequence - 1], ends[sequence]];
      const ownRows = rows.subarray(start * width, end * width);
      lattice.score(ownRows, width, states.weights);
      const slopes = differentiate(lattice, labels.subarray(start, end), labelCount);
      states.step(ownRows, width, slopes.scores, rate);
      transitions.step(transitions.allRows, 1, slopes.transitions, rate);
    }
  }
  const stored = attributes
    .map((attribute, row) => ({
      attribute,
      parts: inParts(states.weights.subarray(row * labelCount, (row + 1) * labelCount)),
    }))
    .filter(({ parts }) => parts.some((part) => part !== 0));
  return {
    width,
    labelCount,
    attributes: stored.map(({ attribute }) => attribute),
    weights: stored.flatMap(({ parts }) => parts),
    transitions: inParts(transitions.weights),
  };
}

/** The slopes of -log p(labels) for the lattice's sequence: expected counts less observed ones. Valid until the next call. */
export function differentiate(
  lattice: Lattice,
  labels: Uint8Array,
  labelCount: number,
): { scores: Float64Array; transitions: Float64Array } {
  lattice.forwardBackward();
  const { marginals: scores, expectedTransitions: transitions } = lattice;
  for (let token = 0; token < labels.length; token++) {
    scores[token * labelCount + labels[token]]--;
    if (token > 0) transitions[labels[token - 1] * labelCount + labels[token]]--;
  }
  return { scores, transitions };
}

/** Rows of weights, one weight a label. A row shares one AdaGrad sum, which saves most of the square roots. */
class Parameters {
  readonly weights: Float64Array;
  readonly allRows: Int32Array;
  readonly #labels: number;
  readonly #squares: Float64Array;
  /** A row pays its penalty in equal parts, one each time it is visited, so unvisited rows cost nothing. */
  readonly #decays: Float64Array;

  constructor(visitsPerEpoch: number[], labels: number, l2: number) {
    this.weights = new Float64Array(visitsPerEpoch.length * labels);
    this.allRows = Int32Array.from(visitsPerEpoch.keys());
    this.#labels = labels;
    this.#squares = new Float64Array(visitsPerEpoch.length).fill(DAMPING);
    this.#decays = Float64Array.from(visitsPerEpoch, (visits) => (2 * l2) / visits);
  }

  /** Each run of `width` rows moves down the next `labels` slopes. */
  step(rows: Int32Array, width: number, slopes: Float64Array, rate: number): void {
    const [weights, labels, squares, decays] = [this.weights, this.#labels, this.#squares, this.#decays];
    for (let cell = 0, at = 0; at < rows.length; cell += labels) {
      let square = 0;
      for (let label = 0; label < labels; label++) square += slopes[cell + label] * slopes[cell + label];
      for (const end = at + width; at < end; at++) {
        const row = rows[at];
        if (row < 0) continue;
        squares[row] += square;
        const size = rate / Math.sqrt(squares[row]);
        // Dividing, where a plain step would subtract, cannot overshoot 0 however strong the penalty.
        const shrink = 1 / (1 + size * decays[row]);
        for (let label = 0, place = row * labels; label < labels; label++, place++) {
          weights[place] = (weights[place] - size * slopes[cell + label]) * shrink;
        }
      }
    }
  }
}

/** Gives each attribute that is common enough a row, and the others -1. */
function numberAttributes(
  all: Int32Array,
  minCount: number,
): { rows: Int32Array; attributes: number[]; counts: number[] } {
  // The attributes are first numbered as they come, so that each of them is looked up only once.
  const numbers = new Map<number, number>();
  const seen: number[] = [];
  const rows = new Int32Array(all.length);
  for (let at = 0; at < all.length; at++) {
    let number = numbers.get(all[at]);
    if (number === undefined) {
      number = seen.push(0) - 1;
      numbers.set(all[at], number);
    }
    rows[at] = number;
    seen[number]++;
  }
  const common = [...numbers.keys()].filter((_, number) => seen[number] >= minCount);
  const attributes = Array.from(Int32Array.from(common).sort());
  const rowOf = new Int32Array(seen.length).fill(-1);
  const counts = attributes.map((attribute, row) => {
    const number = numbers.get(attribute) as number;
    rowOf[number] = row;
    return seen[number];
  });
  for (let at = 0; at < rows.length; at++) rows[at] = rowOf[rows[at]];
  return { rows, attributes, counts };
}

function inParts(weights: Float64Array): number[] {
  return Array.from(weights, (weight) => Math.round(weight * WEIGHT_PARTS) | 0);
}

function checkSequences({ attributes, width, labels, labelCount, ends }: Sequences): void {
  const tokens = ends[ends.length - 1] ?? 0;
  if (labels.length !== tokens || attributes.length !== tokens * width) {
    throw new RangeError(`${tokens} tokens need as many labels and ${tokens * width} attributes.`);
  }
  if (labels.some((label) => label >= labelCount)) throw new RangeError(`Every label must be below ${labelCount}.`);
}
