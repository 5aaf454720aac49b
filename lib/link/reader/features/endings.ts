import { clueOf, sumWeights } from "../../../learn/clues.ts";
import type { Meaning } from "../../job.ts";
import type { Evidence } from "./evidence.ts";
import { EITHER, type Question, type Row } from "./feature.ts";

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

/** The ids of the features that hold those weights. Each is in log-odds, and is added to its own question's answer as it is. */
export const ENDINGS: Record<Question, string> = { right: "ending-right", wanted: "ending-wanted" };

export function describeEnding(row: Row, { endings, meaning }: Evidence): void {
  const right = sumWeights(endings, endingClues("right", meaning));
  const wanted = sumWeights(endings, endingClues("wanted", meaning));
  row.put(ENDINGS.right, "how often a title with its last word is meant", EITHER, right);
  row.put(ENDINGS.wanted, "how often a title with its last word is wanted", EITHER, wanted);
}
