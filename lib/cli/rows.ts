/** The cells of one row of a list, and the line on which it starts. A row whose quotes do not pair up has none. */
export interface Row {
  line: number;
  cells: string[];
}

/** A comment, or the line by which Excel names its separator. */
const NOT_A_ROW = /^\s*(?:#|sep=.$)/;
/** A note in quotes may run over lines. Beyond this many, the quote is taken for a stray one. */
const MOST_LINES_IN_A_ROW = 20;

/** The separator with a space on each side, where a line has it so outside quotes. Pasted text may have no-break spaces. */
export function betweenSpaces(separator: string, line: string): string | undefined {
  return line.replace(/"[^"]*"/g, '""').match(`[ \u00a0][${separator}][ \u00a0]`)?.[0];
}

/**
 * The rows that hold something, without the empty cells that a spreadsheet pads them with. In a list that is typed and
 * is no `sheet`, a quote that does not pair up is part of its entry, as in `"Weird Al" Yankovic`.
 */
export async function splitRows(text: string, separator: string, isSheet: boolean): Promise<Row[]> {
  const { parse } = await import("csv-parse/sync");
  const lines = text.split(/\r\n?|\n/);

  /** The cells of the row that starts at a line, and how many lines it takes. */
  function rowAt(first: number): [cells: string[] | undefined, length: number] {
    // Beside " = ", a bare "=" is part of a cell, as in "E=mc2" or an address.
    const delimiter = (separator === "=" && betweenSpaces(separator, lines[first])) || separator;
    const split = lines[first].split(delimiter);
    if (!split.some((cell) => cell.trimStart().startsWith('"'))) return [split, 1];
    const settings = { delimiter, ltrim: delimiter !== "\t", relax_quotes: delimiter === "\t" && split.length === 1 };
    for (let length = 1; length <= MOST_LINES_IN_A_ROW; length++) {
      try {
        const [cells] = parse(
          lines
            .slice(first, first + length)
            .join("\n")
            .trimEnd(),
          settings,
        );
        // Only a note may run over lines. Here two entries each have a stray quote.
        if (!isSheet && cells.find(Boolean)?.includes("\n")) break;
        return [cells, length];
      } catch (error) {
        if ((error as { code?: string }).code !== "CSV_QUOTE_NOT_CLOSED") break;
      }
    }
    return [isSheet ? undefined : split, 1];
  }

  const rows: Row[] = [];
  for (let first = 0; first < lines.length; ) {
    const [parsed, length] = NOT_A_ROW.test(lines[first]) ? [[], 1] : rowAt(first);
    const cells = parsed?.map((cell) => cell.trim()) ?? [];
    while (cells.at(-1) === "") cells.pop();
    if (!parsed || cells.length > 0) rows.push({ line: first + 1, cells });
    first += length;
  }
  return withoutEmptyColumns(rows);
}

/** A table need not start in a sheet's first column. */
function withoutEmptyColumns(rows: Row[]): Row[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, Math.max(0, cells.findIndex(Boolean))), Infinity);
  return margin === 0 ? rows : rows.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
}
