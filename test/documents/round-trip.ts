import { createProcessor } from "@mdx-js/mdx";
import MarkdownIt from "markdown-it";
import { parse } from "parse5";
import { frontMatter } from "../../lib/documents/front-matter.ts";
import { sourceSpan } from "../../lib/documents/offsets.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { writeDocument } from "../../lib/documents/write.ts";
import { linkAt } from "./links.ts";

/** A title with everything that a format might misread. */
const PROBE = `Probe (a) "b" & c's *d* $1!`;
const ADDED: Record<string, RegExp> = {
  html: /<a href="[^"]*\/Probe_[^>]*>(.*?)<\/a>/gs,
  markdown: /\[([^[\]]*)\]\(https:\/\/ja\.wikipedia\.org\/wiki\/Probe_[^)]*\)|<a href="[^"]*\/Probe_[^>]*>(.*?)<\/a>/gs,
  wikitext: /\[\[:ja:Probe [^|]*\|(.*?)\]\]/gs,
};
ADDED.mdx = ADDED.markdown;
const LEFT_ALONE =
  /^(?:a|h[1-6]|code|pre|kbd|script|style|title|textarea|select|option|button|label|svg|math|template)$/;
const markdownIt = new MarkdownIt({ html: true });
// markdown-it knows no admonition, tab, footnote or definition, and would take the prose under one for code.
markdownIt.block.ruler.after(
  "code",
  "container",
  (state, first, last, isSilent) => {
    const line = state.getLines(first, first + 1, state.sCount[first], false);
    const mark = /^(?:(?:!!!|\?\?\?\+?) +["\w].*|===\+? +".*|\[\^\S+\]: *|: +(?=\S)(?:<!--.*?--> *)?)/.exec(line)?.[0];
    if (mark === undefined || isSilent) return mark !== undefined;
    const outer = state.blkIndent;
    let end = first + 1;
    while (end < last && (state.isEmpty(end) || state.sCount[end] >= outer + 4)) end++;
    const indents = state.sCount.slice(first + 1, end).filter((_, place) => !state.isEmpty(first + 1 + place));
    state.blkIndent = Math.min(state.sCount[first] + 4, ...indents);
    state.bMarks[first] += state.tShift[first] + mark.length;
    [state.tShift[first], state.sCount[first]] = [0, state.blkIndent];
    state.md.block.tokenize(state, first, end);
    state.blkIndent = outer;
    return true;
  },
  { alt: ["paragraph"] },
);
const mdxProcessor = createProcessor();

/** Links on runs of one to three words, wherever `sourceSpan` allows. `random` gives numbers from 0 to 1. */
export function randomLinks(document, random) {
  const words = [
    ...document.text.matchAll(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{sc=Latin}\p{sc=Hangul}\d]+/gu),
  ];
  const links: ReturnType<typeof linkAt>[] = [];
  for (let first = 0; first < words.length; first++) {
    if (random() < 0.3) continue;
    const last = Math.min(words.length - 1, first + Math.floor(random() ** 2 * 3));
    const span = sourceSpan(document, words[first].index, words[last].index + words[last][0].length);
    if (!span) continue;
    links.push(linkAt(document, span, PROBE, "ja"));
    first = last;
  }
  return links;
}

/** The tree that a browser builds, less the added links, and the elements that each of those is inside. */
function browserView(html) {
  const view = { structure: "", added: [] as string[][] };
  const visit = (node, ancestors) => {
    const isAdded =
      node.nodeName === "a" && node.attrs.some(({ name, value }) => name === "href" && value.includes("/Probe_"));
    if (isAdded) view.added.push(ancestors);
    else view.structure += node.value ?? `<${node.nodeName} ${JSON.stringify(node.attrs ?? node.data)}>`;
    for (const child of (node.content ?? node).childNodes ?? []) visit(child, [...ancestors, node.nodeName]);
    if (!isAdded && node.childNodes) view.structure += "</>";
  };
  visit(parse(html), []);
  return view;
}

/** As `browserView`, for the tree that MDX's own parser builds. */
function mdxView(mdx) {
  const view = { structure: "", added: [] as string[][] };
  const visit = (node, ancestors) => {
    const { type, name, url, value, attributes, children } = node;
    const isAdded = type === "link" && url.includes("/Probe_");
    const details = [name, url, value, attributes?.map((it) => [it.name, it.value?.value ?? it.value])];
    if (isAdded) view.added.push(ancestors);
    else view.structure += type === "text" ? value : `<${type} ${JSON.stringify(details)}>`;
    for (const child of children ?? [])
      visit(child, [...ancestors, { link: "a", heading: "h1" }[type] ?? name ?? type]);
    if (!isAdded && children) view.structure += "</>";
  };
  visit(mdxProcessor.parse(mdx), []);
  return view;
}

function viewOf(source, format) {
  const body = source.slice(frontMatter(source).length).replace(/^\ufeff/, "");
  return format === "mdx" ? mdxView(body) : browserView(format === "markdown" ? markdownIt.render(body) : body);
}

/** Blanks what wikitext must leave alone, by repeated replacement: slow, and unlike the scanner. */
function blankWikitext(source) {
  const blank = (markup) => markup.replace(/[^\n]/g, "\0");
  let text = source.replace(
    /<!--.*?-->|<(nowiki|math|ref|pre|syntaxhighlight)(?: [^<>]*)?(?<!\/)>.*?<\/\1 *>/gis,
    blank,
  );
  for (let before = ""; before !== text; ) {
    before = text;
    text = text.replace(/\{\{[^{}]*\}\}/g, (template) => "\0".repeat(template.length));
  }
  return text.replace(
    /^=.*=[ \r]*$|\[\[[^[\]\n|]+(?:\|[^[\]\n]*)?\]\]|\[http[^[\]\n]*\]|https?:\/\/[^\s<\0[\]|]+|<\/?[a-z]+(?: [^<>\n]*)?>/gim,
    blank,
  );
}

function expectSame(what, actual, expected) {
  if (actual === expected) return;
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const near = (text) => JSON.stringify(text.slice(Math.max(0, at - 60), at + 100));
  throw new Error(`${what}:\n  got      ${near(actual)}\n  expected ${near(expected)}`);
}

/** Adds random links to a document and throws unless only they were added. Returns how many there were. */
export function checkRoundTrip(source, format, random) {
  const document = readDocument({ text: source, format });
  const links = randomLinks(document, random);
  const output = writeDocument(document, links, format, "en");
  const unlinked = writeDocument(document, [], format, "en");
  if (format !== "html" || !/charset|encoding/i.test(source))
    expectSame("No links changed the input", unlinked, source);
  expectSame(
    "Removing the links did not give back the input",
    output.replace(ADDED[format], (_, label, inHtml) => label ?? inHtml),
    unlinked,
  );

  const again = readDocument({ text: output, format });
  expectSame("The prose changed", again.text, document.text);
  const found = again.existingLinks.filter(({ title, language }) => title === PROBE && language === "ja");
  expectSame("The added links are not all existing links", `${found.length}`, `${links.length}`);
  if (found.some(({ start, end }) => sourceSpan(again, start, end)))
    throw new Error("An added link can be linked again");

  if (format === "wikitext") {
    const blanked = blankWikitext(source);
    const misplaced = links.find(({ start, end }) => blanked.slice(start, end).includes("\0"));
    if (misplaced)
      throw new Error(
        `A link is inside markup: ${JSON.stringify(source.slice(Math.max(0, misplaced.start - 80), misplaced.end))}`,
      );
  } else {
    const view = viewOf(output, format);
    expectSame("The structure changed", view.structure, viewOf(unlinked, format).structure);
    expectSame("The added links are not all rendered", `${view.added.length}`, `${links.length}`);
    const misplaced = view.added.find((ancestors) => ancestors.some((name) => LEFT_ALONE.test(name)));
    if (misplaced) throw new Error(`A link is inside ${misplaced.join(" > ")}`);
  }
  return links.length;
}
