import type { Nodes, Parent, Root, RootContent, Text } from "hast";
import { textOffset } from "../documents/offsets.ts";
import { formatOfName, readDocument } from "../documents/read.ts";

// `remark-rehype` drops raw HTML unless it is told otherwise, and Docusaurus drops comments. The author's
// `<!-- crosslinker off -->` and `data-crosslinker="off"` are then only in the source.

const NAMES_CROSSLINKER = /<[^<>]{0,500}crosslinker/i;
/** Other plugins change a text's quotes, dashes and spaces, so it is lined up with the source by these alone. */
const LETTER = /[\p{L}\p{N}]/gu;

function holds(node: Nodes, isWanted: (node: Nodes) => boolean): boolean {
  return isWanted(node) || ("children" in node && node.children.some((child) => holds(child, isWanted)));
}

const keepsMarkup = ({ type }: { type: string }): boolean => type === "raw" || type === "comment";

/** The text nodes that the source closes to links. A node that is only partly closed is first split in the tree. */
export function closedByDroppedMarkup(tree: Root, source: string, path = ""): Set<Text> {
  const closed = new Set<Text>();
  if (!NAMES_CROSSLINKER.test(source) || holds(tree, keepsMarkup)) return closed;
  const isMdx = holds(tree, ({ type }) => type.startsWith("mdx"));
  const format = isMdx ? "mdx" : formatOfName(path) === "html" ? "html" : "markdown";
  const document = readDocument({ text: source, format });
  const isClosedAt = new Uint8Array(document.text.length);
  for (const { kind, start, end } of document.regions) if (kind === "closed") isClosedAt.fill(1, start, end);

  // Its `lastIndex` is the place in the source's prose that the walk has reached. Not every node has a position.
  const letters = new RegExp(LETTER);
  const moveTo = (offset: number | undefined): void => {
    if (offset !== undefined) letters.lastIndex = textOffset(document, offset);
  };
  function split(node: Text): Text[] {
    const cuts: { at: number; isClosed: boolean }[] = [];
    for (const { index } of node.value.matchAll(LETTER)) {
      const letter = letters.exec(document.text);
      if (!letter) break;
      const isClosed = isClosedAt[letter.index] === 1;
      if (cuts.at(-1)?.isClosed !== isClosed) cuts.push({ at: cuts.length === 0 ? 0 : index, isClosed });
    }
    const parts =
      cuts.length > 1
        ? cuts.map(({ at }, place): Text => ({ type: "text", value: node.value.slice(at, cuts[place + 1]?.at) }))
        : [node];
    for (const [place, { isClosed }] of cuts.entries()) if (isClosed) closed.add(parts[place]);
    return parts;
  }
  function walk(parent: Parent): void {
    parent.children = parent.children.flatMap((child): RootContent | Text[] => {
      moveTo(child.position?.start.offset);
      if ("children" in child) walk(child);
      const nodes = child.type === "text" ? split(child) : child;
      moveTo(child.position?.end.offset);
      return nodes;
    });
  }
  walk(tree);
  return closed;
}
