import { decodeHTML } from "entities/decode";
import { InputError } from "../../errors.ts";
import type { Region } from "../../wiki/prose.ts";
import { Extractor } from "../extractor.ts";
import type { Extraction, Format } from "../format.ts";
import { declaredEncoding } from "./html/encoding.ts";

interface Element {
  /** The line breaks that come before and after it. */
  breaks?: 1 | 2;
  region?: Region["kind"];
  isHidden?: boolean;
}

const ELEMENTS: ReadonlyMap<string, Element> = new Map<string, Element>([
  ...["p", "sec", "ss1", "ss2", "ss3", "ss4", "ss5"].map((name): [string, Element] => [name, { breaks: 2 }]),
  ...["list", "row", "col", "header", "image", "br"].map((name): [string, Element] => [name, { breaks: 1 }]),
  ["st", { breaks: 2, region: "heading" }],
  ["entry", { breaks: 1, region: "list" }],
  ["indent", { breaks: 1, region: "list" }],
  ["table", { breaks: 2, region: "table" }],
  ["template", { breaks: 2, region: "table" }],
  ["caption", { breaks: 1, region: "caption" }],
  ["reflist", { breaks: 2, region: "closed" }],
  ["weblink", { region: "closed" }],
  ["code", { region: "closed" }],
  ["b", { region: "highlight" }],
  ["it", { region: "highlight" }],
  ["link", {}],
  // A `ref` holds only a footnote's number.
  ["ref", { isHidden: true }],
  ["math", { isHidden: true }],
]);

const MARKUP = /<!--[\s\S]*?(?:-->|$)|<(\/?)([a-z_][\w:.-]*)(?:[\s/][^<>]*)?>(\s*\n)?|\n/gi;
/** The tags that name a WordNet class are often called `table`, `list` and the like, and mean nothing here. */
const WORDNET_CLASS = /\swordnetid=/;

/** Other XML, such as a sitemap or a feed, has no `<bdy>`. */
export function isNtcirTopic(source: string): boolean {
  return source.includes("<bdy");
}

/** The page id and title in a topic's header. */
function readTopicHeader(source: string): { id?: string; title?: string } {
  const header = source.slice(0, Math.max(0, source.indexOf("<bdy")));
  const id = /<id>\s*([^<\s]+)\s*<\/id>/.exec(header.split("<revision>", 1)[0])?.[1];
  const title = /<title>([^<]*)<\/title>/.exec(header)?.[1].trim();
  return { id, title: title ? decodeHTML(title) : undefined };
}

/** Reads an NTCIR CrossLink topic. Many are not well-formed XML, so this accepts any nesting and HTML's entities. */
function read(source: string): Extraction {
  if (!isNtcirTopic(source)) {
    throw new InputError("This is not an NTCIR topic: it has no <bdy> element. Name its format, such as html or text.");
  }
  const bodyStart = source.indexOf("<bdy");
  const closing = source.lastIndexOf("</bdy>");
  const body = source.slice(0, closing < bodyStart ? source.length : closing);
  const extractor = new Extractor(source);
  const { prose } = extractor;
  const open = new Map<string, { element?: Element; region?: Region }[]>();
  let hiddenDepth = 0;
  let at = bodyStart;
  MARKUP.lastIndex = at;
  for (let match = MARKUP.exec(body); match; match = MARKUP.exec(body)) {
    const [markup, isEnd, name, lineBreak] = match;
    if (hiddenDepth === 0) extractor.addText(at, match.index);
    at = MARKUP.lastIndex;
    if (markup === "\n") prose.newLine();
    if (name === undefined) continue;
    const stack = open.get(name) ?? [];
    open.set(name, stack);
    const ended = isEnd ? stack.pop() : undefined;
    const element = isEnd ? ended?.element : WORDNET_CLASS.test(markup) ? undefined : ELEMENTS.get(name);
    if (element?.breaks) prose.endBlock(element.breaks);
    if (isEnd) {
      prose.close(ended?.region);
      if (element?.isHidden) hiddenDepth--;
      // The converter puts a line break of its own after most tags. These are the ones that the author typed.
      if (lineBreak && (element ? !element.breaks : open.get("template")?.length)) prose.newLine();
    } else if (!markup.trimEnd().endsWith("/>")) {
      stack.push({ element, region: element?.region && prose.open(element.region) });
      if (element?.isHidden) hiddenDepth++;
    }
  }
  if (hiddenDepth === 0) extractor.addText(at, body.length);
  return { ...extractor.finish(), ...readTopicHeader(source) };
}

export const ntcir = {
  extensions: ["xml"],
  signs: { settle: (text) => /^\s*</.test(text) && isNtcirTopic(text) },
  read,
  declaredEncoding,
  declaredId: (source) => readTopicHeader(source).id,
} satisfies Format;
