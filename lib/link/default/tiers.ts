import { type AnchorRecord, keyphraseness } from "../../index/records.ts";
import type { Proposal } from "../job.ts";

/*
 * The filter's probability sorts proposals into tiers. Only likely ones change another's score, and no other scores
 * above `TAIL_CEILING`. So a higher threshold can pass over the tail, and still give the same links.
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

/** The prior at which a reading of an anchor has this chance. Proposing and tiering must round it alike. */
export function priorNeeded(record: AnchorRecord, chance: number): number {
  return chance / keyphraseness(record);
}

function mayBeLikely({ prior, anchor }: Proposal): boolean {
  return prior >= priorNeeded(anchor.record, LEAST_CHANCE.likely);
}

/** Whether another reading of the same anchor is likely. An anchor's proposals stand together. */
function hasLikelyRival(proposals: Proposal[], place: number): boolean {
  const { anchor } = proposals[place];
  for (let other = place - 1; other >= 0 && proposals[other].anchor === anchor; other--) {
    if (isLikely(proposals[other])) return true;
  }
  for (let other = place + 1; other < proposals.length && proposals[other].anchor === anchor; other++) {
    if (isLikely(proposals[other])) return true;
  }
  return false;
}

export function setFits(proposals: Proposal[], fits: Float32Array): Proposal[] {
  for (const proposal of proposals) {
    proposal.fit = proposal.score = Math.min(fits[proposal.row], mayBeLikely(proposal) ? 1 : 0.99 * LEAST_LIKELY);
  }
  return proposals;
}

/** The likely proposals and their alternatives; and with the tail, the other anchors' proposals of other concepts. */
export function worthReading(proposals: Proposal[], withTail: boolean): Proposal[] {
  const likely = withTail ? new Set(proposals.filter(isLikely).map(({ candidate }) => candidate.concept)) : undefined;
  return proposals.filter((proposal, place) => {
    if (isLikely(proposal) || proposal.fit < LEAST_KEPT) return isLikely(proposal);
    return hasLikelyRival(proposals, place) ? mayBeLikely(proposal) : likely?.has(proposal.candidate.concept) === false;
  });
}

/** Those that the ranker scores. The others keep the filter's probability. */
export function worthRanking<Ranked extends Proposal>(proposals: Ranked[]): Ranked[] {
  return proposals.filter(
    (proposal, place) => isLikely(proposal) || (proposal.fit >= LEAST_RANKED && !hasLikelyRival(proposals, place)),
  );
}
