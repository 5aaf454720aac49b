import { readFile } from "node:fs/promises";
import { InputError } from "../errors.ts";
import { reasonOf } from "../storage/system-error.ts";

const SEPARATORS = ["\t", ";", ",", "|", "="];
const PHRASE_HEADING = /^(phrase|term|anchor|text|word|name)s?$/i;
const ENTRY_HEADING = /^(entry|entries|phrases?|terms?|titles?|never[ _-]?link)$/i;
const TITLE_HEADING = /^(wikipedia[ _-]?)?(title|concept|target|article|link|page)s?$/i;

interface Row {
  line: number;
  cells: string[];
}

/** A settings file or a list, with `\n` for every line ending. */
export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error) => {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
  });
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, "\n");
}

/** One entry a line. In a `.csv` or `.tsv` file, the entries are the first column, or the one that a heading names. */
export async function readList(path: string): Promise<string[]> {
  const text = await readText(path);
  if (!/\.[ct]sv$/i.test(path)) {
    const lines = text.split("\n").map((line) => line.trim());
    return lines.filter((line) => line !== "" && !line.startsWith("#"));
  }
  const separators = /\.tsv$/i.test(path)
    ? ["\t"]
    : SEPARATORS.slice(0, 3).filter((one) => one === "," || text.includes(one));
  const { rows, fault } = await readTable(text, separators, [ENTRY_HEADING], (cells) => cells.length > 0);
  if (fault)
    throw new InputError(`${path}, line ${fault.line}: the quotes do not pair up. Keep each entry on one line.`);
  return rows.map(({ cells }) => cells[0]).filter(Boolean);
}

/** A phrase and a title on each row. Under a row of headings, the columns may be in any order and among others. */
export async function readGlossary(path: string): Promise<Record<string, string>> {
  const isPair = (cells: string[]): boolean => cells.length === 2 && !cells.includes("");
  const { rows, fault } = await readTable(await readText(path), SEPARATORS, [PHRASE_HEADING, TITLE_HEADING], isPair);
  if (fault) {
    throw new InputError(
      `${path}, line ${fault.line}: expected a phrase and a title, with a tab or a comma between them. Put quotes ` +
        'around one that holds a comma. To have other columns, head these two "phrase" and "title".',
    );
  }
  const titles = new Map<string, string>();
  for (const { line, cells } of rows) {
    const [phrase, title] = cells;
    const earlier = titles.get(phrase) ?? title;
    if (earlier !== title)
      throw new InputError(`${path}, line ${line}: "${phrase}" already links to "${earlier}". Keep one.`);
    titles.set(phrase, title);
  }
  return Object.fromEntries(titles);
}

/** Reads a table with the first of the separators that leaves the fewest unsound rows. `fault` is the first of those. */
async function readTable(
  text: string,
  separators: string[],
  wanted: RegExp[],
  isSound: (cells: string[]) => boolean,
): Promise<{ rows: Row[]; fault?: Row }> {
  const readings = await Promise.all(separators.map(async (one) => underHeadings(await parseRows(text, one), wanted)));
  const faults = (rows: Row[]): Row[] => rows.filter(({ cells }) => !isSound(cells));
  const rows = readings.reduce((best, next) => (faults(next).length < faults(best).length ? next : best));
  return { rows, fault: faults(rows)[0] };
}

/** The wanted columns, where a row of headings names them. Narrower rows above it are the sheet's title. */
function underHeadings(rows: Row[], wanted: RegExp[]): Row[] {
  let widestAbove = 0;
  for (const [position, { cells: headings }] of rows.entries()) {
    const columns = wanted.map((heading) => headings.findIndex((cell) => heading.test(cell)));
    // In a single column, a word such as "Title" is as likely to be an entry.
    if (!columns.includes(-1) && headings.length > Math.max(1, widestAbove)) {
      // A broken row, or one widened by an unquoted separator, is left as it is, to be refused.
      const pick = (cells: string[]): string[] =>
        cells.length === 0 || cells.length > headings.length ? cells : columns.map((i) => cells[i] ?? "");
      return rows.slice(position + 1).map(({ line, cells }) => ({ line, cells: pick(cells) }));
    }
    widestAbove = Math.max(widestAbove, headings.length);
  }
  return rows;
}

/** The rows that hold something, without the empty cells that a spreadsheet pads them with. A broken row has no cells. */
async function parseRows(text: string, delimiter: string): Promise<Row[]> {
  const { parse } = await import("csv-parse/sync");
  const settings = { delimiter, ltrim: delimiter !== "\t" };
  // No entry spans lines, so a stray quote is blamed on its own line.
  return text.split("\n").flatMap((content, i): Row[] => {
    if (content.trimStart().startsWith("#")) return [];
    try {
      const split = content.split(delimiter);
      const isQuoted = split.some((cell) => cell.trimStart().startsWith('"'));
      const cells = (isQuoted ? parse(content.trimEnd(), settings)[0] : split).map((cell) => cell.trim());
      while (cells.at(-1) === "") cells.pop();
      return cells.length > 0 ? [{ line: i + 1, cells }] : [];
    } catch {
      return [{ line: i + 1, cells: [] }];
    }
  });
}
