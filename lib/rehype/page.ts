import { decodeHTML } from "entities/decode";
import type { Element, ElementContent, Parent, Root, RootContent, Text } from "hast";
import { h } from "hastscript";
import { find, html } from "property-information";
import type { LinkContext } from "../documents/format.ts";
import { elementKind } from "../documents/formats/html/elements.ts";
import { escapeHtml, linkAttributes } from "../documents/formats/html/html.ts";
import { asHtmlElement } from "../documents/formats/mdx/components.ts";
import type { WrittenLink } from "../documents/write.ts";
import type { Span } from "../wiki/prose.ts";

/** The nodes that remark and MDX leave in a tree, beside hast's own. */
type TreeNode =
  | RootContent
  | { type: "raw" | "mdxFlowExpression" | "mdxTextExpression"; value: string }
  | (Parent & {
      type: "mdxJsxFlowElement" | "mdxJsxTextElement";
      name: string | null;
      attributes: { name?: string; value?: unknown }[];
    });

/** Text nodes that stand side by side, with their span of the page's HTML. */
interface TextRun extends Span {
  parent: Parent;
  /** Their places among the parent's children. */
  first: number;
  last: number;
}

const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();
const MARKUP_OR_TEXT = /<!--[\s\S]*?-->|<(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>|([^<]+)/g;

const asContext = (text: string): string => `<span data-crosslinker="off">${text}</span>`;

function attributesOf({ properties }: Element): [string, string][] {
  return Object.entries(properties ?? {})
    .filter(([, value]) => value !== false && value !== null && value !== undefined)
    .map(([name, value]) => [find(html, name).attribute, [value].flat().join(" ")]);
}

/** A tree as HTML for the pipeline to read, which remembers its text nodes so that links can go back into them. */
export class TreePage {
  private written = "";
  private readonly runs: TextRun[] = [];
  private isWholePage = false;
  private readonly opening: string;
  private readonly closed: ReadonlySet<Text>;

  /** `language` is the tag that the front matter declares. The `closed` nodes are context only. */
  constructor(tree: Root, language: string | undefined, closed: ReadonlySet<Text>) {
    this.closed = closed;
    this.writeChildren(tree);
    // A post is all content, though it may quote an article.
    this.opening = (language ? `<html lang="${escapeHtml(language)}">` : "") + (this.isWholePage ? "" : "<main>");
  }

  get html(): string {
    return this.opening + this.written;
  }

  /** Puts links on spans of `html` into the tree. */
  addLinks(links: readonly WrittenLink[], attributes: LinkContext["attributes"]): void {
    const { html: page, opening } = this;
    const textOf = (start: number, end: number): ElementContent[] =>
      start < end ? [{ type: "text", value: decodeHTML(page.slice(start, end)) }] : [];
    // From the end backwards, so that the places of the runs still to come do not move.
    const pending = links.filter(({ targets }) => targets.length > 0).sort((a, b) => a.start - b.start);
    for (const run of this.runs.toReversed()) {
      const start = opening.length + run.start;
      let end = opening.length + run.end;
      const nodes: ElementContent[] = [];
      for (let link = pending.at(-1); link && link.start >= start; link = pending.at(-1)) {
        pending.pop();
        if (link.end > end) continue;
        const element = h(
          "a",
          linkAttributes(link.targets[0], { ...attributes, ...link.attributes }),
          textOf(link.start, link.end),
        );
        nodes.push(...textOf(link.end, end), element);
        end = link.start;
      }
      if (nodes.length === 0) continue;
      const { children } = run.parent;
      run.parent.children = children
        .slice(0, run.first)
        .concat(textOf(start, end), nodes.reverse(), children.slice(run.last + 1));
    }
  }

  private writeChildren(parent: Parent): void {
    for (const [place, child] of parent.children.entries()) {
      if (child.type !== "text" || this.closed.has(child)) {
        this.write(child);
        continue;
      }
      const start = this.written.length;
      this.written += escapeHtml(child.value);
      const run = this.runs.at(-1);
      if (run?.parent === parent && run.last === place - 1)
        Object.assign(run, { last: place, end: this.written.length });
      else this.runs.push({ parent, first: place, last: place, start, end: this.written.length });
    }
  }

  private write(node: TreeNode): void {
    switch (node.type) {
      case "text":
        this.written += asContext(escapeHtml(node.value));
        break;
      case "element":
        this.writeElement(node.tagName, attributesOf(node), node);
        break;
      case "mdxJsxFlowElement":
      case "mdxJsxTextElement": {
        const given = node.attributes.map(
          ({ name = "", value }: { name?: string; value?: unknown }) =>
            [name, typeof value === "string" ? value : ""] as const,
        );
        const { name, attributes } = asHtmlElement(node.name ?? "", given);
        this.writeElement(name, attributes, node);
        break;
      }
      case "raw":
        // Its tags count, as one may open a link. Its text is context only, as an HTML block is in a Markdown file.
        this.written += node.value.replace(MARKUP_OR_TEXT, (markup, text) => (text ? asContext(text) : markup));
        break;
      default: {
        // A comment keeps an anchor from running across the node, and may turn linking off.
        const words = "value" in node ? /^[\s/*]*([\w\s:-]{0,40}?)[\s/*]*$/.exec(node.value.slice(0, 100))?.[1] : "";
        this.written += `<!-- ${words ?? ""} -->`;
      }
    }
  }

  private writeElement(name: string, attributes: Iterable<readonly [string, string]>, node: Parent): void {
    const { isHidden, isVoid } = elementKind(name, NO_ATTRIBUTES);
    this.isWholePage ||= name === "html" || name === "main";
    this.written += `<${name}`;
    for (const [key, value] of attributes) if (key) this.written += ` ${key}="${escapeHtml(value)}"`;
    this.written += ">";
    // Highlighted code is most of some trees, and none of it is prose.
    if (!isHidden) this.writeChildren(node);
    if (!isVoid) this.written += `</${name}>`;
  }
}
