import { TARGETS_ATTRIBUTE } from "../../all-targets.ts";
import { Extractor } from "../../extractor.ts";
import type { Extraction, WebLink } from "../../format.ts";
import { escaper, type Format, type LinkContext, numericEntity, type WrittenTarget } from "../../format.ts";
import { frontMatter, readAfterFrontMatter } from "../../front-matter.ts";
import { startTagOf } from "../html/elements.ts";
import type { HtmlScanner } from "../html/scanner.ts";
import { escapeMark, MARKS, markdown } from "../markdown/markdown.ts";
import { parseMarkdown } from "../markdown/parser.ts";
import { type Island, MarkdownScanner } from "../markdown/scanner.ts";
import { closedSource, closedText } from "../markdown/site-syntax.ts";
import { findMarkdownLinks } from "../markdown/web-links.ts";
import { asHtmlElement } from "./components.ts";
import { type JsxTag, readTag, scriptEnd } from "./script.ts";

// MDX is Markdown with JavaScript in it. The JavaScript is found first and masked, and the rest is read as Markdown.

const FENCE = String.raw`^[\ufeff \t>]*(?:(?:[-*+]|\d+[.)]) +)?(\`{3,}(?!.*\`)|~{3,})`;
const STATEMENT = String.raw`^(?=\ufeff?(?:import|export)[ {*])(?<=(?<![\s\S])|\n[ \t]*\r?\n|(?:---|\+\+\+|[>}])[ \t]*\r?\n)\ufeff?[ie]`;
/** Escapes, code and maths, in which a bracket is text. */
const LITERAL = String.raw`\\.|(\`+)(?!\`)(?:(?!\n[ \t]*\r?\n)[\s\S]){1,2000}?(?<!\`)\3(?!\`)|\`+|\$\$[^$]{1,5000}\$\$`;
const MARK = new RegExp(`${FENCE}|(${STATEMENT})|${LITERAL}|[<{]`, "gm");
const COMMENT = /^\{\s*\/\*([\s\S]*)\*\/\s*\}$|^<!--([\s\S]*)-->$/;

/** MDX has no indented code, so a fence may be indented by any amount, as it is inside a component. */
function fenceEnd(source: string, from: number, fence: string): number {
  const closing = /\n[ \t>]*(`{3,}|~{3,})[ \t]*(?=\r?$)/gm;
  closing.lastIndex = from;
  for (let match = closing.exec(source); match; match = closing.exec(source)) {
    if (match[1].startsWith(fence)) return closing.lastIndex;
  }
  return source.length;
}

/** Finds the code blocks, statements, expressions, comments and tags, each with what it means for the prose. */
function findIslands(extractor: Extractor, from: number): Island[] {
  const { source } = extractor;
  const islands: Island[] = [];
  /** The HTML names of the open elements. JSX is always well nested. */
  const open: string[] = [];
  const readJsx = ({ kind, ...tag }: JsxTag, html: HtmlScanner): void => {
    if (kind !== "end") {
      const { name, attributes } = asHtmlElement(tag.name, tag.attributes);
      html.open(startTagOf(name, attributes));
      open.push(name);
    }
    if (kind !== "start") html.endTag(open.pop() ?? "");
  };
  const islandAt = (start: number): Island | undefined => {
    if (source[start] === "<" && !source.startsWith("<!--", start)) {
      const tag = readTag(source, start);
      return tag && { start, end: tag.end, read: (html) => readJsx(tag, html) };
    }
    const closing = source[start] === "<" ? source.indexOf("-->", start) : undefined;
    const end = closing === undefined ? scriptEnd(source, start) : closing < 0 ? source.length : closing + 3;
    const comment = COMMENT.exec(source.slice(start, end));
    return comment ? { start, end, read: () => extractor.addComment(comment[1] ?? comment[2]) } : { start, end };
  };

  MARK.lastIndex = from;
  for (let match = MARK.exec(source); match; match = MARK.exec(source)) {
    const { index: start, 0: mark, 1: fence, 2: statement } = match;
    let island: Island | undefined;
    if (fence) island = { start, end: fenceEnd(source, MARK.lastIndex, fence) };
    else if (statement) island = { start, end: scriptEnd(source, start) };
    else if (mark === "<" || mark === "{") island = islandAt(start);
    if (!island) continue;
    islands.push(island);
    MARK.lastIndex = island.end;
  }
  return islands;
}

const LINE_START = /(?<=^[\ufeff \t>]{0,200})/my;
const LINE_END = /[ \t]*$/my;

function holds(pattern: RegExp, source: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(source);
}

/** Islands that have their lines to themselves become empty lines. The others become punctuation, as their ends are. */
function masked(source: string, islands: readonly Island[]): string {
  let output = "";
  for (let first = 0, last = 0; first < islands.length; first = ++last) {
    while (last + 1 < islands.length && /^[ \t]*$/.test(source.slice(islands[last].end, islands[last + 1].start)))
      last++;
    const isBlock = holds(LINE_START, source, islands[first].start) && holds(LINE_END, source, islands[last].end);
    for (const { start, end } of islands.slice(first, last + 1)) {
      output += source.slice(output.length, start) + (isBlock ? " " : ",").repeat(end - start);
    }
  }
  return output + source.slice(output.length);
}

function webLinks(source: string): WebLink[] {
  const islands = findIslands(new Extractor(source), frontMatter(source).length);
  return findMarkdownLinks(source, masked(source, islands), true);
}

function read(source: string): Extraction {
  return readAfterFrontMatter(source, (start) => {
    const extractor = new Extractor(source);
    const islands = findIslands(extractor, start);
    const plain = masked(source, islands);
    new MarkdownScanner(extractor, islands).scan(parseMarkdown(plain, true));
    return { ...extractor.finish(closedText), closedSource: closedSource(plain) };
  });
}

/**
 * All the targets go on the label. A JSX link could hold them, but it would pass by the site's own component for links,
 * and MDX drops the paragraph around one that stands alone.
 */
function link(label: string, target: WrittenTarget, context: LinkContext): string {
  const targets = context.attributes?.[TARGETS_ATTRIBUTE]?.replace(/['&<>`$|]/g, numericEntity);
  const carrier = targets ? `<span ${TARGETS_ATTRIBUTE}='${targets}'>${label}</span>` : label;
  return markdown.writer.link(carrier, target, context);
}

const SCRIPT_LINE = /^import [^\n]{1,500} from ["'][^\s"']{1,500}["'];?\s*?$|^export const \w{1,100} = /m;

export const mdx = {
  extensions: ["mdx"],
  signs: { settle: (text) => SCRIPT_LINE.test(text.split(/^```/m, 1)[0]) },
  read,
  canLink: markdown.canLink,
  dialectOf: "markdown",
  writer: {
    mediaType: "text/mdx; charset=utf-8",
    link,
    webLinks,
    escape: escaper([...MARKS, /[{}]|[ie](?<=^\ufeff?.)(?=mport |xport )/], escapeMark),
  },
} satisfies Format;
