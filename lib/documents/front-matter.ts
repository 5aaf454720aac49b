import type { Extraction } from "./format.ts";

const LINE_END = String.raw`[ \t]*\r?\n`;
const FIELD = String.raw`[\w-]+:(?:[ \t].*)?\r?\n`;
/** A field, an item of a list, a comment, or what goes on from the line before. */
const YAML_LINE = String.raw`(?:${FIELD}|(?:- |#|[ \t]+\S).*\r?\n)`;
const USUAL_FIELD = "title|authors?|date|layout|slug|tags|category|categories|template|permalink|status|keywords|lang";

/** How each kind of front matter opens, and the line that closes it. */
const KINDS: readonly (readonly [opening: RegExp, closing: RegExp])[] = [
  // Before an empty line, three dashes are a rule unless a field follows.
  [
    new RegExp(String.raw`^\ufeff?(?:---[a-z]*(?=${LINE_END}(?!${LINE_END}))|\s*---(?=[ \t]*\r?\n\s*[\w-]+:\s))`),
    /^(?:---|\.\.\.)[ \t]*$/gm,
  ],
  [new RegExp(String.raw`^\s*\+\+\+(?=${LINE_END})`), /^\+\+\+[ \t]*$/gm],
  [new RegExp(`^\\s*;;;(?=${LINE_END})`), /^;;;[ \t]*$/gm],
  // Hugo's JSON
  [/^\s*\{(?=\s*"[^"\n]+"\s*:)/, /(?<=^|["el\d\]][ \t]?)\}[ \t]*$(?!\s*[,}\]])/gm],
  // Hexo needs no opening line. Only after a field in lower case, which prose does not open with, may lines be empty.
  [
    new RegExp(
      String.raw`^\ufeff?(?=${FIELD}${YAML_LINE}{0,500}---+[ \t]*(?:\r?\n|$)|(?=[a-z])${FIELD}(?:${YAML_LINE}|${LINE_END}(?=[a-z][\w-]*:\s|---)){1,500}---+[ \t]*(?:\r?\n|$))`,
    ),
    /^---+[ \t]*$/gm,
  ],
  [/^\ufeff?(?="[\w-]+" ?:.*\r?\n(?:[ \t"\]}].*\r?\n){0,500};;;)/, /^;;;[ \t]*$/gm],
  // The fields of Pelican and MultiMarkdown, and Pandoc's title block, end at an empty line.
  [new RegExp(String.raw`^\ufeff?(?:(?=(?:${USUAL_FIELD}):)${FIELD}(?=${FIELD})|% )`, "i"), /\n[ \t]*\r?\n/g],
];

const LANGUAGE_FIELD = /^(?:lang|language|[ \t]*"lang(?:uage)?")[ \t]*[:=][ \t]*["']?([\w-]+)/im;
/** It may be indented, as under Hugo's `params`. */
const TURNED_OFF = /(?:^|[{,])[ \t]*["']?crosslinker["']?[ \t]*[:=][ \t]*["']?(?:false|no|off)\b/im;

/** The block of fields for a site generator that opens a document, with its fences. Empty when there is none. */
export function frontMatter(source: string): string {
  for (const [opening, closing] of KINDS) {
    const start = opening.exec(source)?.[0];
    if (start === undefined) continue;
    closing.lastIndex = start.length;
    return closing.test(source) ? source.slice(0, closing.lastIndex) : "";
  }
  return "";
}

/** What front matter says to crosslinker. */
export interface Settings {
  isOff: boolean;
  language?: string;
}

export function settingsIn(fields: string): Settings {
  return { isOff: TURNED_OFF.test(fields), language: LANGUAGE_FIELD.exec(fields)?.[1] };
}

/** As `settingsIn`, for fields that a site generator has parsed. */
export function settingsOf({
  crosslinker,
  lang,
  language,
}: {
  crosslinker?: unknown;
  lang?: unknown;
  language?: unknown;
}): Settings {
  return settingsIn(`crosslinker: ${crosslinker}\nlang: ${lang ?? language ?? ""}`);
}

/** Reads what follows the front matter, unless that says `crosslinker: false`. */
export function readAfterFrontMatter(source: string, read: (start: number) => Extraction): Extraction {
  const fields = frontMatter(source);
  const { isOff, language } = settingsIn(fields);
  if (isOff) return { text: "", stretches: [], regions: [], existingLinks: [], isOff };
  const extraction = read(fields.length);
  return { ...extraction, declaredLanguage: language ?? extraction.declaredLanguage };
}
