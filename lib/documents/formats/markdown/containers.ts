import type { Line, MarkdownConfig } from "@lezer/markdown";

// Blocks whose content is indented under them, which CommonMark alone would take for code.

const INDENT = 4;
/** MkDocs' admonitions and tabs. The whole line is a title. */
const TITLE = /(?:!!!|\?\?\?\+?) +["\w]|!!![a-z]|===[!+]{0,2} +"/y;
/** A footnote, or a definition in a list of terms. The content begins on the same line, after any comment, which
 * would otherwise make HTML of all of it. */
const LABEL = /\[\^[^\]\s]{1,200}\]:[ \t]*|:[ \t]+(?=\S)(?:<!--(?! *crosslinker)(?:(?!-->).){0,500}--> *)?/y;

function endOf(pattern: RegExp, { text, pos }: Line): number | undefined {
  if (!"!?=[:".includes(text[pos])) return undefined;
  pattern.lastIndex = pos;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

export const containers: MarkdownConfig = {
  defineNodes: [
    { name: "ContainerTitle", block: true },
    {
      name: "Container",
      block: true,
      composite(_context, line, indent) {
        if (line.next < 0) return true;
        if (line.indent < line.baseIndent + INDENT) return false;
        line.moveBaseColumn(Math.min(line.indent, line.baseIndent + indent));
        return true;
      },
    },
  ],
  parseBlock: [
    {
      name: "Container",
      before: "FencedCode",
      parse(context, line) {
        const labelEnd = endOf(LABEL, line);
        if (labelEnd === undefined && endOf(TITLE, line) === undefined) return false;
        context.startComposite("Container", line.pos, line.indent - line.baseIndent + INDENT);
        if (labelEnd === undefined) {
          const [start, title] = [context.lineStart + line.pos, line.text.slice(line.pos)];
          const content = context.parser.parseInline(title, start);
          context.addElement(context.elt("ContainerTitle", start, start + title.length, content));
        }
        line.moveBase(labelEnd ?? line.text.length);
        return null;
      },
      endLeaf: (_context, line) => (endOf(LABEL, line) ?? endOf(TITLE, line)) !== undefined,
    },
  ],
};
