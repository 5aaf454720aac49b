import { decodeHTMLAttribute } from "entities/decode";
import type { Region } from "../../../wiki/prose.ts";
import type { Extractor } from "../../extractor.ts";
import type { Outline, Part } from "./content.ts";
import { ADDRESSES, elementName, type StartTag, startTagOf } from "./elements.ts";
import { attributesOf, type HtmlListener, isSelfClosing, nameOf, readTokens } from "./tokens.ts";

/** The open elements of one name. */
interface Namesakes {
  /** How many are on the stack. */
  count: number;
  /** Links and code that a browser carries on past the end of their parent, until their own end tag. */
  lasting: OpenElement[];
}

interface OpenElement {
  tag: StartTag;
  namesakes: Namesakes;
  regions: readonly Region[];
  part: Part | undefined;
}

const ATTRIBUTES_READ: ReadonlySet<string> = new Set(
  "lang id class role hidden contenteditable data-crosslinker".split(" ").concat(ADDRESSES),
);
const NO_REGIONS: readonly Region[] = [];

/** A selector `needsAll` the attributes. */
function parseStartTag(tag: string, needsAll: boolean): StartTag {
  const attributes = new Map<string, string>();
  for (const { name, start, end } of attributesOf(tag)) {
    if (!needsAll && !ATTRIBUTES_READ.has(name)) continue;
    const value = tag.slice(start, end);
    attributes.set(name, value.includes("&") ? decodeHTMLAttribute(value) : value);
  }
  return startTagOf(nameOf(tag), attributes);
}

/**
 * Follows which elements are open, which is all that linking needs of a tree, in constant time a tag. Markdown feeds
 * it the HTML in a document piece by piece.
 */
export class HtmlScanner implements HtmlListener {
  language: string | undefined;
  private readonly extractor: Extractor;
  private readonly emptyAnchors: boolean;
  private readonly outline: Outline | undefined;
  /** Most of a page's start tags are repeats. */
  private readonly startTags = new Map<string, { tag: StartTag; namesakes: Namesakes }>();
  private readonly stack: OpenElement[] = [];
  private readonly byName = new Map<string, Namesakes>();
  private hiddenDepth = 0;
  /** Of SVG and MathML. */
  private foreignDepth = 0;

  /** A browser takes `<a id="…"/>` for a start tag. With `emptyAnchors` it is the empty element that was meant. */
  constructor(extractor: Extractor, emptyAnchors: boolean, outline?: Outline) {
    this.extractor = extractor;
    this.emptyAnchors = emptyAnchors;
    this.outline = outline;
  }

  /** Whether text at this point is not prose at all. */
  get isHidden(): boolean {
    return this.hiddenDepth > 0;
  }

  scan(start: number, end: number): void {
    readTokens(this.extractor.source, start, end, this);
  }

  text(start: number, end: number): void {
    if (!this.isHidden) this.extractor.addText(start, end);
  }

  comment(text: string): void {
    this.extractor.addComment(text);
  }

  startTag(written: string): string | undefined {
    let known = this.startTags.get(written);
    if (!known) {
      const tag = parseStartTag(written, this.outline?.selector !== undefined);
      known = { tag, namesakes: this.namesakesOf(tag) };
      this.startTags.set(written, known);
    }
    const { tag, namesakes } = known;
    const wasForeign = this.foreignDepth > 0;
    this.open(tag, namesakes);
    // Browsers ignore the slash, but for SVG and MathML. A component never reaches them.
    const mayBeEmpty =
      this.foreignDepth > 0 || (tag.name === "a" ? this.emptyAnchors : tag.kind.regions[0] === "label");
    if (mayBeEmpty && isSelfClosing(written)) this.endTag(tag.name);
    return wasForeign ? undefined : tag.name;
  }

  open(tag: StartTag, namesakes = this.namesakesOf(tag)): void {
    const { stack } = this;
    const { prose } = this.extractor;
    const { name, kind } = tag;
    if (name === "html") this.language ??= tag.attributes.get("lang");
    if (name === "a" && !this.isHidden) this.endLast(namesakes);
    while (stack.length > 0 && stack[stack.length - 1].tag.endedBy?.has(name)) this.pop();
    if (name === "br" && !this.isHidden) prose.breakLine();
    else if (kind.breaks && !this.isHidden) prose.endBlock(kind.breaks);
    const part = this.outline?.open(tag, stack.at(-1)?.part);
    if (kind.isVoid) {
      this.outline?.close(part);
      return;
    }
    const hasRegions = !this.isHidden && kind.regions.length > 0;
    const regions = hasRegions ? kind.regions.map((region) => prose.open(region)) : NO_REGIONS;
    const element = { tag, namesakes, regions, part };
    if (kind.lasts && !this.isHidden) namesakes.lasting.push(element);
    else {
      stack.push(element);
      namesakes.count++;
    }
    if (kind.isHidden) this.hiddenDepth++;
    if (kind.isForeign) this.foreignDepth++;
  }

  endTag(tagName: string): void {
    const name = elementName(tagName);
    // Text after these end tags still goes into whatever is open.
    if (name === "body" || name === "html") return;
    const namesakes = this.byName.get(name);
    if (!(namesakes && this.endLast(namesakes)) && (name === "p" || name === "br")) this.extractor.prose.endBlock(1);
  }

  private namesakesOf({ name }: StartTag): Namesakes {
    let namesakes = this.byName.get(name);
    if (!namesakes) {
      namesakes = { count: 0, lasting: [] };
      this.byName.set(name, namesakes);
    }
    return namesakes;
  }

  /** Ends the last of them to be opened, and says whether there was one. */
  private endLast(namesakes: Namesakes): boolean {
    if (namesakes.count > 0) {
      while (this.pop() !== namesakes);
      return true;
    }
    const element = namesakes.lasting.pop();
    if (element) this.end(element);
    return element !== undefined;
  }

  private pop(): Namesakes {
    const element = this.stack.pop() as OpenElement;
    element.namesakes.count--;
    this.end(element);
    return element.namesakes;
  }

  private end({ tag: { name, kind, attributes }, regions, part }: OpenElement): void {
    const { extractor } = this;
    for (const region of regions) extractor.prose.close(region);
    this.outline?.close(part);
    const address = name === "a" && regions.length > 0 && attributes.get("href");
    if (address) extractor.addWebLink(regions[0], address);
    if (kind.isHidden) this.hiddenDepth--;
    if (kind.isForeign) this.foreignDepth--;
    if (kind.breaks && !this.isHidden) extractor.prose.endBlock(kind.breaks);
  }
}
