import type { Span } from "../../../wiki/prose.ts";

// In Pandoc's grid, simple and multiline tables, a character's column says which cell it is in. A link would push the
// rest of its line into other cells.

/** The line that marks out the columns: `+---+---+` or `--- ---`. `- - -` is only a horizontal rule. */
const COLUMN_RULE = /(?:\+:?[-=]+:?\+|(?:--|==) +[-=]|[-=] +(?:--|==))[-=+: \t]*$/;
const RULE = /^[\ufeff \t>]*(?:(?:[-*:]|\d+\.) +(?=\+))?[-=+][-=+: \t]*\r?$/;
const MAY_HOLD_RULE = /[-=](?::?\+\s| +(?:--|==)|[-=] +[-=])/;
const EMPTY = /^[\s>]*$/;
/** No table runs on past a fence or a heading. */
const BOUNDARY = /^[ \t>]*(?:```|~~~(?!~* +~)|:::)|^#{1,6} \S+(?: \S+)*\s*$/;
const MAX_RULE_LENGTH = 2000;

function isColumnRule(line: string): boolean {
  return line.length < MAX_RULE_LENGTH && RULE.test(line) && COLUMN_RULE.test(line.trimEnd());
}

/** The tables that are set by column, in order. */
export function findColumnTables(source: string): Span[] {
  if (!MAY_HOLD_RULE.test(source)) return [];
  const tables: Span[] = [];
  /** The lines since the last empty one. */
  let block: (Span & { isFramed: boolean; hasColumns: boolean; lines: number; endsInRule: boolean }) | undefined;
  /** A table that opened with a rule has empty lines between its rows, and lasts until a closing rule. */
  let unclosed: Span | undefined;
  let start = 0;
  for (const line of `${source}\n`.split("\n")) {
    const isBoundary = BOUNDARY.test(line);
    if (isBoundary || EMPTY.test(line)) {
      if (block?.hasColumns && block.lines > 1) tables.push({ start: block.start, end: block.end });
      if (block && unclosed && block.endsInRule) {
        while (tables.at(-1) !== unclosed) tables.pop();
        unclosed.end = block.end;
        unclosed = undefined;
      } else if (block?.hasColumns && block.lines > 1 && block.isFramed && !block.endsInRule) unclosed = tables.at(-1);
      if (isBoundary) unclosed = undefined;
      block = undefined;
    } else {
      const hasColumns = isColumnRule(line);
      const isRule = RULE.test(line);
      block ??= { start, end: start, isFramed: isRule, hasColumns, lines: 0, endsInRule: false };
      block.end = start + line.length;
      block.hasColumns ||= hasColumns;
      block.endsInRule = isRule;
      block.lines++;
    }
    start += line.length + 1;
  }
  return tables;
}
