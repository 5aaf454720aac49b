import { carryingTargets, type TargetsTable, targetsTable } from "../documents/all-targets.ts";
import {
  DOCUMENT_FORMATS,
  type DocumentFormat,
  FORMATS,
  type InputFormat,
  isDocumentFormat,
} from "../documents/formats.ts";
import { writeDocument, writtenFormat } from "../documents/write.ts";
import { UsageError } from "../errors.ts";
import { withUnknownMentions, writableLinks } from "../link/given-result.ts";
import { resultInUnit } from "../link/offset-units.ts";
import type { LinkOptions, OutputFormat } from "../link/options.ts";
import type { Linked } from "../link/pipeline.ts";
import type { ShownResult } from "../link/result.ts";
import { wikipediaCode } from "../wiki/wiki-names.ts";
import { writeNtcirRun } from "./ntcir-run.ts";
import { writeTable } from "./table.ts";

export type { LinkOutput } from "../link/result.ts";

interface FileType {
  extension: string;
  mediaType: string;
}

function fileTypeOf(format: DocumentFormat): [DocumentFormat, FileType] {
  const { extensions, writer } = FORMATS[format];
  return [format, { extension: extensions[0], mediaType: writer.mediaType }];
}

/** The usual file extension and media type of each output format. */
export const OUTPUT_FILE_TYPES: Record<OutputFormat, FileType> = {
  table: { extension: "txt", mediaType: "text/plain; charset=utf-8" },
  json: { extension: "json", mediaType: "application/json" },
  ntcir: { extension: "xml", mediaType: "application/xml" },
  ...(Object.fromEntries(DOCUMENT_FORMATS.map(fileTypeOf)) as Record<DocumentFormat, FileType>),
};

/** The readers' Wikipedias: `zh-TW` and `zh-CN` are one. */
function wikipediasOf(to: readonly string[]): string[] {
  return [...new Set(to.map(wikipediaCode))];
}

/** A result as users see it, with its offsets in their unit. */
function shownResult({ document, result }: Linked, { offsets }: LinkOptions): ShownResult {
  return resultInUnit(withUnknownMentions(result, document), document.source, offsets);
}

/** One linked document as the text of a file. */
export function renderLinked(linked: Linked, format: OutputFormat, options: LinkOptions): string {
  const { document, result } = linked;
  if (format === "json") return `${JSON.stringify(shownResult(linked, options))}\n`;
  if (format === "table") return writeTable(shownResult(linked, options), wikipediasOf(options.to));
  if (format === "ntcir") return writeNtcirRun([linked], ntcirLanguage(options.to));
  const links = writableLinks(result, document);
  const written = options.targets === "all" ? links.map(carryingTargets) : links;
  return writeDocument(document, written, format, result.language, options.linkAttribute);
}

/** A Markdown link has no place for its other targets, so they go beside the document. Undefined in other formats. */
export function targetsBeside(
  { document, result }: Linked,
  format: OutputFormat,
  { targets }: LinkOptions,
): TargetsTable | undefined {
  if (targets !== "all" || writtenFormat(document.format, format) !== "markdown") return undefined;
  return targetsTable(writableLinks(result, document));
}

export function ntcirLanguage(to: readonly string[]): string {
  const [language, ...others] = wikipediasOf(to);
  if (others.length > 0) throw new UsageError(`An NTCIR run has one target language. Choose one of ${to.join(", ")}.`);
  return language;
}

export function resultWithOutput(linked: Linked, options: LinkOptions): ShownResult {
  const { format = "json" } = options;
  const result = shownResult(linked, options);
  if (format === "json") return result;
  const outputTargets = targetsBeside(linked, format, options);
  return { ...result, output: renderLinked(linked, format, options), ...(outputTargets && { outputTargets }) };
}

/** The format that gives a document back with its links. Plain text has no way to hold one, so it becomes HTML. */
export function ownFormat(format: InputFormat): DocumentFormat {
  return isDocumentFormat(format) ? format : "html";
}
