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
  // Every document has every field, or V8 would compile the stages again for each new shape.
  return {
    id: input.id ?? extraction.id ?? "document",
    format,
    source,
    text,
    pieces,
    regions,
    technicalWords: findTechnicalWords(text),
    existingLinks,
    title: input.title ?? extraction.title,
    leadName: extraction.leadName,
    language: input.language ?? believedLanguage(declaredLanguage, text),
    declaredLanguage,
    mentions: input.mentions ?? undefined,
    isOff: extraction.isOff || undefined,
    notice: extraction.notice || undefined,
  };
}
