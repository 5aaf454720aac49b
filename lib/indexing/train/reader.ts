import { type BoostingOptions, trainForest } from "../../learn/boosting.ts";
import { ClueRegression } from "../../learn/clues.ts";
import { compileForest, type Forest } from "../../learn/forest.ts";
import { logOddsOf } from "../../learn/odds.ts";
import { permutation, seededRandom } from "../../learn/random.ts";
import { ENDINGS } from "../../link/reader/features/endings.ts";
import type { Feature, Question } from "../../link/reader/features/feature.ts";
import { MISTAKES } from "../../link/reader/features/features.ts";
import { GUESS } from "../../link/reader/features/naming.ts";
import type { StoredReaderModel } from "../../link/reader/model.ts";
import { columnOf, type JudgedMeaning } from "./judged-meanings.ts";

const BOOSTING: Omit<BoostingOptions, "trees"> = {
  depth: 7,
  learningRate: 0.25,
  rowFraction: 0.9,
  minLeafWeight: 3,
  l2: 20,
  linearPenalty: 400,
};
/** The judged texts hold too few cases of these to say how much they matter, so a group or feature starts with this slope in log-odds. */
const LEAST_SLOPES: Record<string, number> = { [MISTAKES]: 1.5, famous: 3 };

function boostingOf(question: Question, features: Feature[]): BoostingOptions {
  const directions = features.map(({ direction }) => direction[question]);
  if (question === "wanted") return { ...BOOSTING, trees: 40, directions };
  const leastSlopes = features.map(({ group, id }) => LEAST_SLOPES[id] ?? LEAST_SLOPES[group] ?? 0);
  return { ...BOOSTING, trees: 70, directions, guess: columnOf(features, GUESS), leastSlopes };
}

/** With more, a last word that only one text has would get a large weight. */
const ENDING_PASSES = 3;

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

function grow(all: JudgedMeaning[], question: Question, hidden: string | undefined, endings: ClueRegression): Forest {
  const rows = all.filter((row) => row[question] !== undefined);
  const [{ features }] = all;
  const width = features.length;
  const values = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) values.set(row.values, at * width);
  for (const [column, { group }] of features.entries()) {
    if (group === hidden) for (let at = column; at < values.length; at += width) values[at] = 0;
  }
  const labels = Uint8Array.from(rows, (row) => Number(row[question]));
  const weights = Float32Array.from(rows, ({ weight }) => weight);
  const forest = trainForest({ features: values, width, labels, weights }, boostingOf(question, features));
  const ending = columnOf(features, ENDINGS[question]);
  if (features[ending].group === hidden || !forest.linear) return forest;
  learnEndings(rows, question, compileForest(forest).predict(values, rows.length), endings);
  forest.linear.slopes[ending] = 1;
  return forest;
}

/** The model with thresholds of 0. The `hidden` group of features is blanked, which is how an ablation is measured. */
export function trainReader(rows: JudgedMeaning[], hidden?: string): StoredReaderModel {
  const endings = new ClueRegression();
  return {
    features: rows[0].features.map(({ id }) => id),
    right: grow(rows, "right", hidden, endings),
    wanted: grow(rows, "wanted", hidden, endings),
    endings: endings.stored,
    thresholds: { cased: 0, uncased: 0 },
  };
}
