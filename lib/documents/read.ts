import { findAddresses } from "./addresses.ts";
import { believedLanguage } from "./declared-language.ts";
import type { Document, DocumentInput, Region } from "./document.ts";
import type { Extraction, ReadOptions } from "./format.ts";
import { formatNamed } from "./formats.ts";
import { piecesOf, proseSpan } from "./offsets.ts";
import { checkMentions, checkNotBinary, checkSize } from "./refusals.ts";
import { findRuby } from "./ruby.ts";
import { findTechnicalNames } from "./technical-names.ts";

export { formatOfName, isDocumentName, type ReadInput, readInputs } from "./inputs.ts";

/** The reader's regions with the closed ones that no markup sets apart, sorted. */
function regionsOf({ text, stretches, regions, closedSource = [] }: Extraction): Region[] {
  let closed = findAddresses(text).concat(findRuby(text));
  if (closedSource.length > 0) {
    const prose = { text, pieces: piecesOf(stretches, []) };
    closed = closed.concat(closedSource.flatMap(({ start, end }) => proseSpan(prose, start, end) ?? []));
  }
  return regions
    .concat(closed.map(({ start, end }) => ({ start, end, kind: "closed" })))
    .sort((a, b) => a.start - b.start);
}

/** Separates a document's prose from its markup, keeping structure and offsets (HITS 3.1). */
export function readDocument(input: DocumentInput, options: ReadOptions = {}): Document {
  const { text: source, format = "text" } = input;
  checkSize(Buffer.byteLength(source));
  checkNotBinary(source);
  if (input.mentions) checkMentions(source, input.mentions);
  // A lone carriage return ends a line too. Changing it moves no offset.
  const extraction = formatNamed(format).read(
    source.includes("\r") ? source.replace(/\r(?!\n)/g, "\n") : source,
    options,
  );
  const { text, existingLinks, declaredLanguage } = extraction;
  const regions = regionsOf(extraction);
  const document: Document = {
    id: input.id ?? extraction.id ?? "document",
    format,
    source,
    text,
    pieces: piecesOf(extraction.stretches, regions),
    regions,
    technicalNames: findTechnicalNames(text),
    existingLinks,
  };
  const title = input.title ?? extraction.title;
  const language = input.language ?? believedLanguage(declaredLanguage, text);
  if (title !== undefined) document.title = title;
  if (language !== undefined) document.language = language;
  if (declaredLanguage !== undefined) document.declaredLanguage = declaredLanguage;
  if (input.mentions) document.mentions = input.mentions;
  if (extraction.isOff) document.isOff = true;
  if (extraction.notice) document.notice = extraction.notice;
  return document;
}
