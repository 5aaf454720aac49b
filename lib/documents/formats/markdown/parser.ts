import { type MarkdownConfig, type MarkdownParser, parser, Strikethrough, Table, TaskList } from "@lezer/markdown";
import { LimitError } from "../../../errors.ts";
import { frontMatter } from "../../front-matter.ts";
import { dollarMaths } from "../../tex.ts";
import { containers } from "./containers.ts";

/** Escaped brackets count only around something like TeX. */
const BRACKET_MATHS = String.raw`\\[([](?=[^)\]]{0,200}?(?:\\[a-z]|(?<!\\)[_^=]))(?:(?!\]\(http)[^\`]){1,500}?\\[)\]]`;
const MATHS = new RegExp(`${dollarMaths("`")}|${BRACKET_MATHS}`, "iy");
const DOLLAR = 0x24;
const BACKSLASH = 0x5c;

const maths: MarkdownConfig = {
  defineNodes: ["Maths"],
  parseInline: [
    {
      name: "Maths",
      before: "Escape",
      parse(context, next, at) {
        if ((next !== DOLLAR && next !== BACKSLASH) || context.char(at - 1) === DOLLAR) return -1;
        MATHS.lastIndex = at - context.offset;
        if (!MATHS.test(context.text)) return -1;
        return context.addElement(context.elt("Maths", at, context.offset + MATHS.lastIndex));
      },
    },
  ],
};

function codesOf(characters: string): ReadonlySet<number> {
  return new Set(Array.from(characters, (character) => character.charCodeAt(0)));
}

/** The parser may search the whole paragraph for each of these marks. */
const SEARCHING_MARKS = codesOf("*_~`[]<");
/** These make a node and no more. */
const OTHER_MARKS = codesOf("&\\$");
/** In characters searched: about a second's worth at the worst. */
const MAX_SEARCH = 1e9;
/** In inline nodes, of which a block weighs as much as three: about 250 MB of tree. */
const MAX_NODES = 1e6;
const BLOCK_NODES = 3;
/** Of quotes and lists. A level of a list is two blocks. */
const MAX_BLOCK_DEPTH = 200;
const ADVICE = "Split or simplify it, or read it as text.";

/** What the one parse under way has cost. */
let current = { markdown: "", searched: 0, nodes: 0 };

function charge(offset: number, nodes: number, searched = 0): void {
  current.nodes += nodes;
  current.searched += searched;
  if (current.nodes > MAX_NODES) throw new LimitError(`The Markdown has too many blocks and marks. ${ADVICE}`);
  if (current.searched > MAX_SEARCH) {
    throw new LimitError(`The Markdown paragraph at offset ${offset} is too long for the markup in it. ${ADVICE}`);
  }
}

/** The parser is quadratic in a paragraph's marks and in the depth of blocks. These rules only count and refuse. */
const limits: MarkdownConfig = {
  parseInline: [
    {
      name: "InlineLimits",
      before: "Maths",
      parse({ offset, text }, next) {
        if (SEARCHING_MARKS.has(next)) charge(offset, 1, text.length);
        else if (OTHER_MARKS.has(next)) charge(offset, 1);
        return -1;
      },
    },
  ],
  parseBlock: [
    {
      name: "BlockLimits",
      before: "IndentedCode",
      parse({ depth, lineStart }) {
        charge(lineStart, BLOCK_NODES);
        if (depth <= MAX_BLOCK_DEPTH) return false;
        throw new LimitError(`The Markdown at offset ${lineStart} is nested too deeply. ${ADVICE}`);
      },
      endLeaf(_context, _line, { start, content }) {
        // What may yet be a link definition is read again at each line.
        charge(start, 1, current.markdown[start] === "[" ? content.length : 0);
        return false;
      },
    },
  ],
};

/** Wherever an inline rule can start: a mark, or the first space of a hard line break. */
const NEXT_MARK = /[*_~`[\]<&\\$!]| (?= )(?<! {2})(?= +\n)/g;

/** The parser tries every rule at every character, and at each of a run of spaces it reads to the run's end. */
const skipPlainText: MarkdownConfig = {
  parseInline: [
    {
      name: "PlainText",
      before: "InlineLimits",
      parse({ offset, text }, next, at) {
        if (SEARCHING_MARKS.has(next)) return -1;
        NEXT_MARK.lastIndex = at - offset;
        const mark = offset + (NEXT_MARK.test(text) ? NEXT_MARK.lastIndex - 1 : text.length);
        return mark > at ? mark : -1;
      },
    },
  ],
};

const LONE_EMPTY_TAG = /^([ >]*<[a-z][\w-]*(?:\s[^<>]*)?)\/>(?=[ \t]*$)/gim;
const SPACE_AFTER_TABLE_RULE = /^([ \t>|:-]+)\|([ \t]+)$/gm;

/**
 * The source as the parser needs it, with every offset kept. The parser knows no front matter, byte order mark or
 * carriage return, misses that a line such as `<img />` starts an HTML block, and misses a table whose rule ends
 * in a space.
 */
function prepare(source: string): string {
  const skipped = frontMatter(source).length || (source[0] === "\ufeff" ? 1 : 0);
  let markdown = skipped > 0 ? "\n".padStart(skipped) + source.slice(skipped) : source;
  if (source.includes("\r")) {
    markdown = markdown
      .replace(/(?: {2}|\\)\r\n/g, (hardBreak) => "\n".padStart(hardBreak.length))
      .replaceAll("\r\n", "\t\n")
      .replaceAll("\r", "\n");
  }
  if (source.includes("/>")) markdown = markdown.replace(LONE_EMPTY_TAG, "$1 >");
  return source.includes("|") ? markdown.replace(SPACE_AFTER_TABLE_RULE, "$1$2|") : markdown;
}

/** Given a string, the parser would cut off all the rest of it for each line. */
function byLine(markdown: string): Exclude<Parameters<MarkdownParser["parse"]>[0], string> {
  return {
    length: markdown.length,
    lineChunks: true,
    chunk(from) {
      const end = markdown.indexOf("\n", from);
      return markdown.slice(from, end < 0 ? markdown.length : end);
    },
    read: (from, to) => markdown.slice(from, to),
  };
}

const parsers = new Map<string, MarkdownParser>();

/** The rule for tables reads the first line of every paragraph, so it is left out where no table can be. */
function parserFor(isMdx: boolean, hasBar: boolean): MarkdownParser {
  const key = `${isMdx} ${hasBar}`;
  const configured =
    parsers.get(key) ??
    parser.configure([
      [hasBar ? Table : [], TaskList, Strikethrough, maths, limits, containers, skipPlainText],
      { remove: isMdx ? ["IndentedCode", "HTMLBlock", "HTMLTag"] : [] },
    ]);
  parsers.set(key, configured);
  return configured;
}

/**
 * Parses GitHub's Markdown, with maths, in bounded time. Bare addresses are left as text.
 * MDX has no indented code or HTML.
 */
export function parseMarkdown(source: string, isMdx = false): ReturnType<MarkdownParser["parse"]> {
  current = { markdown: prepare(source), searched: 0, nodes: 0 };
  // A table's cells are built where no rule sees them: a node for the bar and one for the cell.
  for (let at = source.indexOf("|"); at >= 0; at = source.indexOf("|", at + 1)) charge(at, 2);
  try {
    return parserFor(isMdx, source.includes("|")).parse(byLine(current.markdown));
  } catch (error) {
    // The parser recurses into nested emphasis and images.
    throw error instanceof RangeError ? new LimitError(`The Markdown is nested too deeply. ${ADVICE}`) : error;
  }
}
