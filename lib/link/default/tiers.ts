import { keyphraseness } from "../../index/records.ts";
import type { Proposal } from "../job.ts";

/*
 * The filter's probability sorts proposals into tiers. Only likely ones change another's score, and no other scores
 * above `TAIL_CEILING`. So a higher threshold can pass over the tail, and give the same links in half the time.
 */
const LEAST_LIKELY = 0.1;
const LEAST_RANKED = 0.03;
const LEAST_KEPT = 0.002;
export const TAIL_CEILING = 0.2;
/** The least keyphraseness × prior of a likely proposal, and of any. */
export const LEAST_CHANCE = { likely: 0.02, tail: 0.001 };

export function isLikely({ fit }: Proposal): boolean {
  return fit >= LEAST_LIKELY;
}

/** Whether the ranker scores it. If not, the filter's probability is its score. */
export function isRanked({ fit }: Proposal): boolean {
  return fit >= LEAST_RANKED;
}

export function setFits(proposals: Proposal[], fits: Float32Array): Proposal[] {
  for (const proposal of proposals) {
    const mayBeLikely = proposal.prior >= LEAST_CHANCE.likely / keyphraseness(proposal.anchor.record);
    proposal.fit = proposal.score = Math.min(fits[proposal.row], mayBeLikely ? 1 : 0.99 * LEAST_LIKELY);
  }
  return proposals;
}

/** The likely proposals and their alternatives; and with the tail, those of every other concept. */
export function worthReading(proposals: Proposal[], withTail: boolean): Proposal[] {
  const likely = withTail ? new Set(proposals.filter(isLikely).map(({ candidate }) => candidate.concept)) : undefined;
  const hasLikelyRival = (place: number, step: number): boolean => {
    for (let other = place + step; proposals[other]?.anchor === proposals[place].anchor; other += step) {
      if (isLikely(proposals[other])) return true;
    }
    return false;
  };
  return proposals.filter((proposal, place) => {
    if (isLikely(proposal) || proposal.fit < LEAST_KEPT) return isLikely(proposal);
    return hasLikelyRival(place, -1) || hasLikelyRival(place, 1) || likely?.has(proposal.candidate.concept) === false;
  });
}
