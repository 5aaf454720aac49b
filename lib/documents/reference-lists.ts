import { LANGUAGES } from "../languages/languages.ts";
import type { Region, Span } from "../wiki/prose.ts";
import type { Extraction } from "./format.ts";
import { outermost, overlapsAny } from "./spans.ts";

/** In characters, with a number before it and an id after it. */
const LONGEST_HEADING = 50;
/** A document's language is not known while it is read, so any language's heading counts. */
const WORDS = [...LANGUAGES.values()].flatMap(({ referenceHeadings }) => referenceHeadings ?? []).join("|");
const HEADING = new RegExp(String.raw`^[\d.、 一二三四五六七八九十]*(?:${WORDS})[ :：#¶\u200b]*(?:\{.*\})?$`, "i");
const NUMBER_OR_YEAR = /^\[?\d|(?<!\d)(?:1[5-9]|20)\d\d(?!\d)/;

/** A line in bold may stand for a heading. */
function opensReferences(text: string, { kind, start, end }: Region): boolean {
  if (end - start > LONGEST_HEADING) return false;
  const isBoldLine = kind === "highlight" && text[start - 1] === "\n" && text[end] === "\n";
  return (kind === "heading" || isBoldLine) && HEADING.test(text.slice(start, end));
}

/**
 * The entries under a heading such as "References", whose authors, titles and journals are no prose. A manual may have
 * such a heading over prose too, so an entry is an item of a list, or has a number or a year.
 */
export function findReferences({ text, regions }: Extraction): Span[] {
  const openings = regions.filter((region) => opensReferences(text, region));
  if (openings.length === 0) return [];
  const inOrder = (wanted: Region[]): Region[] => outermost(wanted.sort((a, b) => a.start - b.start));
  const items = inOrder(regions.filter(({ kind }) => kind === "list"));
  const headings = inOrder(regions.filter(({ kind }) => kind === "heading"));
  const entries: Span[] = [];
  let start = 0;
  for (const opening of inOrder(openings)) {
    for (start = Math.max(start, opening.end + 1); start < text.length; ) {
      const line = { start, end: (text.indexOf("\n", start) + 1 || text.length + 1) - 1 };
      if (overlapsAny(headings, line)) break;
      if (overlapsAny(items, line) || NUMBER_OR_YEAR.test(text.slice(start, line.end))) entries.push(line);
      start = line.end + 1;
    }
  }
  return entries;
}
