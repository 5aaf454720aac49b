import { type BoostingOptions, trainForest } from "../../learn/boosting.ts";
import { ClueRegression } from "../../learn/clues.ts";
import { compileForest, type Forest } from "../../learn/forest.ts";
import { logOddsOf } from "../../learn/odds.ts";
import { permutation, seededRandom } from "../../learn/random.ts";
import { ENDINGS } from "../../link/reader/features/endings.ts";
import type { Feature, Question } from "../../link/reader/features/feature.ts";
import { FEATURES } from "../../link/reader/features/features.ts";
import { MISTAKES } from "../../link/reader/features/mistakes.ts";
import { FAMOUS, GUESS } from "../../link/reader/features/naming.ts";
import type { StoredReaderModel } from "../../link/reader/model.ts";

import type { JudgedMeaning } from "./judged-meanings.ts";

const BOOSTING: Omit<BoostingOptions, "trees"> = {
  depth: 5,
  learningRate: 0.22,
  columnFraction: 0.5,
  minLeafWeight: 3,
  l2: 20,
  linearPenalty: 10,
};
/** The judged texts hold too few cases of these to say how much they matter, so each starts with this slope in log-odds. */
const RARE = { features: [...MISTAKES, FAMOUS], slope: 3 };
const TREES: Record<Question, BoostingOptions> = {
  right: {
    ...BOOSTING,
    trees: 70,
    directions: FEATURES.map(({ direction }) => direction.right),
    guess: FEATURES.indexOf(GUESS),
    leastSlopes: FEATURES.map((one) => (RARE.features.includes(one) ? RARE.slope : 0)),
  },
  wanted: { ...BOOSTING, trees: 30, directions: FEATURES.map(({ direction }) => direction.wanted) },
};

/** With more, a last word that only one text has would get a large weight. */
const ENDING_PASSES = 5;

/** Teaches the weights of last words what the trees get wrong. */
function learnEndings(rows: JudgedMeaning[], question: Question, chances: Float32Array, endings: ClueRegression): void {
  const random = seededRandom(1);
  for (let pass = 0; pass < ENDING_PASSES; pass++) {
    for (const at of permutation(rows.length, random)) {
      const { clues, [question]: label } = rows[at];
      if (clues) endings.learn(clues[question], logOddsOf(chances[at]), label === true);
    }
  }
}

function grow(all: JudgedMeaning[], question: Question, hidden: Feature[], endings: ClueRegression): Forest {
  const rows = all.filter((row) => row[question] !== undefined);
  const width = FEATURES.length;
  const features = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) features.set(row.features, at * width);
  for (const one of hidden) for (let at = FEATURES.indexOf(one); at < features.length; at += width) features[at] = 0;
  const labels = Uint8Array.from(rows, (row) => Number(row[question]));
  const weights = Float32Array.from(rows, ({ weight }) => weight);
  const forest = trainForest({ features, width, labels, weights }, TREES[question]);
  if (hidden.includes(ENDINGS[question]) || !forest.linear) return forest;
  learnEndings(rows, question, compileForest(forest).predict(features, rows.length), endings);
  forest.linear.slopes[FEATURES.indexOf(ENDINGS[question])] = 1;
  return forest;
}

/** The model with thresholds of 0. The `hidden` features are blanked, which is how an ablation is measured. */
export function trainReader(rows: JudgedMeaning[], hidden: Feature[] = []): StoredReaderModel {
  const endings = new ClueRegression();
  return {
    features: FEATURES.map(({ id }) => id),
    right: grow(rows, "right", hidden, endings),
    wanted: grow(rows, "wanted", hidden, endings),
    endings: endings.stored,
    thresholds: { cased: 0, uncased: 0 },
  };
}
