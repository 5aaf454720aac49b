import { decodeHTMLStrict } from "entities/decode";
import { Lookahead } from "../../../wiki/lookahead.ts";
import type { Region, Span } from "../../../wiki/prose.ts";
import type { Extractor } from "../../extractor.ts";
import { HtmlScanner } from "../html/scanner.ts";
import type { parseMarkdown } from "./parser.ts";
import { type Visitor, walk } from "./walk.ts";

/** A span of the source that is in another language, such as JSX, and that the parser did not see. */
export interface Island extends Span {
  /** Called when the scan reaches it. */
  read?(html: HtmlScanner): void;
}

/** What a syntax node means for the prose. A node that is not listed is markup, and is left out with its children. */
interface NodeKind {
  breaks?: 1 | 2;
  regions: readonly Region["kind"][];
  /** Whether the source between its children is prose. */
  holdsText?: boolean;
  /** Whether the characters beside its marks decide that they are marks. */
  isDelimited?: boolean;
}

const HEADING: NodeKind = { breaks: 2, regions: ["heading", "closed"], holdsText: true };
const EMPHASIS: NodeKind = { regions: ["highlight"], holdsText: true, isDelimited: true };
const CLOSED: NodeKind = { regions: ["closed"], holdsText: true };
const NODE_KINDS: ReadonlyMap<string, NodeKind> = new Map(
  Object.entries<NodeKind>({
    Document: { regions: [] },
    Blockquote: { breaks: 2, regions: [] },
    Container: { breaks: 2, regions: [] },
    ContainerTitle: { breaks: 2, regions: ["closed"], holdsText: true },
    BulletList: { breaks: 2, regions: [] },
    OrderedList: { breaks: 2, regions: [] },
    ListItem: { breaks: 1, regions: ["list"] },
    Paragraph: { breaks: 2, regions: [], holdsText: true },
    Task: { breaks: 1, regions: [], holdsText: true },
    Table: { breaks: 2, regions: ["table"] },
    LinkReference: { regions: [] },
    TableHeader: { regions: [] },
    TableRow: { regions: [] },
    TableCell: { breaks: 1, regions: [], holdsText: true },
    HardBreak: { breaks: 1, regions: [] },
    Emphasis: EMPHASIS,
    StrongEmphasis: EMPHASIS,
    Strikethrough: { regions: [], holdsText: true, isDelimited: true },
    Link: { regions: ["label", "closed"], holdsText: true },
    Autolink: CLOSED,
    InlineCode: CLOSED,
    Maths: CLOSED,
    SetextHeading1: HEADING,
    SetextHeading2: HEADING,
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`ATXHeading${level}`, HEADING])),
  }).map(([name, { breaks, regions, holdsText, isDelimited }]) => [name, { breaks, regions, holdsText, isDelimited }]),
);

/** The parser takes `[1][label]` for a link even when `(address)` follows. */
const LEFTOVER_ADDRESS = /(?<=\])\([\w./#%:?=-]{1,1000}\)/y;
/** The marks of footnotes, which the parser takes for links. They are no words of the prose. */
const NOTE_MARKS = /^(?:\[\^[^\]\s]+\]){1,2}$/;
const DELIMITER = /[*_~]/g;
const PUNCTUATION = /\p{P}/u;

interface OpenNode extends Span {
  name: string;
  kind: NodeKind;
  regions: Region[];
  /** For a link or a definition. */
  address?: string;
  label?: string;
}

export function normalizeLabel(bracketed: string): string {
  return bracketed.slice(1, -1).trim().replace(/\s+/g, " ").toLowerCase();
}

/** The address that a link's destination stands for. */
export function decodeAddress(address: string): string {
  if (!/[<>\\&]/.test(address)) return address;
  return decodeHTMLStrict(address.replace(/^<|>$/g, "").replace(/\\(\W)/g, "$1"));
}

export class MarkdownScanner implements Visitor {
  private readonly extractor: Extractor;
  private readonly html: HtmlScanner;
  private readonly stack: OpenNode[] = [];
  private readonly links: OpenNode[] = [];
  /** The addresses that `[label]: address` lines give. */
  private readonly definitions = new Map<string, string>();
  /** How much of the source has been read. */
  private at = 0;
  private listDepth = 0;
  /** Of the current table, and the column that its current row has reached. Cells past the last are not shown. */
  private columns = 0;
  private column = 0;
  /** The delimiters that are text so far in this block. */
  private strays = "";
  private readonly delimiters: Lookahead;
  private readonly islands: readonly Island[];
  private nextIsland = 0;

  constructor(extractor: Extractor, islands: readonly Island[] = []) {
    this.islands = islands;
    this.extractor = extractor;
    this.delimiters = new Lookahead(extractor.source, DELIMITER);
    this.html = new HtmlScanner(extractor, true);
  }

  scan(tree: ReturnType<typeof parseMarkdown>): void {
    walk(tree, this);
    for (const link of this.links) {
      const found = link.address ?? this.definitionOf(link);
      if (found !== undefined) this.extractor.addWebLink(link.regions[0], decodeAddress(found));
    }
  }

  private definitionOf({ label, start, end }: OpenNode): string | undefined {
    if (this.definitions.size === 0) return undefined;
    // In `[label]` and `[label][]` the text is the label.
    return this.definitions.get(label || normalizeLabel(this.extractor.source.slice(start, end).replace(/\[\]$/, "")));
  }

  private readUpTo(end: number): void {
    for (; this.nextIsland < this.islands.length && this.islands[this.nextIsland].start < end; this.nextIsland++) {
      const island = this.islands[this.nextIsland];
      this.readTextUpTo(island.start);
      island.read?.(this.html);
      this.at = Math.max(this.at, island.end);
    }
    this.readTextUpTo(end);
  }

  private readTextUpTo(end: number): void {
    if (this.at < end && this.stack.at(-1)?.kind.holdsText && !this.html.isHidden) {
      this.extractor.addText(this.at, end);
      for (let at = this.delimiters.from(this.at); at < end; at = this.delimiters.from(at + 1))
        this.strays += this.strays.includes(this.extractor.source[at]) ? "" : this.extractor.source[at];
    }
    this.at = Math.max(this.at, end);
  }

  enter(name: string, start: number, end: number): boolean {
    const { prose } = this.extractor;
    this.readUpTo(start);
    if (name === "TableHeader") this.columns = Number.POSITIVE_INFINITY;
    if (name === "TableRow") this.column = 0;
    const isUnseen =
      (name === "TableCell" && this.column >= this.columns) ||
      (name === "Link" &&
        this.extractor.source[start + 1] === "^" &&
        NOTE_MARKS.test(this.extractor.source.slice(start, end)));
    const kind = isUnseen ? undefined : NODE_KINDS.get(name);
    if (!kind) {
      this.readLeaf(name, start, end);
      this.at = Math.max(this.at, end);
      return false;
    }
    if (kind.breaks) prose.endBlock(this.listDepth > 0 ? 1 : kind.breaks);
    if (kind.breaks && kind.holdsText) this.strays = "";
    if (name === "ListItem") this.listDepth++;
    const regions: Region[] = [];
    for (const region of kind.regions) regions.push(prose.open(region));
    if (kind.isDelimited && !this.survivesLinkAtEdge(start, end)) regions.push(prose.open("closed"));
    this.stack.push({ name, kind, regions, start, end, address: undefined, label: undefined });
    return true;
  }

  leave(): void {
    const { prose, source } = this.extractor;
    const node = this.stack[this.stack.length - 1];
    this.readUpTo(node.end);
    this.stack.pop();
    for (const region of node.regions) prose.close(region);
    if (node.name === "ListItem") this.listDepth--;
    else if (node.name === "Link" || node.name === "Autolink") {
      this.links.push(node);
      LEFTOVER_ADDRESS.lastIndex = node.end;
      if (source[node.end] === "(" && LEFTOVER_ADDRESS.test(source)) this.at = LEFTOVER_ADDRESS.lastIndex;
    } else if (node.name === "LinkReference" && node.label && node.address && !this.definitions.has(node.label)) {
      this.definitions.set(node.label, node.address);
    }
    if (node.kind.breaks) prose.endBlock(this.listDepth > 0 || node.name === "ListItem" ? 1 : node.kind.breaks);
  }

  private readLeaf(name: string, start: number, end: number): void {
    const { prose, source } = this.extractor;
    const parent = this.stack[this.stack.length - 1];
    const isProse = parent.kind.holdsText && !this.html.isHidden;
    switch (name) {
      case "Escape":
        if (isProse) prose.replace(start, end, source[start + 1]);
        break;
      case "Entity":
        if (isProse) this.extractor.addText(start, end);
        break;
      case "QuoteMark":
        if (isProse) prose.space(start, end);
        break;
      case "TableDelimiter":
        if (parent.name === "Table") this.columns = source.slice(start, end).split(/-+/).length - 1;
        else if (start > parent.start) this.column++;
        break;
      case "URL":
        parent.address = source.slice(start, end);
        if (isProse && parent.name === "Autolink") prose.copy(start, end);
        break;
      case "LinkLabel":
        parent.label = normalizeLabel(source.slice(start, end));
        break;
      case "HTMLTag":
      case "Comment":
        this.html.scan(start, end);
        break;
      case "HTMLBlock":
      case "CommentBlock": {
        // A Markdown link would not be rendered here.
        const closed = prose.open("closed");
        prose.endBlock(2);
        this.html.scan(start, end);
        prose.close(closed);
      }
    }
  }

  /**
   * CommonMark reads `*` by what is on both sides of it: `a**b**c` is bold, and `a**[b](u)**c` is not. White space
   * outside the marks is always safe. Punctuation is, unless it lets a mark pair with some other.
   */
  private survivesLinkAtEdge(start: number, end: number): boolean {
    const { source } = this.extractor;
    const mark = source[start];
    let before = start - 1;
    let after = end;
    while (source[before] === mark) before--;
    while (source[after] === mark) after++;
    const outside = [source.charAt(before), source.charAt(after)].filter((character) => character.trim() !== "");
    if (outside.length === 0) return true;
    if (before < start - 1 || after > end || !outside.every((character) => PUNCTUATION.test(character))) return false;
    return (
      !this.strays.includes(mark) && !this.stack.some((node) => node.kind.isDelimited && source[node.start] === mark)
    );
  }
}
