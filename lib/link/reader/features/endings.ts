import { clueOf, sumWeights } from "../../../learn/clues.ts";
import type { Meaning } from "../../job.ts";
import { EITHER, type Feature, feature, type Question } from "./feature.ts";

/*
 * The last word of a concept's English title says much: "(film)" is seldom meant, "syndrome" is wanted, and "spoon" is
 * not. Trees cannot split on a word, so each question also has a weight for each such word that the judged texts had,
 * alone and with the shape of the title.
 */

const clues = new Int32Array(2);

/** The places of a meaning's weights. They are valid until the next call. */
export function endingClues(question: Question, { concept }: Meaning): Int32Array {
  const kind = question === "right" ? 0 : 2;
  const { sort, shape } = concept.profile;
  clues[0] = clueOf(kind, sort, 0);
  clues[1] = clueOf(kind + 1, sort, shape);
  return clues;
}

function ending(question: Question, label: string): Feature {
  return feature(`ending-${question}`, label, EITHER, ({ endings, meaning }) =>
    sumWeights(endings, endingClues(question, meaning)),
  );
}

/** Each is in log-odds, and is added to its own question's answer as it is. */
export const ENDINGS: Record<Question, Feature> = {
  right: ending("right", "how often a title with its last word is meant"),
  wanted: ending("wanted", "how often a title with its last word is wanted"),
};
