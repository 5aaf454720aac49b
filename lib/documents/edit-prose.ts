import { type Span, STRETCH_SIZE, trimSpans } from "../wiki/prose.ts";
import type { Edit, Extraction } from "./format.ts";
import { firstSpanEndingAfter } from "./spans.ts";

/** Cuts stretches at the edges of edits, so that each part lies in one edit or in none, and moves the parts. */
function editStretches(stretches: number[], edits: readonly Edit[], moved: (offset: number) => number): number[] {
  const edited: number[] = [];
  let next = 0;
  for (let at = 0; at < stretches.length; at += STRETCH_SIZE) {
    const end = stretches[at + 1];
    const sourceEnd = stretches[at + 3];
    const shift = stretches[at + 2] - stretches[at];
    const isVerbatim = sourceEnd - end === shift;
    for (let from = stretches[at]; from < end; ) {
      while (next < edits.length && edits[next].end <= from) next++;
      const edge = next === edits.length ? end : edits[next].start > from ? edits[next].start : edits[next].end;
      const to = isVerbatim ? Math.min(edge, end) : end;
      edited.push(moved(from), moved(to), from + shift, to === end ? sourceEnd : to + shift);
      from = to;
    }
  }
  return edited;
}

/**
 * Replaces spans of the prose, and moves its regions and links in place. The edits are in order and do not overlap.
 * The source of deleted prose keeps an empty stretch, so an anchor can run across it.
 */
export function editProse(extraction: Extraction, edits: readonly Edit[]): Extraction {
  if (edits.length === 0) return extraction;
  let text = "";
  let copied = 0;
  const resizing: Edit[] = [];
  /** For each edit that changes the length: where its replacement ends in the new text. */
  const newEnds: number[] = [];
  for (const edit of edits) {
    text += extraction.text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
    if (edit.text.length === edit.end - edit.start) continue;
    resizing.push(edit);
    newEnds.push(text.length);
  }
  text += extraction.text.slice(copied);

  let next = 0;
  const moved = (offset: number): number => {
    // Offsets come nearly in order, so most lie between the same two edits as the last one did.
    if ((next > 0 && resizing[next - 1].end > offset) || (next < resizing.length && resizing[next].end <= offset))
      next = firstSpanEndingAfter(resizing, offset);
    if (next < resizing.length && resizing[next].start < offset) return newEnds[next];
    return next === 0 ? offset : offset - resizing[next - 1].end + newEnds[next - 1];
  };
  const movedSpans = <T extends Span>(spans: T[]): T[] => {
    for (const span of spans) {
      span.start = moved(span.start);
      span.end = moved(span.end);
    }
    return trimSpans(spans, text);
  };
  if (resizing.length === 0) return { ...extraction, text };
  return {
    ...extraction,
    text,
    stretches: editStretches(extraction.stretches, resizing, moved),
    regions: movedSpans(extraction.regions),
    existingLinks: movedSpans(extraction.existingLinks),
  };
}
