import type { InputFormat } from "../documents/document.ts";
import { type DocumentFormat, writeDocument } from "../documents/write.ts";
import { UsageError } from "../errors.ts";
import { writeNtcirRun } from "../evaluate/ntcir-run.ts";
import type { LinkOptions, OutputFormat } from "../link/options.ts";
import type { Linked } from "../link/pipeline.ts";
import type { LinkResult } from "../link/result.ts";
import { writeTable } from "./table.ts";

/** The usual file extension and media type of each output format. */
export const OUTPUT_FILE_TYPES: Record<OutputFormat, { extension: string; mediaType: string }> = {
  table: { extension: "txt", mediaType: "text/plain; charset=utf-8" },
  json: { extension: "json", mediaType: "application/json" },
  html: { extension: "html", mediaType: "text/html; charset=utf-8" },
  markdown: { extension: "md", mediaType: "text/markdown; charset=utf-8" },
  wikitext: { extension: "wiki", mediaType: "text/plain; charset=utf-8" },
  ntcir: { extension: "xml", mediaType: "application/xml" },
};

/** One linked document as the text of a file. `to` is the option of that name. */
export function renderLinked(linked: Linked, format: OutputFormat, to: readonly string[]): string {
  const { document, result } = linked;
  if (format === "json") return `${JSON.stringify(result)}\n`;
  if (format === "table") return writeTable(result, to);
  if (format === "ntcir") return writeNtcirRun([linked], ntcirLanguage(to));
  return writeDocument(document, result.links, format, result.language);
}

export function ntcirLanguage(to: readonly string[]): string {
  if (to.length > 1) throw new UsageError(`An NTCIR run has one target language. Choose one of ${to.join(", ")}.`);
  return to[0];
}

/** A result as the library and the API give it. */
export interface LinkOutput extends LinkResult {
  /** With any `format` but `json`: the linked document, table or run. */
  output?: string;
}

export function resultWithOutput(linked: Linked, { format, to }: LinkOptions): LinkOutput {
  if (format === undefined || format === "json") return linked.result;
  return { ...linked.result, output: renderLinked(linked, format, to) };
}

/** The format that gives a document back with its links. Plain text has no way to hold one, so it becomes HTML. */
export function ownFormat(format: InputFormat): DocumentFormat {
  return format === "markdown" || format === "wikitext" ? format : "html";
}
