import { firstSpanEndingAfter, type Span } from "../wiki/prose.ts";

export { firstSpanEndingAfter };

/** The span of each match of a global pattern that matches no empty text. `matchAll` would copy the pattern each time. */
export function spansOf(pattern: RegExp, text: string): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text))
    spans.push({ start: match.index, end: pattern.lastIndex });
  return spans;
}

/** A global pattern that matches any of the patterns, each read with the flag `m`. */
export function anyOf(...patterns: (RegExp | string)[]): RegExp {
  return new RegExp(
    patterns.map((pattern) => (typeof pattern === "string" ? pattern : pattern.source)).join("|"),
    "gm",
  );
}

/** Whether a span overlaps any of spans that are in order and do not overlap each other. */
export function overlapsAny(spans: readonly Span[], { start, end }: Span): boolean {
  return spans[firstSpanEndingAfter(spans, start)]?.start < end;
}

/** Those of spans in order of start that lie in no other. */
export function outermost<T extends Span>(spans: readonly T[]): T[] {
  const kept: T[] = [];
  for (const span of spans) if (span.end > (kept.at(-1)?.end ?? 0)) kept.push(span);
  return kept;
}

/** Those of the spans that overlap none of `others`, which may be in any order. */
export function outside<T extends Span>(spans: readonly T[], others: readonly Span[]): T[] {
  const sorted = outermost(others.toSorted((a, b) => a.start - b.start));
  return spans.filter((span) => !overlapsAny(sorted, span));
}
