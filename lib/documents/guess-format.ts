import { FORMATS, formatNamed, INPUT_FORMATS, type InputFormat } from "./formats.ts";

// Markup is left out of the view, so a wrong guess hides prose. In doubt, a text is plain.

/** What prose has by chance, and markup would hide: a tag of bare words, as in `x<y and z>3`, or a line of tildes. */
const LOOKALIKE = /<([a-z][a-z\d]{0,15})(?: [^<>="\n]{0,200}[^<>="\n/ ])?>|^ {0,3}(?:~{3}|`{3})/gim;
/** A text is markup only if it has more than this many marks for each lookalike. */
const MARKS_A_LOOKALIKE = 2;

/** A tag that is closed somewhere, or needs no closing, is a true one. */
function countLookalikes(text: string): number {
  const closed = new Set(Array.from(text.matchAll(/<\/([a-z\d]{1,16})>/gi), ([, name]) => name.toLowerCase()));
  const isTag = ([found, name = ""]: string[]): boolean =>
    closed.has(name.toLowerCase()) || found.search(FORMATS.html.signs.marks) === 0;
  return [...text.matchAll(LOOKALIKE)].filter((match) => !isTag(match)).length;
}

/** The format of a pasted text, which has no file name to say. */
export function guessFormat(text: string): InputFormat {
  const settled = INPUT_FORMATS.filter((name) => formatNamed(name).signs?.settle?.(text));
  // A dialect has the signs of its parent too.
  const sure = settled.find((name) => !settled.some((other) => formatNamed(other).dialectOf === name));
  if (sure) return sure;

  const outsideCode = text.replace(/<(pre|code|script|style)\b[^<]*<\/\1>/gi, "</$1>");
  const counted = INPUT_FORMATS.map((name) => {
    const marks = formatNamed(name).signs?.marks;
    return { name, count: (marks && outsideCode.match(marks)?.length) ?? 0 };
  }).sort((a, b) => b.count - a.count);
  const total = counted.reduce((sum, { count }) => sum + count, 0);
  if (total <= MARKS_A_LOOKALIKE * countLookalikes(outsideCode.replace(FORMATS.markdown.signs.marks, "")))
    return "text";
  // Tags count only where the text has no other marks, or opens with one and has more of them than of all the others.
  const wins = ({ name, count }: (typeof counted)[number]): boolean =>
    !formatNamed(name).signs?.isEmbedded || count === total || (/^\s*</.test(text) && 2 * count > total);
  return counted.find(wins)?.name ?? "text";
}
