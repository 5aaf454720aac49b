import { UsageError } from "../errors.ts";
import type { Document } from "./document.ts";
import type { LinkContext, Writer, WrittenLink } from "./format.ts";
import { type DocumentFormat, FORMATS, formatNamed, type InputFormat, isDocumentFormat } from "./formats.ts";

export type { DocumentFormat, WrittenLink };

/** The format in which a document comes out when `asked` is asked for: MDX asked for as Markdown stays MDX. */
export function writtenFormat<Asked extends string>(input: InputFormat, asked: Asked): Asked | DocumentFormat {
  return isDocumentFormat(input) && formatNamed(input).dialectOf === asked ? input : asked;
}

function writerFor(input: InputFormat, asked: DocumentFormat): Writer {
  const output = writtenFormat(input, asked);
  if (input === output || input === "text") return FORMATS[output].writer;
  throw new UsageError(
    `A document in ${input} cannot be written as ${output}: links are added to the input, which is not converted. ` +
      `Choose the format ${input} or json.`,
  );
}

/**
 * The document's source with `links` added, each to its first target. Nothing else changes, except that plain text is
 * escaped and an HTML page's declared encoding becomes UTF-8.
 */
export function writeDocument(
  document: Document,
  links: readonly WrittenLink[],
  format: DocumentFormat,
  language: string,
  attributes?: LinkContext["attributes"],
): string {
  const writer = writerFor(document.format, format);
  const { source } = document;
  const isPlain = document.format === "text";
  const edits = (isPlain ? writer.escape(source) : (writer.corrections?.(source) ?? []))[Symbol.iterator]();
  const [opening, closing] = (isPlain && writer.frame) || ["", ""];
  let edit = edits.next();
  let at = source[0] === "\ufeff" ? 1 : 0;
  let output = source.slice(0, at) + opening;

  const takeUpTo = (end: number): string => {
    const parts: string[] = [];
    for (; !edit.done && edit.value.start < end; edit = edits.next()) {
      if (at < edit.value.start) parts.push(source.slice(at, edit.value.start));
      parts.push(edit.value.text);
      at = edit.value.end;
    }
    parts.push(source.slice(at, end));
    at = end;
    return parts.join("");
  };

  for (const { start, end, targets, attributes: own } of links.toSorted((a, b) => a.start - b.start)) {
    if (targets.length === 0 || start < at) continue;
    const before = takeUpTo(start);
    const context = { language, attributes: own ? { ...attributes, ...own } : attributes, before };
    output += before + writer.link(takeUpTo(end), targets[0], context);
  }
  return output + takeUpTo(source.length) + closing;
}
