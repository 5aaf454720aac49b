import { UsageError } from "../errors.ts";
import type { Link, Target } from "../link/result.ts";
import type { Document, InputFormat, Span } from "./document.ts";
import { encodingLabels } from "./html-encoding.ts";
import { escapeHtml, htmlLink, markdownLink, numericEntity, wikiLink } from "./link-syntax.ts";

export type DocumentFormat = "html" | "markdown" | "wikitext";

/** A span of the source that is written as something else. */
interface Edit extends Span {
  text: string;
}

const LINK_SYNTAX: Record<DocumentFormat, (label: string, target: Target, sourceLanguage: string) => string> = {
  html: htmlLink,
  markdown: markdownLink,
  wikitext: wikiLink,
};

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), "gmu");
}

/** What in plain text each format would take for markup, and how to write it so that it shows as typed. */
const ESCAPES: Record<DocumentFormat, { marks: RegExp; write(mark: string): string }> = {
  html: {
    marks: /[&<>"]|\r?\n\s*/g,
    write: (mark) =>
      !mark.includes("\n") ? escapeHtml(mark) : /\n.*\n/s.test(mark) ? `</p>${mark}<p>` : `<br>${mark}`,
  },
  markdown: {
    marks: anyOf(
      /[\\`*[\]<>|~$]|&(?=#?\w+;)|\{(?=[{%])/,
      /_(?![\p{L}\p{N}])|_(?<![\p{L}\p{N}]_)/u,
      /[#+=-](?<=^\ufeff? {0,3}.)|[.)](?<=^\ufeff? {0,3}\d{1,9}.)(?=\s|$)|^(?: (?= {3}| {0,2}\t)|\t)(?=[ \t]*\S)/,
    ),
    write: (mark) => (mark.trim() === "" ? numericEntity(mark) : `\\${mark}`),
  },
  wikitext: {
    marks: anyOf(/[[\]{}<|]|&(?=#?\w+;)|'(?=')|~(?=~~)|_(?=_)/, /[ *#:;=!](?<=^\ufeff?.)|-(?<=^\ufeff?.)(?=---)/),
    write: numericEntity,
  },
};

/** Throws unless a document of one format can be written in the other. */
function checkFormats(input: InputFormat, output: DocumentFormat): void {
  if (input === output || input === "text") return;
  const instead = input === "ntcir" ? "ntcir or json" : `${input} or json`;
  throw new UsageError(
    `A document in ${input} cannot be written as ${output}: links are added to the input, which is not converted. ` +
      `Choose the format ${instead}.`,
  );
}

function* editsOf({ source, format: inputFormat }: Document, format: DocumentFormat): Generator<Edit, undefined> {
  if (inputFormat === "text") {
    const { marks, write } = ESCAPES[format];
    for (const { index, 0: mark } of source.matchAll(marks)) {
      yield { start: index, end: index + mark.length, text: write(mark) };
    }
  } else if (format === "html") {
    // The output is always UTF-8, whatever the page was read from.
    for (const { start, end } of encodingLabels(source)) {
      if (!/^utf-?8$/i.test(source.slice(start, end))) yield { start, end, text: "utf-8" };
    }
  }
}

/**
 * The document's source with `links` added, each to its first target. Nothing else changes, except that plain text is
 * escaped and an HTML page's declared encoding becomes UTF-8. The links' spans must come from `sourceSpan`.
 */
export function writeDocument(
  document: Document,
  links: readonly Link[],
  format: DocumentFormat,
  sourceLanguage: string,
): string {
  checkFormats(document.format, format);
  const { source } = document;
  const edits = editsOf(document, format);
  let edit = edits.next().value;
  let at = source[0] === "\ufeff" ? 1 : 0;
  const isNewPage = document.format === "text" && format === "html";
  let output = source.slice(0, at) + (isNewPage ? '<meta charset="utf-8"><p>' : "");

  const takeUpTo = (end: number): string => {
    const parts: string[] = [];
    for (; edit && edit.start < end; edit = edits.next().value) {
      if (at < edit.start) parts.push(source.slice(at, edit.start));
      parts.push(edit.text);
      at = edit.end;
    }
    parts.push(source.slice(at, end));
    at = end;
    return parts.join("");
  };

  for (const { start, end, targets } of links.toSorted((a, b) => a.start - b.start)) {
    if (targets.length === 0 || start < at) continue;
    const before = takeUpTo(start);
    // Readers refuse an anchor after "!" in Markdown, where it would become an image. Plain text can have one.
    output += format === "markdown" && before.endsWith("!") ? `${before.slice(0, -1)}\\!` : before;
    output += LINK_SYNTAX[format](takeUpTo(end), targets[0], sourceLanguage);
  }
  return output + takeUpTo(source.length) + (isNewPage ? "</p>" : "");
}
