import type { InputFormat } from "../documents/document.ts";
import { isNtcirTopic } from "../documents/formats/ntcir.ts";

// Markup is left out of the view, so a wrong guess hides prose. In doubt, a text is plain.

/** What settles a format whatever else the text holds: a page's first tag, a script's line, or front matter. */
const HTML_PAGE = /^\s*<(?:!doctype|html|head|body)\b/i;
const MDX_IMPORT = /^import [^\n]{1,500} from ["'][^\s"']{1,500}["'];?\s*?$|^export const \w{1,100} = /m;
const FRONT_MATTER = /^\ufeff?(---|\+\+\+)\r?\n[\w-]+ ?[:=][\s\S]*?\n\1/;
/** So does a fence that is closed. Authors also part scenes with tildes, so a fence of those must name its language. */
const FENCE = /^ {0,3}(?:```|~~~(?= ?[\w{][^\s~]*\s*?$))/m;

/** Marks that prose seldom has by chance. */
const MARKDOWN = /`[^`\n]{1,200}`|\]\([^\s()]{1,500}[ )]|\*\*\S[^*\n]{0,200}\*\*|^#{1,6} \S|^\[[^\]\n]{1,100}\]: \S/gm;
const WIKITEXT =
  /\[\[[^[\]\n]{1,200}\]\]|'{3}[^'\n]{1,200}'{3}|^==[^\n]{1,200}== ?\r?$|\{\{[\p{L} ]{1,50}\||<ref(?:>| \w+ ?=)/gmu;
const HTML = /<\/(?!ref>)[a-z][a-z\d]{0,15}>|<(?:p|br|hr|li|img)(?: [\w-]+=[^<>]{0,500}| )?\/?>/gi;

/** What prose has by chance, and markup would hide: a tag of bare words, as in `x<y and z>3`, or a line of tildes. */
const LOOKALIKE = /<([a-z][a-z\d]{0,15})(?: [^<>="\n]{0,200}[^<>="\n/ ])?>|^ {0,3}(?:~{3}|`{3})/gim;
/** A text is markup only if it has more than this many marks for each lookalike. */
const MARKS_A_LOOKALIKE = 2;

function hasClosedFence(text: string): boolean {
  const opening = FENCE.exec(text);
  return opening !== null && text.includes(opening[0].trim(), opening.index + opening[0].length);
}

/** A tag that is closed somewhere, or needs no closing, is a true one. */
function countLookalikes(text: string): number {
  const closed = new Set(Array.from(text.matchAll(/<\/([a-z\d]{1,16})>/gi), ([, name]) => name.toLowerCase()));
  const isTag = ([found, name = ""]: string[]): boolean => closed.has(name.toLowerCase()) || found.search(HTML) === 0;
  return [...text.matchAll(LOOKALIKE)].filter((match) => !isTag(match)).length;
}

/** The format of a pasted text, which has no file name to say. */
export function guessFormat(text: string): InputFormat {
  if (HTML_PAGE.test(text)) return "html";
  if (MDX_IMPORT.test(text.split(/^```/m, 1)[0])) return "mdx";
  if (FRONT_MATTER.test(text) || hasClosedFence(text)) return "markdown";
  if (/^\s*</.test(text) && isNtcirTopic(text)) return "ntcir";
  const outsideCode = text.replace(/<(pre|code|script|style)\b[^<]*<\/\1>/gi, "</$1>");
  const [markdown, wikitext, html] = [MARKDOWN, WIKITEXT, HTML].map((marks) => outsideCode.match(marks)?.length ?? 0);
  const lookalikes = countLookalikes(outsideCode.replace(MARKDOWN, ""));
  if (markdown + wikitext + html <= MARKS_A_LOOKALIKE * lookalikes) return "text";
  // Markdown and wikitext may hold tags, so tags count only where the text opens with one or has no other marks.
  if (html > 0 && (markdown + wikitext === 0 || (/^\s*</.test(text) && html > markdown + wikitext))) return "html";
  return wikitext > markdown ? "wikitext" : "markdown";
}
