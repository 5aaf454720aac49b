import { findAddresses } from "./addresses.ts";
import { believedLanguage } from "./declared-language.ts";
import type { Document, DocumentInput, Region } from "./document.ts";
import type { Extraction, ReadOptions } from "./format.ts";
import { formatNamed } from "./formats.ts";
import { piecesOf, proseSpan } from "./offsets.ts";
import { checkMentions, checkNotBinary, checkTextSize } from "./refusals.ts";
import { findRuby } from "./ruby.ts";
import { findTechnicalWords } from "./technical-names.ts";

export { formatOfName, isDocumentName, type ReadInput, readInputs } from "./inputs.ts";

/** The format's regions with the closed ones that no markup sets apart, sorted. */
function regionsOf({ text, stretches, regions, closedSource = [] }: Extraction): Region[] {
  const closed = findAddresses(text).concat(findRuby(text));
  // Spans in front matter need no map to the prose.
  if (closedSource.some(({ end }) => end > stretches[2])) {
    const prose = { text, pieces: piecesOf(stretches, []) };
    for (const { start, end } of closedSource) {
      const span = proseSpan(prose, start, end);
      if (span) closed.push(span);
    }
  }
  return regions
    .concat(closed.map(({ start, end }) => ({ start, end, kind: "closed" })))
    .sort((a, b) => a.start - b.start);
}

/** Separates a document's prose from its markup, keeping structure and offsets (HITS 3.1). */
export function readDocument(input: DocumentInput, options: ReadOptions = {}): Document {
  const { text: source, format = "text" } = input;
  checkTextSize(source);
  checkNotBinary(source);
  if (input.mentions) checkMentions(source, input.mentions);
  // A lone carriage return ends a line too. Changing it moves no offset.
  const extraction = formatNamed(format).read(
    source.includes("\r") ? source.replace(/\r(?!\n)/g, "\n") : source,
    options,
  );
  const { text, existingLinks, declaredLanguage } = extraction;
  const regions = regionsOf(extraction);
  const pieces = piecesOf(extraction.stretches, regions);
  const document: Document = {
    id: input.id ?? extraction.id ?? "document",
    format,
    source,
    text,
    pieces,
    regions,
    technicalWords: findTechnicalWords(text),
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
