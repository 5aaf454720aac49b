import type { Tree } from "./forest.ts";

/**
 * Trees padded to complete ones of one depth and laid out as heaps, so that a step down is arithmetic, not a branch:
 *
 *           1            child = 2 × node + (value > threshold)
 *        2     3
 *       4 5   6 7        A leaf that comes early gets the threshold ∞ and hands its value down to the left.
 */
export interface Heaps {
  depth: number;
  /** The entries that each tree takes in the arrays below. */
  stride: number;
  features: Uint16Array;
  thresholds: Float32Array;
  values: Float32Array;
}

export function layOut(trees: Tree[]): Heaps {
  const depth = trees.reduce((deepest, tree) => Math.max(deepest, depthOf(tree)), 0);
  const stride = 2 << depth;
  const features = new Uint16Array(stride * trees.length);
  const thresholds = new Float32Array(features.length).fill(Number.POSITIVE_INFINITY);
  const values = new Float32Array(features.length);
  trees.forEach((tree, number) => {
    const start = number * stride;
    for (let at = 0, node = 1, splits = 0; at < tree.features.length; at++) {
      if (tree.features[at] < 0) {
        for (let below = node; below < stride; below *= 2) values[start + below] = tree.values[at];
        node = nextAfterLeaf(node);
      } else {
        values[start + node] = tree.values[at];
        features[start + node] = tree.features[at];
        thresholds[start + node] = tree.thresholds[splits++];
        node *= 2;
      }
    }
  });
  return { depth, stride, features, thresholds, values };
}

/** The heap position that follows a leaf in pre-order: the sibling of its nearest ancestor that is a left child. */
function nextAfterLeaf(leaf: number): number {
  let node = leaf;
  while (node & 1) node >>= 1;
  return node + 1;
}

function depthOf({ features }: Tree): number {
  let deepest = 1;
  for (let at = 0, node = 1; at < features.length; at++) {
    deepest = Math.max(deepest, node);
    node = features[at] < 0 ? nextAfterLeaf(node) : 2 * node;
  }
  return 31 - Math.clz32(deepest);
}
