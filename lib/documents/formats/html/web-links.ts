import { decodeHTMLAttribute } from "entities/decode";
import { QuoteType, Tokenizer } from "htmlparser2";
import type { Span } from "../../../wiki/prose.ts";
import type { Edit, WebLink } from "../../format.ts";
import { escapeHtml } from "./escape.ts";

/** The span of an attribute's value, without its quotes. */
interface Attribute extends Span {
  isQuoted: boolean;
}

function withValue({ start, end, isQuoted }: Attribute, value: string): Edit {
  const escaped = escapeHtml(value).replaceAll("'", "&#39;");
  return { start, end, text: isQuoted ? escaped : `"${escaped}"` };
}

/** What follows a start tag, up to the link's end. */
const CONTENT = /(?:(?!<\/?a[\s>])[\s\S]){0,1000}/iy;

/** A `hreflang`, and a tooltip that names the old page, follow the address. */
function linkOf(source: string, attributes: Map<string, Attribute>, tagEnd: number): WebLink | undefined {
  const [href, language, tooltip] = ["href", "hreflang", "title"].map((name) => attributes.get(name));
  if (!href) return undefined;
  const read = ({ start, end }: Span): string => decodeHTMLAttribute(source.slice(start, end));
  CONTENT.lastIndex = tagEnd;
  return {
    start: href.start,
    end: href.end,
    address: read(href),
    label: (CONTENT.exec(source)?.[0] ?? "").replace(/<[^<>]*>?/g, ""),
    leadTo(target, namesOldPage) {
      const edits = [withValue(href, target.url)];
      if (language) edits.push(withValue(language, target.variant?.tag ?? target.language));
      if (tooltip && namesOldPage(read(tooltip))) edits.push(withValue(tooltip, target.variant?.title ?? target.title));
      return edits.sort((a, b) => a.start - b.start);
    },
  };
}

const ignore = (): void => {};

/** The `<a>` elements in a span of the source. */
export function findHtmlLinks(source: string, from = 0, to = source.length): WebLink[] {
  const html = source.slice(from, to);
  const links: WebLink[] = [];
  /** Of the current tag, if that is an `<a>`. */
  let attributes: Map<string, Attribute> | undefined;
  let name = "";
  let value: Span | undefined;
  const endTag = (end: number): void => {
    const link = attributes && linkOf(source, attributes, from + end + 1);
    if (link) links.push(link);
  };
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        attributes = html.slice(start, end).toLowerCase() === "a" ? new Map() : undefined;
      },
      onattribname(start, end) {
        name = html.slice(start, end).toLowerCase();
        value = undefined;
      },
      onattribdata(start, end) {
        value = { start: value?.start ?? from + start, end: from + end };
      },
      onattribend(quote) {
        if (value && !attributes?.has(name))
          attributes?.set(name, { ...value, isQuoted: quote !== QuoteType.Unquoted });
      },
      onopentagend: endTag,
      onselfclosingtag: endTag,
      onattribentity: ignore,
      oncdata: ignore,
      onclosetag: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return links;
}
