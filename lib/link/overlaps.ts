import { shortLived } from "../slab.ts";

/** How the mentions of a document lie over each other: for each, the greatest strength among the others that… */
export interface Overlaps {
  /** …contain it, */
  outer: Float32Array;
  /** …it contains, */
  inner: Float32Array;
  /** …or share only part of it. */
  crossing: Float32Array;
}

function raise(column: Float32Array, mention: number, strength: number): void {
  if (strength > column[mention]) column[mention] = strength;
}

/** The mentions are ordered by first token and then by length. A strength is any measure of one, such as its keyphraseness. */
export function findOverlaps(
  { first, last }: { first: readonly number[]; last: readonly number[] },
  strengths: Float32Array,
): Overlaps {
  const count = first.length;
  const outer = shortLived.floats(count);
  const inner = shortLived.floats(count);
  const crossing = shortLived.floats(count);
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count && first[b] <= last[a]; b++) {
      const isWithin = last[b] <= last[a];
      const isAround = !isWithin && first[b] === first[a];
      raise(isWithin ? inner : isAround ? outer : crossing, a, strengths[b]);
      raise(isWithin ? outer : isAround ? inner : crossing, b, strengths[a]);
    }
  }
  return { outer, inner, crossing };
}
