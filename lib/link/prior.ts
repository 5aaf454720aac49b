import { CONCEPT_KIND, keyphraseness, priorOf } from "../index/records.ts";
import { chanceOf, type Method, type Proposal, propose } from "./job.ts";
import type { LinkOptions } from "./options.ts";
import { GOOD_SHARE, LEAST_BARRING_FIT } from "./select/select.ts";

const THRESHOLD = 0.25;
const FLOOR = 0.003;

/** A score is at most its keyphraseness, and an anchor that scores less than this can change no link. */
function leastUseful({ minScore = THRESHOLD }: LinkOptions): number {
  return 0.99 * Math.min(LEAST_BARRING_FIT, GOOD_SHARE * minScore);
}

/** The baseline: each anchor's most common target, scored by keyphraseness × prior. It has no model. */
export const priorMethod: Method = {
  floor: (options) => Math.max(FLOOR, leastUseful(options)),
  async shortlist({ anchors, options }) {
    const proposals: Proposal[] = [];
    // A barred concept keeps links out of its phrases, whatever its score. Rounding can lift a score a little.
    const passing = new Set<number>();
    const least = options.neverLink.length > 0 ? 0 : (options.minScore ?? THRESHOLD) - 0.00005;
    for (const anchor of anchors) {
      const candidate = anchor?.record.candidates[0];
      if (!anchor || !candidate || candidate.kind >= CONCEPT_KIND.category) continue;
      const proposal = propose(anchor, candidate, priorOf(anchor.record, candidate));
      proposal.score = chanceOf(proposal);
      proposal.fit = proposal.score;
      proposals.push(proposal);
      if (proposal.score >= least) passing.add(candidate.concept);
    }
    // A concept keeps its weaker anchors too, so that the threshold does not decide which mention is linked.
    return proposals.filter(({ candidate }) => passing.has(candidate.concept));
  },
  threshold: async () => THRESHOLD,
  explain: async (_, { anchor, prior }) => [
    { name: "keyphraseness", value: keyphraseness(anchor.record), effect: Math.log(keyphraseness(anchor.record)) },
    { name: "prior", value: prior, effect: Math.log(prior) },
  ],
};
