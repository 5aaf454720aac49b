import type { parseMarkdown } from "./parser.ts";

type Tree = ReturnType<typeof parseMarkdown>;
type Child = Tree["children"][number];
type Buffer = Exclude<Child, Tree>;

export interface Visitor {
  /** Returns whether to visit the node's children and then `leave` it. */
  enter(name: string, start: number, end: number): boolean;
  leave(): void;
}

/** A buffer has four numbers for each node: its type, start and end, and where the numbers of its children end. */
function walkBuffer(node: Buffer, from: number, to: number, offset: number, visitor: Visitor): void {
  const { buffer, set } = node;
  for (let at = from; at < to; at = buffer[at + 3]) {
    if (!visitor.enter(set.types[buffer[at]].name, offset + buffer[at + 1], offset + buffer[at + 2])) continue;
    walkBuffer(node, at + 4, buffer[at + 3], offset, visitor);
    visitor.leave();
  }
}

function isTree(child: Child): child is Tree {
  return (child as Tree).children !== undefined;
}

/** As `tree.iterate`, which takes several times as long because it makes an object for each node. */
export function walk(tree: Tree, visitor: Visitor, offset = 0): void {
  const { type, children, positions } = tree;
  if (!type.isAnonymous && !visitor.enter(type.name, offset, offset + tree.length)) return;
  for (let place = 0; place < children.length; place++) {
    const child = children[place];
    if (isTree(child)) walk(child, visitor, offset + positions[place]);
    else walkBuffer(child, 0, child.buffer.length, offset + positions[place], visitor);
  }
  if (!type.isAnonymous) visitor.leave();
}
