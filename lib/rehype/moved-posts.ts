import { EVERYWHERE } from "../decisions/change.ts";
import type { Decision } from "../decisions/decision.ts";
import { goneNotice, movedNotice, Whereabouts, withMoves } from "../decisions/moves.ts";
import { decisionsFor } from "../link/select/rules.ts";

/** When a whole folder has moved, a few of its posts say enough. */
const MOST_NAMED = 3;
/** A look at the disk is kept for this many times as long as it took, since posts move while a development server runs. */
const KEPT_FOR = 20;

const looks = new WeakMap<Decision[], { whereabouts: Whereabouts; until: number }>();

function whereaboutsOf(file: string, decisions: Decision[]): Whereabouts {
  const start = performance.now();
  const last = looks.get(decisions);
  if (last && start < last.until) return last.whereabouts;
  const whereabouts = new Whereabouts(file, decisions);
  looks.set(decisions, { whereabouts, until: start + KEPT_FOR * (performance.now() - start) });
  return whereabouts;
}

/**
 * The decisions for a post, with those that it had under an earlier name. The plugin sees one post at a time, so it
 * also says of posts that it may yet recognise that they are gone.
 */
export function followingMoves(
  file: string,
  decisions: Decision[],
  id: string,
  readProse: () => string,
): { decisions: Decision[]; notices: string[] } {
  const whereabouts = whereaboutsOf(file, decisions);
  const from = whereabouts.mayHaveMoved(id) ? whereabouts.formerId(id, readProse())?.from : undefined;
  const gone = whereabouts.gone({ hasOwnIds: true });
  const named = gone.slice(0, MOST_NAMED);
  const notices = named.map((old) => (old === from ? movedNotice(file, [{ from, to: id }]) : goneNotice(file, old)));
  if (gone.length > named.length) notices.push(`${gone.length} documents in ${file} are gone or have moved.`);
  if (from === undefined) return { decisions, notices };
  const own = [EVERYWHERE, id, from].flatMap((document) => decisionsFor(decisions, document));
  return { decisions: withMoves(own, [{ from, to: id }]), notices };
}
