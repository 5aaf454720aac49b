import { EVERYWHERE } from "../decisions/change.ts";
import type { Decision } from "../decisions/decision.ts";
import type { Mark } from "./marks.ts";

// Where a link stands in its review. The server counts by this, and the browser draws by it.

/**
 * `pending` is a link that awaits a person's decision, `dropped` one that a model rejected, and `unlinked` a phrase
 * whose score is below the threshold.
 */
export type Standing = "approved" | "rejected" | "everywhere" | "pending" | "dropped" | "unlinked";

/** A mark as the server sent it, and what the reviewer has made of it since. */
export interface Choice extends Pick<Mark, "reading" | "decision" | "always"> {
  readonly mark: Mark;
}

export function choiceOn(mark: Mark): Choice {
  return { mark, reading: mark.reading, decision: mark.decision, always: mark.always };
}

/** A choice's decision, unless it is a model's. */
export function ownDecision({ decision }: Choice): Decision | undefined {
  return decision?.model ? undefined : decision;
}

/** A decision holds wherever the threshold is. */
export function standingOf(choice: Choice, threshold = 0): Standing {
  const { mark, reading, decision, always } = choice;
  const own = ownDecision(choice);
  if (own?.verdict === "rejected") return own.document === EVERYWHERE ? "everywhere" : "rejected";
  if (own || always || mark.isFromGlossary) return "approved";
  if (decision) return decision.verdict === "rejected" ? "dropped" : "pending";
  return reading.score >= threshold ? "pending" : "unlinked";
}

export function isLink(standing: Standing): boolean {
  return standing === "pending" || standing === "approved";
}

/** Whether a model and the linker disagree on it, and no person has settled that. */
export function isInDispute(choice: Choice): boolean {
  const standing = standingOf(choice);
  return Boolean(choice.mark.isDisputed && choice.decision) && (standing === "pending" || standing === "dropped");
}
