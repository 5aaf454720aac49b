import { Lookahead } from "../wiki/lookahead.ts";
import type { Span } from "../wiki/prose.ts";
import { anyOf } from "./spans.ts";

// What a site generator reads before the format's own parser does: template tags and shortcodes. They are found in the
// source, because the parser may take a part of one for its own markup.

/** A tag stops short of the next of its kind, so an unclosed one costs no long search. */
function delimited(opening: string, closing: string): string {
  return String.raw`${opening}(?:(?!${opening})[\s\S]){0,20000}?${closing}`;
}

const ANY_TAG = anyOf(
  // Hugo
  delimited(String.raw`\{\{[<%]`, String.raw`[>%]\}\}`),
  // Liquid, Jinja, Nunjucks, Handlebars, Markdoc, Tera, Vue and Go's templates
  delimited(String.raw`\{\{(?!\{)`, String.raw`\}\}`),
  delimited(String.raw`\{%`, String.raw`%\}`),
  delimited(String.raw`\{#`, String.raw`#\}`),
  // ERB, EJS, PHP and JavaScript's templates
  delimited("<%", "%>"),
  delimited(String.raw`<\?(?:php|=)`, String.raw`\?>`),
  /\$\{[^{}\n]{1,200}\}/,
  // WordPress and BBCode. Without a value or a quote, words in brackets are prose.
  /\[\/?[A-Za-z][\w-]{0,60}(?:(?=[\s=])(?=[^[\]]{0,2000}?(?:[="“”]|&quot;| '| \/\]))[^[\]]{1,2000})?\]/,
);

const TAG = new RegExp(ANY_TAG.source, "y");

/** The pattern is tried only at rare marks, which are much quicker to look for. Some come second in a tag. */
function findTags(source: string): Span[] {
  const tags: Span[] = [];
  const [braces, brackets, percents, queries] = ["{", "[", "%", "?"].map((mark) => new Lookahead(source, mark));
  for (let at = 0; at < source.length; ) {
    const mark = Math.min(braces.from(at), brackets.from(at), percents.from(at), queries.from(at));
    const isSecond = mark > at && source[mark - 1] === (source[mark] === "{" ? "$" : "<") && source[mark] !== "[";
    TAG.lastIndex = mark - Number(isSecond);
    if (TAG.test(source)) {
      at = TAG.lastIndex;
      tags.push({ start: mark - Number(isSecond), end: at });
    } else at = isSecond ? mark : mark + 1;
  }
  return tags;
}

/** The syntax of a tag, whether it is an end tag, and its name. Tera's `{% end %}` has none. */
const TAG_PARTS = /^(\{\{[<%]?|\{%|\[)[-~]?\s*(\/|end_?|#)?\s*([\w./-]*)/;

/** The names of shortcodes and components whose content is code, or else is shown as a link or a label. */
export const HOLDS_CODE =
  /code|highlight|snippet|syntax|mermaid|diagram|chart|plantuml|graphviz|math|katex|latex|terminal|console|sandbox|playground|filetree|script|^(?:raw|pre|kbd|style|tex|comment)$/i;
export const HOLDS_LABEL = /link|button|btn|anchor|heading|headline|title|badge|^(?:a|url|ref|head|label|translate)$/i;
/** Conditions, loops and layout. The content of any other tag may be anything, so it is left alone. */
const HOLDS_PROSE =
  /^(?:if|unless|case|for|with)$|(?:^|[_-])(?:row|col|column|section|container|text|tab|accordion|toggle|box|note|hint|callout|admonition|alert|(?:block|pull)?quote)s?(?:$|[_-])|^(?:one|two|three)_/i;
const CONTENT_BLOCK = /^\{%-?\s*block\s+(?:content|body|main)\b/;

function holdsProse(opening: string, syntax: string, name: string, endMark: string): boolean {
  // Hugo passes the content of `{{< >}}` on as it is, so a Markdown link there would show as typed.
  if (syntax === "{{<" || HOLDS_CODE.test(name) || HOLDS_LABEL.test(name)) return false;
  // The content of Hugo's `{{% %}}`, and of Handlebars' and Markdoc's blocks, is part of the document.
  return (syntax !== "[" && endMark === "/") || HOLDS_PROSE.test(name) || CONTENT_BLOCK.test(opening);
}

/** A template tag, or a pair of them with all that lies between. */
interface Template extends Span {
  /** Of a pair. */
  name?: string;
  holdsProse?: boolean;
}

function readTemplates(source: string): Template[] {
  const templates: Template[] = [];
  const open = new Map<string, { start: number; tag: string; name: string }[]>();
  for (const { start, end } of findTags(source)) {
    const tag = source.slice(start, end);
    const [, syntax, mark = "", name] = TAG_PARTS.exec(tag) ?? [];
    // "[Brazil]" is prose, unless "[/Brazil]" follows.
    if (!/^\[[A-Z][\w-]*\]$/.test(tag)) templates.push({ start, end });
    if (syntax === undefined) continue;
    const isEnd = mark === "/" || (syntax === "{%" && mark.startsWith("end"));
    const isTeraCall = syntax === "{%" && tag.includes(`${name}(`) && name !== "";
    const key = syntax + (isTeraCall ? "" : name.toLowerCase());
    const stack = open.get(key) ?? [];
    open.set(key, stack);
    if (isEnd) {
      const opening = stack.pop();
      if (opening) templates.push({ ...opening, end, holdsProse: holdsProse(opening.tag, syntax, opening.name, mark) });
    } else if (!/\/\s*[>%\]]\}*$/.test(tag.slice(-6))) stack.push({ start, tag, name });
  }
  return templates;
}

/** The spans of the source that are template tags, or lie between a pair of them and are not prose. */
export function findTemplates(source: string): Span[] {
  return readTemplates(source).filter(({ holdsProse }) => !holdsProse);
}

/** These name a tag's syntax, and a link in them is still shown as one. */
const PASSES_THROUGH = /^raw$/i;
const COMMENT = /^\{#|^\{\{[-~<%]? ?(?:\/\*|!)|^<%#/;

/** The pairs of tags that hold code, and the templates' comments. What looks like a link there is none. */
export function findCodeTemplates(source: string): Span[] {
  return readTemplates(source).filter(({ start, name }) =>
    name === undefined
      ? COMMENT.test(source.slice(start, start + 6))
      : HOLDS_CODE.test(name) && !PASSES_THROUGH.test(name),
  );
}
