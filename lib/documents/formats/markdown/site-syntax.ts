import type { Span } from "../../../wiki/prose.ts";
import type { Extraction } from "../../format.ts";
import { findReferences } from "../../reference-lists.ts";
import { anyOf, spansOf } from "../../spans.ts";
import { findCodeTemplates, findTemplates } from "../../templates.ts";
import { BRACKETED_MATHS, DISPLAY_MATHS, findEnvironments } from "../../tex.ts";
import { findColumnTables } from "./column-tables.ts";

// What site generators and note-taking programs add to Markdown. To CommonMark it is all plain text.

const LINE_START = String.raw`^[\ufeff \t>]*`;
const TO_THE_END = String.raw`(?![\s\S])`;
const SCISSORS = "-8<-+";
const CODE_DIRECTIVES =
  "mermaid|math|plantuml|graphviz|raw|code|code-block|code-cell|sourcecode|csv-table|toctree|eval-rst|autosummary|bibliography";
/** As in `::: mermaid`. */
const CODE_CONTAINER = String.raw`:{3,}[ {]*(?:${CODE_DIRECTIVES})(?![\w-])[\s\S]*?(?:^[ \t>]*:{3}|${TO_THE_END})`;
/** The fence of a container, a directive, an admonition or a tab, with its title. */
const FENCE = String.raw`(?::{3}|::[a-z]|(?:!!!|\?\?\?\+?|===[!+]?|\/{3,}) +["\w]).*`;
/** MyST's `:name: value`, with any lines that it runs on to. */
const OPTIONS = String.raw`(?:\r?\n([ \t>]*):[\w-]+:(?![^ \t\r\n]).*(?:\r?\n\1[ \t]+[^\s:].*){0,100}){1,100}`;
/** mkdocstrings and PyMdown's blocks have theirs in YAML, indented under the fence. */
const INDENTED_OPTIONS = String.raw`(?=::: |\/{3})${FENCE}\r?\n {2,}[a-z_-]+:(?![^ \r\n]).*(?:\r?\n {2,}\S.*){0,100}`;
/** Fields between rules, as a directive, a slide and Pandoc may have anywhere. */
const YAML_BLOCK = String.raw`---[ \t]*\r?\n[ \t]*[a-z][\w-]*:(?![^ \r\n]).*\r?\n(?:(?![ \t]*---).+\r?\n){0,100}?[ \t]*(?:---|\.\.\.)[ \t]*$`;
const OBSIDIAN_COMMENT = "%%[^%]{1,5000}%%";

const LINE_SYNTAX = new RegExp(
  `${LINE_START}(?:${
    anyOf(
      CODE_CONTAINER,
      INDENTED_OPTIONS,
      `${FENCE}(?:${OPTIONS})?`,
      YAML_BLOCK,
      // The properties of a slide in remark.js, and a heading that only laxer parsers take for one
      /---?[ \t]*(?:\r?\n(?:name|class|layout|template|count|exclude|background-\w+): .*){1,20}|#{2,6}[^\s#].*/,
      // MkDocs' list of snippets, and other ways to include a file
      String.raw`-*${SCISSORS}[ \t]*\r?\n(?:.+\r?\n){1,100}?[ \t>]*-*${SCISSORS}`,
      /(?:<<< |[@!#]include\b|@import ).*/,
      // An abbreviation's definition, MyST's label and comment, and a property in Logseq or Dataview
      /\*\[[^\]\n]{1,100}\]:.*|\([\w:.-]+\)=|% .*|[\w-]{1,40}:: .*/,
      // The mark of a table's caption in Pandoc, and a link's definition that only laxer parsers take for one
      /[Tt]able:|\[[^\]^\n]{1,100}\]: .*/,
      // Docusaurus reads Markdown as MDX. An export lasts until an empty line that no indented one follows.
      String.raw`export (?:(?:const|let|var) [^=\n]{1,100}=|default \w*[ ]?\w*[({;\r\n]|(?:async )?function\*? ?\w*\(|[{*])[\s\S]*?(?:\n\r?\n(?![\s}])|${TO_THE_END})`,
    ).source
  })`,
  "my",
);

/** Each is looked for only in a source that has its mark. */
const MARKED_SYNTAX: readonly (readonly [mark: string, pattern: RegExp])[] = [
  ["8<", anyOf(`${SCISSORS} .*`)],
  // The reading of ruby, [base]^(reading), and an address with a space, which CommonMark takes for text
  ["]", /\](?:\^\(|\([^()\s]{0,1000} )[^()\n]{1,1000}\)/g],
  // Pandoc's attributes, whose values may hold braces
  ["]{", /\]\{(?:[^"{}\n]|"[^"\n]{0,500}"){1,500}\}/g],
  // Maths whose backslashes CommonMark takes for escapes. Some editors escape every bracket, so it needs a sign of maths.
  ["\\(", /\\\((?= |[^\n\\]{0,200}(?:[\^_=+{]|\\[A-Za-z]))(?:[^\n\\]|\\[^\n()]){1,2000}\\\)/g],
  // kramdown's comments and raw text
  ["{::", /\{::(?:comment|nomarkdown)[^{}\n/]{0,100}\}(?:[^{]|\{(?!:[:/])){1,20000}/g],
  ["import ", /import (?:(?:[\w$*, ]{1,100}|[\w$, ]{0,100}\{[^{}]{1,2000}\} )from )?["'][^\s"']{1,300}["']/g],
];

function findSourceSyntax(source: string): Span[] {
  let spans: Span[] = [];
  for (const [mark, pattern] of MARKED_SYNTAX)
    if (source.includes(mark)) spans = spans.concat(spansOf(pattern, source));
  for (let start = 0; start < source.length; ) {
    LINE_SYNTAX.lastIndex = start;
    const end = source[start] !== "\n" && LINE_SYNTAX.test(source) ? LINE_SYNTAX.lastIndex : start;
    if (end > start) spans.push({ start, end });
    start = end > start && source[end - 1] === "\n" ? end : source.indexOf("\n", end) + 1 || source.length;
  }
  return spans;
}

const NAME = String.raw`[\p{L}\p{N}\p{M}_]`;
const PROSE_SYNTAX = new RegExp(
  [
    DISPLAY_MATHS.source,
    BRACKETED_MATHS.source,
    // The parser misses code that opens straight after an escaped backtick.
    "``.*",
    // Attribute lists, roles and includes: {: .wide #top }, {.wide}, {ref}, {!a.md!}
    String.raw`\{[^\{\}\n]{1,1000}\}`,
    // Tags, but not "C#" or "#1", and Obsidian's names of blocks
    String.raw`[#^](?<![A-Za-z\d].)(?!\d+(?!${NAME}))${NAME}(?:${NAME}|[\/\-])*`,
    // Emoji codes and roles, keys and Obsidian's comments
    String.raw`:[\w+\-]{1,60}(?=:)`,
    String.raw`\+\+[\w+\-]{1,60}\+\+`,
    OBSIDIAN_COMMENT,
  ].join("|"),
  "gu",
);

const BRACKET = /[[\n]|\](?:\([^()\n]{0,1000}\))?/g;

/** Of a link with brackets in its label, the parser takes only the inner pair and leaves the rest as text. */
function bracketedText(text: string): Span[] {
  const spans: Span[] = [];
  const starts: number[] = [];
  for (const { index, 0: mark } of text.includes("[") ? text.matchAll(BRACKET) : []) {
    if (mark === "[") starts.push(index);
    else if (mark === "\n") starts.length = 0;
    else if (starts.length > 0) spans.push({ start: starts.pop() ?? 0, end: index + mark.length });
  }
  return spans;
}

/** The spans of the source that are left alone. */
export function closedSource(source: string): Span[] {
  return findTemplates(source).concat(findSourceSyntax(source), findColumnTables(source), findEnvironments(source));
}

const CODE_SYNTAX = anyOf(LINE_START + CODE_CONTAINER, OBSIDIAN_COMMENT);

/** The spans of the source that are code or comments, though not to CommonMark. */
export function findCode(source: string): Span[] {
  return findCodeTemplates(source).concat(spansOf(CODE_SYNTAX, source), findEnvironments(source));
}

/** The spans of the prose that are left alone. */
export function closedText(document: Extraction): Span[] {
  return bracketedText(document.text).concat(spansOf(PROSE_SYNTAX, document.text), findReferences(document));
}
