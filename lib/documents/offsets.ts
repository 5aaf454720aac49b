import { shortLived } from "../slab.ts";
import { STRETCH_SIZE } from "../wiki/prose.ts";
import type { Document, Region, Span } from "./document.ts";
import { formatNamed } from "./formats.ts";
import { breaksTechnicalName } from "./technical-names.ts";

type Mapped = Pick<Document, "pieces" | "text">;

// `Document.pieces` holds five numbers for each piece of the prose, in order. A piece as long in the
// source as in the text maps character by character; any other, such as an entity, maps as a whole. Pieces with no
// markup and nothing closed between them share a run, and an anchor stays within one run. A closed piece is in no run.
//
//   source  <b>AT&amp;T</b> Park     piece  "AT"  "&"  "T"  " Park"
//   text    AT&T Park                run     0     0    0    1
const TEXT_START = 0;
const TEXT_END = 1;
const SOURCE_START = 2;
const SOURCE_END = 3;
const RUN = 4;
const PIECE_SIZE = 5;
const NO_RUN = -1;

/** Makes `Document.pieces` from the stretches of `Prose`, cut at the edges of the closed ones among sorted `regions`. */
export function piecesOf(stretches: readonly number[], regions: readonly Region[]): Int32Array {
  const closed = regions.filter((region) => region.kind === "closed");
  // Each closed region makes at most two cuts.
  const pieces = shortLived.integers((stretches.length / STRETCH_SIZE + 2 * closed.length) * PIECE_SIZE);
  let size = 0;
  let run = 0;
  const add = (textStart: number, textEnd: number, sourceStart: number, sourceEnd: number, isClosed: boolean): void => {
    const last = size - PIECE_SIZE;
    if (
      isClosed ||
      (size > 0 && (pieces[last + TEXT_END] !== textStart || pieces[last + SOURCE_END] !== sourceStart))
    ) {
      run++;
    }
    pieces[size + TEXT_START] = textStart;
    pieces[size + TEXT_END] = textEnd;
    pieces[size + SOURCE_START] = sourceStart;
    pieces[size + SOURCE_END] = sourceEnd;
    pieces[size + RUN] = isClosed ? NO_RUN : run;
    size += PIECE_SIZE;
  };

  let next = 0;
  let closedUntil = 0;
  for (let at = 0; at < stretches.length; at += STRETCH_SIZE) {
    const start = stretches[at + TEXT_START];
    const end = stretches[at + TEXT_END];
    const shift = stretches[at + SOURCE_START] - start;
    if (stretches[at + SOURCE_END] - end !== shift) {
      for (; next < closed.length && closed[next].start < end; next++)
        closedUntil = Math.max(closedUntil, closed[next].end);
      add(start, end, start + shift, stretches[at + SOURCE_END], closedUntil > start);
      continue;
    }
    for (let from = start; from < end; ) {
      for (; next < closed.length && closed[next].start <= from; next++)
        closedUntil = Math.max(closedUntil, closed[next].end);
      const isClosed = closedUntil > from;
      const to = Math.min(end, isClosed ? closedUntil : next < closed.length ? closed[next].start : end);
      add(from, to, from + shift, to + shift, isClosed);
      from = to;
    }
  }
  return pieces.subarray(0, size);
}

/** Where in `pieces` the first piece begins that ends after an offset, of the text or of the source. */
function firstEndingAfter(pieces: Int32Array, offset: number, side: typeof TEXT_END | typeof SOURCE_END): number {
  let low = 0;
  let high = pieces.length / PIECE_SIZE;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (pieces[middle * PIECE_SIZE + side] <= offset) low = middle + 1;
    else high = middle;
  }
  return low * PIECE_SIZE;
}

/** Where the piece that holds a text offset begins in `pieces`, or -1. */
function pieceAt(pieces: Int32Array, offset: number): number {
  const piece = firstEndingAfter(pieces, offset, TEXT_END);
  return piece < pieces.length && pieces[piece + TEXT_START] <= offset ? piece : -1;
}

function sourceOffset(pieces: Int32Array, piece: number, offset: number): number | undefined {
  const fromStart = pieces[piece + SOURCE_START] + offset - pieces[piece + TEXT_START];
  const fromEnd = pieces[piece + SOURCE_END] + offset - pieces[piece + TEXT_END];
  if (offset === pieces[piece + TEXT_START]) return fromStart;
  return offset === pieces[piece + TEXT_END] || fromStart === fromEnd ? fromEnd : undefined;
}

/**
 * The span of `document.source` that a span of `document.text` came from. Undefined when it cannot be an anchor: it
 * touches a closed region, crosses a block or markup, is part of a technical name, or a link around it would change
 * how the source is read.
 */
export function sourceSpan(document: Document, start: number, end: number): Span | undefined {
  const { pieces, text } = document;
  if (start >= end) return undefined;
  const first = pieceAt(pieces, start);
  if (first < 0 || pieces[first + RUN] === NO_RUN) return undefined;
  const last = end <= pieces[first + TEXT_END] ? first : pieceAt(pieces, end - 1);
  if (last < 0 || pieces[first + RUN] !== pieces[last + RUN]) return undefined;
  const anchor = text.slice(start, end);
  if (anchor.includes("\n") || anchor.trim() !== anchor) return undefined;
  const sourceStart = sourceOffset(pieces, first, start);
  const sourceEnd = sourceOffset(pieces, last, end);
  if (sourceStart === undefined || sourceEnd === undefined) return undefined;
  if (breaksTechnicalName(document.technicalWords, text, start, end)) return undefined;
  const inSource = { start: sourceStart, end: sourceEnd };
  const { canLink } = formatNamed(document.format);
  return !canLink || canLink({ source: document.source, text, inSource, inText: { start, end } })
    ? inSource
    : undefined;
}

/** The inverse of `sourceSpan`: the text offset before, or else `after`, a character of the source. */
export function textOffset({ pieces, text }: Mapped, offset: number, after = false): number {
  const piece = firstEndingAfter(pieces, offset, SOURCE_END);
  if (piece === pieces.length) return text.length;
  const start = pieces[piece + TEXT_START];
  const end = pieces[piece + TEXT_END];
  if (end - start !== pieces[piece + SOURCE_END] - pieces[piece + SOURCE_START]) return after ? end : start;
  return start + Math.max(0, offset - pieces[piece + SOURCE_START]) + (after ? 1 : 0);
}

/**
 * The span of `document.text` that holds the prose of a span of `document.source`, less white space at its ends. It may
 * be closed or cross markup. Undefined when the span holds no prose, as inside a tag.
 */
export function proseSpan(document: Mapped, sourceStart: number, sourceEnd: number): Span | undefined {
  const { pieces, text } = document;
  const last = firstEndingAfter(pieces, sourceEnd - 1, SOURCE_END);
  const endsInProse = last < pieces.length && pieces[last + SOURCE_START] < sourceEnd;
  const start = textOffset(document, sourceStart);
  const end = textOffset(document, sourceEnd - 1, endsInProse);
  const prose = text.slice(start, end);
  const span = { start: end - prose.trimStart().length, end: start + prose.trimEnd().length };
  return span.start < span.end ? span : undefined;
}
