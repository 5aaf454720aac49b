import { encodingAdvice } from "../documents/decode.ts";
import { readText } from "../documents/text-file.ts";
import { InputError } from "../errors.ts";
import { betweenSpaces, type Row, splitRows } from "./rows.ts";
import { headTranslations } from "./translation-headings.ts";

// Never-link lists and glossaries are read one way. A row of headings settles the separator and the columns. Without
// one, the separator is the one that gives the most sound rows, and the columns are the first ones.

const SEPARATORS = ["\t", ";", ",", "|", "="];
const PHRASE_HEADING =
  /^(?:(?:phrase|term|anchor|text|(?:key)?word|name)s?|entry|entries|never[ _-]?link|語句|単語|用語|[词詞][语語]?|[术術][语語]|단어|용어)$/i;
const TITLE_HEADING =
  /^(?:(?:wikipedia[ _-]?)?(?:title|concept|target|article|link|page|url)s?|記事名?|タイトル|[条條]目|[标標][题題]|문서|제목)$/i;

/** How many rows may stand above a table, as its title. */
const MOST_TITLE_ROWS = 10;

/** What tells one kind of list from the other. */
interface ListKind {
  /** The places of the columns to read, if these cells are headings. */
  columnsUnder(cells: string[]): number[];
  /** How many of the first columns are read where there are no headings. */
  width: number;
  /** The separators that a file of this name may have when it has no headings. */
  separatorsOf(path: string): string[];
  isSound(cells: string[]): boolean;
  /** What to do about a row that is not sound. */
  advice: string;
}

const placeOf = (heading: RegExp, cells: string[]): number => cells.findIndex((cell) => heading.test(cell));

const NEVER_LINK_LIST: ListKind = {
  // Either a phrase or a title may be barred, so every such column is read.
  columnsUnder(cells) {
    const places = cells.flatMap((cell, place) => (PHRASE_HEADING.test(cell) || TITLE_HEADING.test(cell) ? place : []));
    return places.length > 0 ? places : [-1];
  },
  width: 1,
  // In any other file, a comma is part of the entry, as in "Paris, Texas".
  separatorsOf: (path) => (/\.csv$/i.test(path) ? ["\t", ",", ";"] : ["\t"]),
  isSound: (cells) => cells.length > 0 && !cells[0].includes("\n"),
  advice: "an entry must be on one line, and its quotes must pair up.",
};

const GLOSSARY: ListKind = {
  columnsUnder(cells) {
    const places = [placeOf(PHRASE_HEADING, cells), placeOf(TITLE_HEADING, cells)];
    return places.includes(-1) && headTranslations(cells) ? [0, 1] : places;
  },
  width: 2,
  separatorsOf: () => SEPARATORS,
  isSound: (cells) => cells.length === 2 && cells.every((cell) => cell !== "" && !cell.includes("\n")),
  advice:
    'expected a phrase and a title, with one tab, ";", ",", "|" or "=" between them, the same on every line. ' +
    "Put quotes around a phrase or a title that holds that separator. " +
    'To have other columns, head these two "phrase" and "title".',
};

/** The entries of a never-link list. */
export async function readList(path: string, encoding?: string): Promise<string[]> {
  const rows = await readRows(path, encoding, NEVER_LINK_LIST);
  return rows.flatMap(({ cells }) => cells).filter(Boolean);
}

/** A glossary's phrases, each with its title. */
export async function readGlossary(path: string, encoding?: string): Promise<Record<string, string>> {
  const titles = new Map<string, string>();
  for (const { line, cells } of await readRows(path, encoding, GLOSSARY)) {
    const [phrase, title] = cells;
    const earlier = titles.get(phrase) ?? title;
    if (earlier !== title) {
      throw new InputError(`${path}, line ${line}: "${phrase}" already links to "${earlier}". Keep one.`);
    }
    titles.set(phrase, title);
  }
  return Object.fromEntries(titles);
}

/** The rows of a list, with the columns that it is read for. */
async function readRows(path: string, encoding: string | undefined, kind: ListKind): Promise<Row[]> {
  const text = await readText(path, encoding, encodingAdvice("--list-encoding", encoding));
  const isSheet = /\.[ct]sv$/i.test(path);
  const separators = SEPARATORS.filter((separator) => separator === "\t" || text.includes(separator));
  const tables = await Promise.all(
    separators.map(async (separator) => ({ separator, rows: await splitRows(text, separator, isSheet) })),
  );
  const headed = tables.map(({ rows }) => underHeadings(rows, kind)).find(Boolean);
  const possible = tables.filter(({ separator }) => kind.separatorsOf(path).includes(separator));
  const rows = headed ?? likeliestTable(possible, text, kind, isSheet);
  const fault = rows.find(({ cells }) => !kind.isSound(cells));
  if (fault) throw new InputError(`${path}, line ${fault.line}: ${kind.advice}`);
  return headed ?? rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, kind.width) }));
}

/** The wanted columns, where a row of headings names them. Narrower rows above it are the sheet's title. */
function underHeadings(rows: Row[], kind: ListKind): Row[] | undefined {
  // In a single column, a word such as "Title" is as likely to be an entry.
  const first = rows
    .slice(0, MOST_TITLE_ROWS + 1)
    .findIndex(({ cells }) => cells.length > 1 && !kind.columnsUnder(cells).includes(-1));
  if (first < 0) return undefined;
  const headings = rows[first].cells;
  const body = rows.slice(first + 1);
  const isNarrower = ({ cells }: Row): boolean => cells.length < headings.length;
  // "Word, Microsoft" among other entries is not a heading: the rows below it have no second column.
  if (!rows.slice(0, first).every(isNarrower) || (first > 0 && body.every(({ cells }) => cells.length < 2)))
    return undefined;
  const columns = kind.columnsUnder(headings);
  // A broken row, or one widened by an unquoted separator, is left as it is, to be refused where that matters.
  const isAmiss = (cells: string[]): boolean =>
    cells.length === 0 || (kind.width > 1 && cells.length > headings.length);
  return body.map(({ line, cells }) => ({ line, cells: isAmiss(cells) ? cells : columns.map((i) => cells[i] ?? "") }));
}

/** How surely a separator parts a line that holds it. */
function weightOf(separator: string, line: string, isSheet: boolean): number {
  // People type a separator between spaces. A spreadsheet does not, so in its files that is more likely part of a cell.
  if (!line.includes("\t") && betweenSpaces(separator, line)) return isSheet ? 0.5 : 2;
  // Punctuation inside a cell has a space after it, and a spreadsheet's separator has none.
  return line[line.indexOf(separator) + 1] === " " ? 0 : 1;
}

/** Of the ways to split a file without headings: the fewest unsound rows, then the most lines that the separator parts. */
function likeliestTable(
  tables: { separator: string; rows: Row[] }[],
  text: string,
  kind: ListKind,
  isSheet: boolean,
): Row[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.trimStart());
  const rated = tables.map(({ separator, rows: all }) => {
    const rows = separator === "\t" ? all.map(unindented) : all;
    const parted = lines.filter((line) => line.includes(separator));
    return {
      rows,
      faults: rows.filter(({ cells }) => !kind.isSound(cells)).length,
      parted: parted.length,
      weight: parted.reduce((sum, line) => sum + weightOf(separator, line, isSheet), 0),
    };
  });
  const [{ rows }] = rated.sort((a, b) => a.faults - b.faults || b.weight - a.weight || b.parted - a.parted);
  const unnumbered = withoutRowNumbers(rows);
  return unnumbered.every(({ cells }) => kind.isSound(cells)) ? unnumbered : rows;
}

/** With no heading to say what a column holds, a tab before the first cell is only an indent. */
function unindented({ line, cells }: Row): Row {
  return { line, cells: cells.slice(Math.max(0, cells.findIndex(Boolean))) };
}

/** Drops a first column that only numbers the rows, and whatever stands above its first number. */
function withoutRowNumbers(rows: Row[]): Row[] {
  const first = rows.findIndex(({ cells }) => /^1\.?$/.test(cells[0] ?? ""));
  const numbered = rows.slice(first);
  const isNumbered = ({ cells }: Row): boolean => cells.length > 1 && /^\d+\.?$/.test(cells[0]);
  if (first < 0 || first > MOST_TITLE_ROWS || !numbered.every(isNumbered)) return rows;
  return numbered.map(({ line, cells }) => ({ line, cells: cells.slice(1) }));
}
