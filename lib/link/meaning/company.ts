import { KeyTable } from "../../index/key-table.ts";
import { shortLived } from "../../slab.ts";
import { WordFinder } from "../../text/spelling.ts";
import type { Context } from "../context.ts";
import { type Filtered, type Meaning, tokensOf } from "../job.ts";

/** What else the document has. The meaning model and the reader's style both read it. */
export interface Company {
  finder: WordFinder;
  /** For each meaning, the weight of those with its concept, of those that have its phrase too, and of those of its sort. */
  byConcept: Float64Array;
  byPhrase: Float64Array;
  bySort: Float64Array;
}

/** For each meaning, the sum of the weights of all those that have its key. */
function sumWeightsBy(meanings: Meaning[], { weights }: Context, keyOf: (meaning: Meaning) => number): Float64Array {
  const keys = new KeyTable(meanings.length + 1);
  const sums = shortLived.doubles(meanings.length);
  const places = shortLived.integers(meanings.length);
  for (let at = 0; at < meanings.length; at++) {
    places[at] = keys.add(keyOf(meanings[at]));
    sums[places[at]] += weights[at];
  }
  // Keys are numbered as they come, so no place is later than its meaning, and the sums can be spread from the back.
  for (let at = meanings.length - 1; at >= 0; at--) sums[at] = sums[places[at]];
  return sums;
}

export function companyOf(job: Filtered, context: Context): Company {
  const { meanings } = job;
  return {
    finder: new WordFinder(tokensOf(job)),
    byConcept: sumWeightsBy(meanings, context, ({ concept }) => concept.id),
    // "Mercury" and "mercury" are two anchors of one record, and say nothing for each other.
    byPhrase: sumWeightsBy(meanings, context, ({ anchor, concept }) => anchor.record.key - concept.id),
    bySort: sumWeightsBy(meanings, context, ({ concept }) => concept.profile.sort),
  };
}
