import { Extractor } from "../../extractor.ts";
import type { Extraction } from "../../format.ts";
import {
  escaper,
  type Format,
  type LinkContext,
  numericEntity,
  type Placement,
  type WrittenTarget,
} from "../../format.ts";
import { readAfterFrontMatter } from "../../front-matter.ts";
import { htmlLink } from "../html/html.ts";
import { parseMarkdown } from "./parser.ts";
import { MarkdownScanner } from "./scanner.ts";
import { closedSource, closedText } from "./site-syntax.ts";
import { findMarkdownLinks, markdownAddress } from "./web-links.ts";

function read(source: string): Extraction {
  return readAfterFrontMatter(source, () => {
    const extractor = new Extractor(source);
    new MarkdownScanner(extractor).scan(parseMarkdown(source));
    return { ...extractor.finish(closedText), closedSource: closedSource(source) };
  });
}

/** `!` would make an image, `\` would escape the bracket, `]` would make a reference, and `^` a footnote. */
const UNSAFE_BEFORE = /[!\\\]^]/;
/** A stray delimiter beside a bracket can start or end emphasis, where beside a letter it did not. */
const DELIMITER = /[*_~$]/;
/** Renderers differ on whether a delimiter between a letter and an emoji is a stray one. */
const DISPUTED_DELIMITER = /(?<=\p{So}[*_~]{1,8})|(?=[*_~]{1,8}\p{So})/uy;
/** Renderers differ on whether a number at the start of a wrapped line begins a list. */
const ITEM_NUMBER = /\n[ \t>]*\d+[.)]$/;
/** A dollar keeps its neighbours, and so its meaning, unless it is at an end. */
const UNSAFE_IN_LABEL = /[[\]*~`<>]|^[#=+$-]|[\\$]$|_(?![\p{L}\p{N}])|(?<![\p{L}\p{N}])_/u;

function isDisputed(source: string, at: number): boolean {
  DISPUTED_DELIMITER.lastIndex = at;
  return DISPUTED_DELIMITER.test(source);
}

function canLink({ source, text, inSource, inText }: Placement): boolean {
  return !(
    UNSAFE_BEFORE.test(source.charAt(inSource.start - 1)) ||
    DELIMITER.test(text.charAt(inText.start - 1) + text.charAt(inText.end)) ||
    isDisputed(source, inSource.start) ||
    isDisputed(source, inSource.end) ||
    ITEM_NUMBER.test(source.slice(Math.max(0, inSource.start - 16), inSource.end + 1)) ||
    UNSAFE_IN_LABEL.test(text.slice(inText.start, inText.end))
  );
}

function markdownLink(label: string, { url }: Pick<WrittenTarget, "url">): string {
  return `[${label}](${markdownAddress(url)})`;
}

const ADDRESS_START = /(?<!\]\(|[\w/.:`])(?:https?:\/\/|www\.)/i;

/** GitHub's Markdown carries a bare address on to the next space or `<`, even through a CJK sentence. */
function endsInBareAddress(output: string): boolean {
  let start = output.length;
  while (start > 0 && !/[\s<>`]/.test(output[start - 1])) start--;
  return ADDRESS_START.test(output.slice(start));
}

function link(label: string, target: WrittenTarget, { before }: LinkContext): string {
  return endsInBareAddress(before) ? htmlLink(label, target) : markdownLink(label, target);
}

/** What in plain text would be markup. An exclamation mark would turn a link straight after it into an image. */
export const MARKS = [
  /[\\`*[\]<>|~$]|&(?=#?\w+;)|\{(?=[{%])|!(?=[^\s!?.,)"'”’])/,
  /_(?![\p{L}\p{N}])|_(?<![\p{L}\p{N}]_)/u,
  /[#+=-](?<=^\ufeff? {0,3}.)|[.)](?<=^\ufeff? {0,3}\d{1,9}.)(?=\s|$)|^(?: (?= {3}| {0,2}\t)|\t)(?=[ \t]*\S)/,
];

export function escapeMark(mark: string): string {
  return /[\s\w]/.test(mark) && mark !== "_" ? numericEntity(mark) : `\\${mark}`;
}

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)\r?\n[\w-]+ ?[:=][\s\S]*?\n\1/;
/** Authors also part scenes with tildes, so a fence of those must name its language. */
const FENCE = /^ {0,3}(?:```|~~~(?= ?[\w{][^\s~]*\s*?$))/m;

function hasClosedFence(text: string): boolean {
  const opening = FENCE.exec(text);
  return opening !== null && text.includes(opening[0].trim(), opening.index + opening[0].length);
}

export const markdown = {
  // After the usual ones come those of Quarto, R, Julia, Python, Elixir, MyST, Markdoc, Nuxt and Svelte.
  extensions:
    "md markdown mdown mkd mkdn mkdown mdwn markdn mdtxt mdtext qmd rmd rmarkdown jmd pmd livemd myst mdoc mdc svx".split(
      " ",
    ),
  signs: {
    settle: (text) => FRONT_MATTER.test(text) || hasClosedFence(text),
    marks: /`[^`\n]{1,200}`|\]\([^\s()]{1,500}[ )]|\*\*\S[^*\n]{0,200}\*\*|^#{1,6} \S|^\[[^\]\n]{1,100}\]: \S/gm,
    link: /\](?:\(|: *)<?(?:https?:)?\/\//,
  },
  read,
  canLink,
  writer: {
    mediaType: "text/markdown; charset=utf-8",
    link,
    webLinks: findMarkdownLinks,
    escape: escaper(MARKS, escapeMark),
  },
} satisfies Format;
