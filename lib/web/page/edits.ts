/** A text area shows every line ending as LF. */
function asShown(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** The offset in `text` of an offset in the text as it is shown. */
function offsetIn(text: string, shownOffset: number): number {
  let offset = shownOffset;
  for (let at = text.indexOf("\r\n"); at >= 0 && at < offset; at = text.indexOf("\r\n", at + 2)) offset++;
  return offset;
}

const SAMPLES = 40;
const SAMPLE_LENGTH = 12;
/** Two documents may begin or end with this many of the same characters by chance. */
const CHANCE_CHARACTERS = 3;

/** The share of `text` that is also in `other`, estimated from evenly spaced samples. */
export function shareIn(text: string, other: string): number {
  if (text.length < SAMPLE_LENGTH) return Number(text === other);
  const step = (text.length - SAMPLE_LENGTH) / (SAMPLES - 1);
  const starts = Array.from({ length: SAMPLES }, (_, sample) => Math.round(sample * step));
  return starts.filter((start) => other.includes(text.slice(start, start + SAMPLE_LENGTH))).length / SAMPLES;
}

/**
 * Applies what the user did in a text area to the text behind it. Lines that were not touched keep their endings, and
 * new lines end as the first does. `isNew` says that the edit replaced the document with another, and not with a
 * revision of itself: the two share less than half of the shorter.
 */
export function applyEdit(text: string, edited: string, caret = edited.length): { text: string; isNew: boolean } {
  const shown = asShown(text);
  const shorter = Math.min(shown.length, edited.length);
  // A line break typed beside another could be either of the two. What follows the caret is the old one.
  const afterCaret = shown.endsWith(edited.slice(caret)) ? edited.length - caret : 0;
  let head = 0;
  while (head + afterCaret < shorter && shown[head] === edited[head]) head++;
  let tail = afterCaret;
  while (head + tail < shorter && shown.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  if (text === "") return { text: edited, isNew: false };
  const [removed, added] = [shown.slice(head, shown.length - tail), edited.slice(head, edited.length - tail)];
  const [less, more] = removed.length < added.length ? [removed, added] : [added, removed];
  const shared = head + tail + less.length * shareIn(less, more);
  if (removed !== "" && shared <= Math.max(shorter / 2, CHANCE_CHARACTERS)) return { text: edited, isNew: true };
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const typed = added.replaceAll("\n", ending);
  return {
    text: text.slice(0, offsetIn(text, head)) + typed + text.slice(offsetIn(text, shown.length - tail)),
    isNew: false,
  };
}
