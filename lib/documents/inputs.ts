import { parse } from "node:path";
import * as z from "zod";
import { InputError } from "../errors.ts";
import { decodeText, encodingOf, isEncoding } from "./decode.ts";
import type { DocumentInput } from "./document.ts";
import { formatNamed, INPUT_FORMATS, type InputFormat } from "./formats.ts";
import { mentionsSchema } from "./given-mentions.ts";
import { checkSize, MAX_LINE_BYTES } from "./refusals.ts";

/** One document of a file, or why it cannot be read. In a JSONL file, each names its line. */
export type ReadInput = { input: DocumentInput; line?: number } | { id: string; error: InputError };

const FORMATS_BY_EXTENSION: Readonly<Record<string, InputFormat | "jsonl" | undefined>> = {
  ...Object.fromEntries(INPUT_FORMATS.flatMap((name) => formatNamed(name).extensions.map((end) => [`.${end}`, name]))),
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
};

/** The format that a file's extension suggests. Any unknown extension is text. */
export function formatOfName(fileName: string): InputFormat | "jsonl" {
  return FORMATS_BY_EXTENSION[parse(fileName).ext.toLowerCase()] ?? "text";
}

/** Whether a file found in a folder is a document, by its extension. */
export function isDocumentName(fileName: string): boolean {
  return parse(fileName).ext.toLowerCase() in FORMATS_BY_EXTENSION;
}

/** Exports from tables write an absent value as null or as an empty string. */
function optional<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> {
  return z.preprocess((value) => (value === null || value === "" ? undefined : value), schema.optional());
}

const LONG_ID = "the number is too long to be read exactly, so put it in quotes";

const jsonLine = z.object({
  id: optional(
    z
      .union([z.string(), z.number()], "expected a string or a number")
      // JSON.parse has already rounded it, and the result would carry another document's id.
      .refine((id) => typeof id === "string" || Math.abs(id) <= Number.MAX_SAFE_INTEGER, LONG_ID)
      .transform(String),
  ),
  text: z.string(),
  title: optional(z.string()),
  language: optional(z.string()),
  format: optional(z.enum(INPUT_FORMATS)),
  mentions: mentionsSchema,
});

function parseJsonLine(line: string): z.output<typeof jsonLine> {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (error) {
    throw new InputError(`This is not JSON (${(error as Error).message}). Put one whole object on each line.`);
  }
  const { data, error } = jsonLine.safeParse(value);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(
    `${path.length > 0 ? `"${path.join(".")}": ` : ""}${message}. A line is {id, text, title?, language?}.`,
  );
}

function failure(id: string, place: string, error: unknown): ReadInput {
  if (!(error instanceof InputError)) throw error;
  error.message = `${place}: ${error.message}`;
  return { id, error };
}

function* readJsonLines(
  name: string,
  bytes: Uint8Array,
  format: InputFormat | undefined,
  firstLine: number,
  encoding: string,
): Iterable<ReadInput> {
  for (let start = 0, number = firstLine; start < bytes.length; number++) {
    const lineFeed = bytes.indexOf(0x0a, start);
    const end = lineFeed < 0 ? bytes.length : lineFeed;
    const lineId = `${parse(name).name}:${number}`;
    try {
      checkSize(end - start, MAX_LINE_BYTES);
      const line = decodeText(bytes.subarray(start, end), encoding).trim();
      if (line !== "") {
        const record = parseJsonLine(line);
        checkSize(Buffer.byteLength(record.text));
        yield { input: { ...record, id: record.id ?? lineId, format: record.format ?? format }, line: number };
      }
    } catch (error) {
      yield failure(lineId, `${name}, line ${number}`, error);
      // The lines of a binary file would all fail alike.
      if (bytes.subarray(start, end).includes(0) && number === 1) return;
    }
    start = end + 1;
  }
}

/** What a file says of itself outranks `named`, which was given for a whole run. */
function decodeDocument(bytes: Uint8Array, declared: string | undefined, named: string | undefined): string {
  if (declared === undefined) return decodeText(bytes, named);
  if (isEncoding(declared)) {
    return decodeText(
      bytes,
      declared,
      "The page declares that encoding. Correct its declaration, or remove it and give --encoding.",
    );
  }
  if (named !== undefined) return decodeText(bytes, named);
  throw new InputError(
    `The page declares the unknown encoding "${declared}". Correct that, or name one with --encoding.`,
  );
}

/**
 * The documents in a file. `format` overrides the extension, except that in a `.jsonl` file it is the format of each
 * line's text. `firstLine` numbers the lines when `bytes` are only part of such a file. `encoding` is for a
 * file that has no byte order mark and declares none.
 */
export function readInputs(
  name: string,
  bytes: Uint8Array,
  format?: InputFormat | "jsonl",
  firstLine = 1,
  encoding?: string,
): Iterable<ReadInput> {
  const named = formatOfName(name);
  const id = parse(name).name;
  try {
    if (format === "jsonl" || named === "jsonl") {
      const lineFormat = format === "jsonl" ? undefined : format;
      const fileEncoding = encodingOf(bytes, encoding);
      // Only in UTF-16 can the byte of a line feed be part of another character.
      return fileEncoding.startsWith("utf-16")
        ? readJsonLines(name, Buffer.from(decodeText(bytes, encoding)), lineFormat, firstLine, "utf-8")
        : readJsonLines(name, bytes, lineFormat, firstLine, fileEncoding);
    }
    const chosen = format ?? named;
    const { declaredEncoding, declaredId } = formatNamed(chosen);
    checkSize(bytes.length);
    const text = decodeDocument(bytes, declaredEncoding?.(bytes), encoding);
    return [{ input: { id: declaredId?.(text) ?? id, text, format: chosen } }];
  } catch (error) {
    return [failure(id, name, error)];
  }
}
