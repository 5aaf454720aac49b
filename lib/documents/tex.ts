import type { Span } from "../wiki/prose.ts";

// TeX in a web page or in Markdown, which MathJax, KaTeX or Pandoc reads before any link is drawn.

export const DISPLAY_MATHS = /\$\$[^$]{1,5000}\$\$/;
export const BRACKETED_MATHS = /\\[([](?:[^\\]|\\[^()[\]]){1,2000}\\[)\]]/;

/** As in "Ke$ha". */
const DOLLAR_IN_WORD = "(?<=[A-Za-z])\\$[A-Za-z]";

/**
 * Pandoc's rule, which leaves prices alone. A dollar inside a word opens nothing. It closes only a formula without
 * spaces, as in `$n$th`. MathJax also allows spaces inside the dollars, which count around something like TeX. No
 * formula holds any of `stops`.
 */
export function dollarMaths(stops: string): string {
  const tight = String.raw`(?![\s$])(?:[^\s$${stops}]{1,500}|[^$${stops}]{1,500}(?!${DOLLAR_IN_WORD}))(?<![\s\\])`;
  const spaced = String.raw`(?![\d$])(?=[^$${stops}]{0,200}?(?:\\[A-Za-z]{2}|[_^]\{))[^$${stops}]{1,500}(?<!\\)`;
  return String.raw`(?=\$)(?!${DOLLAR_IN_WORD})\$(?:${tight}|${spaced})\$(?!\d)`;
}

/** After a backtick or a tag of code, it is only spoken of. */
const ENVIRONMENT_MARK = /\\(?<!`\\|<code>\\)(begin|end) ?\{([^{}\s]{1,60})\}/g;

/** The spans from each `\begin{name}` to its `\end{name}`. */
export function findEnvironments(source: string): Span[] {
  const spans: Span[] = [];
  if (!source.includes("\\begin")) return spans;
  const open = new Map<string, number[]>();
  for (const { index, 0: mark, 1: side, 2: name } of source.matchAll(ENVIRONMENT_MARK)) {
    const starts = open.get(name) ?? [];
    open.set(name, starts);
    if (side === "begin") starts.push(index);
    else if (starts.length > 0) spans.push({ start: starts.pop() ?? 0, end: index + mark.length });
  }
  return spans;
}
