import { type DecisionChange, keyOfDecision } from "../decisions/change.ts";
import type { Decision } from "../decisions/decision.ts";

// A page asks for a change by what it last saw, and another tab or an editor may have changed the decisions since.
// The browser loads this module too.

export interface ChangeRequest extends DecisionChange {
  /** It takes back an earlier change, and so is refused if any of its links has been decided again. */
  isUndo?: boolean;
}

/** What came of a change. */
export interface Saved {
  undo: Required<DecisionChange>;
  /** How many links that a person had added or switched were rejected with their concept. */
  overruled?: number;
}

/** All that a decision says, whatever the order of its fields. */
const contentOf = (decision?: Decision): string =>
  JSON.stringify(
    Object.entries(decision ?? {})
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

const byKey = (decisions: readonly Decision[]): Map<string, Decision> =>
  new Map(decisions.map((decision) => [keyOfDecision(decision), decision]));

/**
 * A change as it applies to the decisions that are `held`, and the change that takes it back. A decision is removed
 * only if it is still as the page saw it.
 */
export function planChange(
  held: readonly Decision[],
  { put = [], remove = [] }: DecisionChange,
): Saved & { change: DecisionChange } {
  const now = byKey(held);
  const removed = remove.filter((decision) => contentOf(now.get(keyOfDecision(decision))) === contentOf(decision));
  const displaced = [...byKey([...removed, ...put]).keys()].flatMap((key) => now.get(key) ?? []);
  return { change: { put, remove: removed }, undo: { put: displaced, remove: [...byKey(put).values()] } };
}

/** Whether any link that an undo is about is no longer as the earlier change left it. */
export function isOvertaken(held: readonly Decision[], { put = [], remove = [] }: DecisionChange): boolean {
  const [now, left] = [byKey(held), byKey(remove)];
  return [...put, ...remove].map(keyOfDecision).some((key) => contentOf(now.get(key)) !== contentOf(left.get(key)));
}
