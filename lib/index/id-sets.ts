/**
 * A set of concepts: a sorted `Int32Array` whose members are `id << 5 | weight class`. Ids are given out in the order
 * of a hash, so the first k members are a uniform sample, and the same sample in every set: a bottom-k sketch.
 * The class is the size of the member (its links, or a category's articles) in steps of 1.6, so that inverse frequencies
 * need no further read.
 */
export type IdSet = Int32Array;

export const ID_SHIFT = 5;
export const CLASS_MASK = 31;
export const MOST_CONCEPTS = 2 ** 26;
const STEP = Math.log(1.6);

export function member(id: number, size: number): number {
  return (id << ID_SHIFT) | Math.min(CLASS_MASK, Math.round(Math.log(Math.max(1, size)) / STEP));
}

/** A table from weight class to any function of the member's size. */
export function byClass(weightOf: (size: number) => number): Float32Array {
  return Float32Array.from({ length: CLASS_MASK + 1 }, (_, sizeClass) => weightOf(Math.exp(sizeClass * STEP)));
}

/** The place of `id` in the set, or -1. */
export function placeOf(set: IdSet, id: number): number {
  let low = 0;
  let high = set.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = set[middle] >> ID_SHIFT;
    if (found === id) return middle;
    if (found < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/** The greatest id of which a sketch can tell whether it is in the whole set of `size` members. */
export function horizonOf(set: IdSet, size: number): number {
  return set.length >= size ? MOST_CONCEPTS : set.length > 0 ? set[set.length - 1] >> ID_SHIFT : -1;
}
