import { Element } from "domhandler";
import { type Prose, type Span, trimSpans } from "../../../wiki/prose.ts";
import { editProse } from "../../edit-prose.ts";
import type { Edit, Extraction } from "../../format.ts";
import { firstSpanEndingAfter, outermost } from "../../spans.ts";
import type { Role, StartTag } from "./elements.ts";
import { select } from "./selector.ts";

/** An element that matters to where a page's content is, with the span of its prose. */
export interface Part extends Span {
  role?: Role;
  /** Only where there is a selector to match it against. */
  element?: Element;
}

/** The one of spans in order that holds another span. */
function enclosing(spans: readonly Span[], { start, end }: Span): Span | undefined {
  const span = spans[firstSpanEndingAfter(spans, start)];
  return span?.start <= start && end <= span.end ? span : undefined;
}

/** Deletes the prose of `spans`, which are in order, with the line breaks around each. */
function without(extraction: Extraction, spans: readonly Span[]): Extraction {
  const { text } = extraction;
  const edits: Edit[] = [];
  for (let { start, end } of spans) {
    const last = edits.at(-1);
    if (end <= (last?.end ?? 0)) continue;
    while (start > 0 && text.charAt(start - 1) <= " ") start--;
    while (end < text.length && text.charAt(end) <= " ") end++;
    if (last && start <= last.end) start = (edits.pop() as Edit).start;
    edits.push({ start, end, text: start === 0 || end === text.length ? "" : "\n\n" });
  }
  return editProse(extraction, edits);
}

/** Notes a page's parts as it is scanned, and then tells its content from the rest. */
export class Outline {
  private readonly prose: Prose;
  readonly selector: string | undefined;
  private readonly parts: Part[] = [];
  /** The parent of the elements that have none, through which selectors find their siblings. */
  private readonly top = new Element("", {});

  constructor(prose: Prose, selector: string | undefined) {
    this.prose = prose;
    this.selector = selector;
  }

  open({ tagName, attributes, role }: StartTag, parent: Part | undefined): Part | undefined {
    if (role === undefined && this.selector === undefined) return undefined;
    const part: Part = { start: this.prose.position, end: Number.POSITIVE_INFINITY, role };
    this.parts.push(part);
    if (this.selector === undefined) return part;
    const element = new Element(tagName, Object.fromEntries(attributes));
    element.parent = parent?.element ?? this.top;
    element.prev = element.parent.lastChild;
    if (element.prev) element.prev.next = element;
    element.parent.children.push(element);
    part.element = element;
    return part;
  }

  close(part: Part | undefined): void {
    if (part) part.end = this.prose.position;
  }

  /**
   * The content is what the selector names, or else `<main>`, or else the articles, or else all but the furniture.
   * The rest is no part of the prose. Furniture inside the content, such as an article's byline, is context only.
   */
  keepContent(page: Extraction): Extraction {
    const parts = trimSpans(this.parts, page.text);
    const furniture = parts.filter(({ role }) => role === "furniture");
    const content = outermost(this.contentAmong(parts, outermost(furniture)));
    if (content.length === 0 && this.selector === undefined) return without(page, furniture);
    const closed = furniture
      .filter((part) => {
        const around = enclosing(content, part);
        // A selector may name furniture itself.
        return around && (around.start < part.start || part.end < around.end || this.selector === undefined);
      })
      .map(({ start, end }) => ({ start, end, kind: "closed" as const }));
    const rest = [...content, { start: page.text.length, end: 0 }]
      .map(({ start }, at) => ({ start: content[at - 1]?.end ?? 0, end: start }))
      .filter(({ start, end }) => start < end);
    const kept = without({ ...page, regions: page.regions.concat(closed) }, rest);
    return content.length > 0 ? kept : { ...kept, notice: `No text is in an element that matches "${this.selector}".` };
  }

  private contentAmong(parts: readonly Part[], furniture: readonly Span[]): Part[] {
    if (this.selector !== undefined) {
      const elements = this.parts.map(({ element }) => element as Element);
      const matches = select(this.selector, elements);
      const selected = new Set(this.parts.filter((_, place) => matches[place]));
      return parts.filter((part) => selected.has(part));
    }
    const mains = parts.filter(({ role }) => role === "main");
    if (mains.length > 0) return mains;
    // A sidebar may hold teasers of other articles.
    return parts.filter((part) => part.role === "article" && !enclosing(furniture, part));
  }
}
