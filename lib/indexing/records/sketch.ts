import { ID_SHIFT, type IdSet } from "../../index/id-sets.ts";
import { EMPTY_SET } from "../../index/record-words.ts";

/** Sorts members and keeps one for each id, that of the highest class. */
export function toSet(members: number[]): IdSet {
  if (members.length === 0) return EMPTY_SET;
  const sorted = new Int32Array(members).sort();
  let size = 0;
  for (let at = 0; at < sorted.length; at++) {
    if (size > 0 && sorted[size - 1] >> ID_SHIFT === sorted[at] >> ID_SHIFT) size--;
    sorted[size++] = sorted[at];
  }
  return bottom(sorted, size);
}

/** The bottom-k sketch of a set. */
export function bottom(set: IdSet, k: number): IdSet {
  return set.length <= k ? set : set.subarray(0, k);
}
