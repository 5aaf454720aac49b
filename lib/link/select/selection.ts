import type { NamedTitle, RankedMeaning, TokenSpan } from "../job.ts";
import type { DecisionOutcome, Link } from "../result.ts";

export const REFUSALS = {
  threshold: "its score is below the lowest that is linked",
  subject: "it is what the document is about",
  neverLink: "it is on the never-link list",
  rejected: "a review rejected it",
  everywhere: "a review rejected it everywhere",
  overruled: "a review decided otherwise on its phrase",
  familiar: "every reader knows it, to judge by how many articles link to it, and the document is not about it",
  review: "it awaits review",
  kind: "dates, lists and disambiguation pages are not linked",
  target: "it has no article in the readers' languages",
  repeat: "its concept is linked elsewhere",
  place: "each mention overlaps a better link, or is where no link can go",
  room: "the document has as many links as are allowed",
} as const;
export type Refusal = keyof typeof REFUSALS;

export interface Selection {
  links: Link[];
  /** The meaning behind each link; none where only a glossary or a decision proposed it. */
  sources: (RankedMeaning | undefined)[];
  /** The tokens of each link. */
  spans: TokenSpan[];
  /** With `explain`: why each other meaning that had not lost, or phrase of the glossary, was not linked. */
  refusals: Map<RankedMeaning | NamedTitle, Refusal>;
  decisions: DecisionOutcome[];
  awaitingReview: number;
}
