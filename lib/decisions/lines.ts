import { InputError, UsageError } from "../errors.ts";
import { validate } from "../validate.ts";
import { changeDecisions, type DecisionChange, type Entry, isDecision, keyOfDecision } from "./change.ts";
import { type Decision, decisionSchema, receiptSchema } from "./decision.ts";

// A decisions file holds one JSON object a line, so that a decision is one line of a diff and branches merge.

export const DEFAULT_DECISIONS_FILE = "crosslinker-decisions.jsonl";

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})/;

/** An entry as its file holds it. */
interface Line {
  entry: Entry;
  text: string;
  /** From 1. */
  number: number;
  /** The blank lines and comments above it. */
  above: string[];
}

/** A change, or what makes one from the entries that the file holds at that moment. */
export type FileChange = DecisionChange<Entry> | ((entries: Entry[]) => DecisionChange<Entry>);

function validEntry(value: unknown): Entry {
  return validate(value instanceof Object && "read" in value ? receiptSchema : decisionSchema, value);
}

function parseLine(line: string): Entry {
  if (CONFLICT_MARKER.test(line)) throw new UsageError("A merge left a conflict here. Resolve it.");
  try {
    return validEntry(JSON.parse(line));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new UsageError(`This is not JSON (${error.message}). Put one whole decision on each line.`);
  }
}

const disagree = (a: Entry, b: Entry): boolean =>
  isDecision(a) && isDecision(b) && (a.verdict !== b.verdict || a.title !== b.title);

/** A damaged file is refused whole, with its name and the line. `below` is the comments after the last entry. */
export function parseLines(whole: string, name: string): { lines: Line[]; below: string[] } {
  const lines: Line[] = [];
  const seen = new Map<string, Line>();
  let above: string[] = [];
  const texts = whole.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  if (texts.at(-1) === "") texts.pop();
  for (const [place, text] of texts.entries()) {
    if (/^\s*(?:#|$)/.test(text)) {
      above.push(text);
      continue;
    }
    try {
      const line = { entry: parseLine(text.trim()), text, number: place + 1, above };
      const key = keyOfDecision(line.entry);
      const earlier = seen.get(key);
      if (earlier && disagree(earlier.entry, line.entry)) {
        throw new UsageError(`Line ${earlier.number} decides this link otherwise. Keep one.`);
      }
      seen.set(key, line);
      lines.push(line);
      above = [];
    } catch (error) {
      throw error instanceof UsageError ? new InputError(`${name}, line ${place + 1}: ${error.message}`) : error;
    }
  }
  return { lines, below: above };
}

export function parseDecisions(text: string, name: string): Decision[] {
  return parseLines(text, name)
    .lines.map(({ entry }) => entry)
    .filter(isDecision);
}

/** A file's text after a change. Every other line stays as it was typed, comments included. */
export function changeText(text: string, name: string, given: FileChange): { text: string; decisions: Decision[] } {
  const { lines, below } = parseLines(text, name);
  const before = lines.map(({ entry }) => entry);
  const change = typeof given === "function" ? given(before) : given;
  const entries = changeDecisions(before, { ...change, put: change.put?.map(validEntry) });
  const places = new Map(before.map((entry, place) => [entry, place]));
  const written: string[][] = [];
  let passed = 0;
  const keepCommentsUpTo = (end: number): void => {
    while (passed < end) written.push(lines[passed++].above);
  };
  // Comments at the top are about the whole file, so they stay there.
  if (lines.length === 0) written.push(below.splice(0));
  else keepCommentsUpTo(1);
  for (const entry of entries) {
    const place = places.get(entry);
    if (place !== undefined) keepCommentsUpTo(place + 1);
    written.push([place === undefined ? JSON.stringify(entry) : lines[place].text]);
  }
  keepCommentsUpTo(lines.length);
  const ending = text.includes("\r\n") ? "\r\n" : "\n";
  return {
    text: [...written.flat(), ...below].map((line) => line + ending).join(""),
    decisions: entries.filter(isDecision),
  };
}
