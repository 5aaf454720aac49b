import { rulesOf } from "../../languages/languages.ts";
import type { Span } from "../prose.ts";
import { NAMESPACE, type Site } from "../site.ts";
import { type LinkTarget, parseLinkTarget } from "../title.ts";
import { resolveVariants } from "./variants.ts";

/** A `[[target|label]]`, with offsets in the source. */
export interface WikiLink {
  /** `inline` is shown in the sentence. The other kinds say something of the page, or show a file. */
  kind: "inline" | "category" | "interlanguage" | "file";
  /** Undefined when the link leaves Wikipedia or stays on the page. */
  target: LinkTarget | undefined;
  label: Span;
  /** After the closing brackets. A file's caption may hold links, so for a file this is after the name. */
  end: number;
}

export const FILE_EXTENSION = String.raw`\.(?:jpe?g|png|svg|gif|tiff?|webp|webm|og[gav]|pdf|djvu)`;

/** Editors leave comments, even ones with links, inside links. One that holds another is not worth a long search. */
const COMMENT = /<!--(?:[^<-]|<(?!!--)|-(?!->)){0,1000}-->/g;
const TARGET = new RegExp(String.raw`[^[\]|\n<]*(?:(?:${COMMENT.source}|<)[^[\]|\n<]*){0,8}`, "y");
const LABEL = new RegExp(String.raw`[^[\]<]*(?:(?:${COMMENT.source}|<|\[(?!\[)|\](?!\]))[^[\]<]*){0,100}`, "y");
/** Catches files under a namespace name that is not known, as in a draft for any wiki. */
const FILE_NAME = new RegExp(`:.*${FILE_EXTENSION}$`, "i");
const TRAIL = /\p{Ll}+/uy;

const REDIRECT =
  /^\s*#(?:redirect(?:ion)?|転送|リダイレクト|重定向|넘겨주기|weiterleitung|redirecci[oó]n|redirecionamento|rinvia|doorverwijzing|перенаправление|перенапр|patrz|omdirigering)[:\s]*(?=\[\[)/i;

/** Where the link of a redirect opens, if the page is one. */
export function redirectLinkStart(source: string): number | undefined {
  return REDIRECT.exec(source)?.[0].length;
}

function kindOf(target: LinkTarget | undefined): WikiLink["kind"] {
  if (!target) return "inline";
  if (target.language !== undefined) return "interlanguage";
  if (target.namespace === NAMESPACE.category) return "category";
  return target.namespace === NAMESPACE.file || FILE_NAME.test(target.title) ? "file" : "inline";
}

/** The link at a `[[`, if that is one. */
export function readLink(source: string, at: number, site: Site): WikiLink | undefined {
  TARGET.lastIndex = at + 2;
  TARGET.test(source);
  const targetEnd = TARGET.lastIndex;
  const piped = source[targetEnd] === "|";
  if (!piped && !source.startsWith("]]", targetEnd)) return undefined;
  const raw = source.slice(at + 2, targetEnd);
  const target = parseLinkTarget(resolveVariants(raw.includes("<") ? raw.replace(COMMENT, "") : raw), site);
  const colon = raw.indexOf(":");
  const escaped = colon >= 0 && raw.slice(0, colon).trim() === "";
  const kind = colon < 0 || escaped ? "inline" : kindOf(target);
  const label = { start: escaped ? at + 3 + colon : at + 2, end: targetEnd };
  if (kind === "file") return { kind, target, label, end: targetEnd };
  if (!piped) return { kind, target, label, end: targetEnd + 2 };
  LABEL.lastIndex = targetEnd;
  LABEL.test(source);
  if (!source.startsWith("]]", LABEL.lastIndex)) return undefined;
  const end = LABEL.lastIndex + 2;
  return { kind, target, label: end - 2 > targetEnd + 1 ? { start: targetEnd + 1, end: end - 2 } : label, end };
}

/** The end of the letters that join a link's label from after its brackets, as in `[[apple]]s`. */
export function trailEnd(source: string, linkEnd: number, site: Site): number {
  if (source.charCodeAt(linkEnd) < 0x61 || rulesOf(site.language).lacksLinkTrails) return linkEnd;
  TRAIL.lastIndex = linkEnd;
  return TRAIL.test(source) ? TRAIL.lastIndex : linkEnd;
}

const EXTERNAL_ADDRESS = /\[(?:(?:https?:|ftps?:|ircs?:)?\/\/|mailto:|news:)[^\s[\]<>"]+/iy;
/** It may hold wiki links and brackets in `nowiki`. No two choices match the same text, so it never backtracks far. */
const EXTERNAL_LABEL =
  /(?:[^[\]\n<]|<(?!nowiki>)|<nowiki>[^<\n]{0,100}<\/nowiki>|\[\[[^[\]\n]*\]\]|\[(?![^\s\]]{0,7}[:/[])){0,2000}\]/y;

/** The label of the `[address label]` at a `[`, if that is one. The closing bracket follows the label. */
export function readExternalLink(source: string, at: number): Span | undefined {
  EXTERNAL_ADDRESS.lastIndex = at;
  if (!EXTERNAL_ADDRESS.test(source)) return undefined;
  const start = EXTERNAL_ADDRESS.lastIndex;
  EXTERNAL_LABEL.lastIndex = start;
  return EXTERNAL_LABEL.test(source) ? { start, end: EXTERNAL_LABEL.lastIndex - 1 } : undefined;
}
