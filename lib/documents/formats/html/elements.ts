import type { Region } from "../../../wiki/prose.ts";

/** What an element means for the prose. */
export interface ElementKind {
  /** The line breaks that come before and after it. */
  breaks?: 1 | 2;
  regions: readonly Region["kind"][];
  /** Its content is not prose. */
  isHidden?: boolean;
  isVoid?: boolean;
  isForeign?: boolean;
  /** Only its own end tag ends it. */
  lasts?: boolean;
}

/** Every kind has every field, so that they have one shape to V8. */
const INLINE: ElementKind = {
  breaks: undefined,
  regions: [],
  isHidden: false,
  isVoid: false,
  isForeign: false,
  lasts: false,
};

/** `h1` stands for every level of heading. */
const KINDS_OF_NAMES: readonly (readonly [string, Partial<ElementKind>])[] = [
  ["p blockquote article section main aside header footer figure ul ol dl menu details dialog", { breaks: 2 }],
  ["div address center form fieldset hgroup search body tr td th thead tbody tfoot", { breaks: 1 }],
  ["h1", { breaks: 2, regions: ["heading", "closed"] }],
  ["li dt dd", { breaks: 1, regions: ["list"] }],
  ["table", { breaks: 2, regions: ["table"] }],
  ["caption figcaption", { breaks: 1, regions: ["caption"] }],
  ["b i em strong dfn mark cite", { regions: ["highlight"] }],
  ["a", { regions: ["label", "closed"], lasts: true }],
  ["code tt", { regions: ["closed"], lasts: true }],
  ["kbd samp var label output ruby", { regions: ["closed"] }],
  ["nav button legend summary", { breaks: 1, regions: ["closed"] }],
  ["pre listing xmp plaintext textarea select option optgroup datalist", { breaks: 1, isHidden: true }],
  ["title script style template noscript noembed noframes iframe object canvas video audio", { isHidden: true }],
  ["svg math", { isHidden: true, isForeign: true }],
  ["mjx-container meter progress rt rp", { isHidden: true }],
  ["br hr", { breaks: 1, isVoid: true }],
  ["area base col embed frame img input link meta param source track wbr", { isVoid: true }],
];

const KINDS: ReadonlyMap<string, ElementKind> = new Map(
  KINDS_OF_NAMES.flatMap(([names, kind]) => names.split(" ").map((name) => [name, { ...INLINE, ...kind }] as const)),
);

/** The classes that maths renderers and lists of references have. */
const CLOSED_CLASS = /(?:^|\s)(?:math|katex|mathjax|references?|reflist|bibliography)(?:\s|$)/i;
const CLOSED_ROLE = /^(?:button|link|tab|menuitem|option|textbox|navigation|heading|math|code|doc-biblio)/i;

function isClosedByAttribute(attributes: ReadonlyMap<string, string>): boolean {
  return (
    attributes.get("data-crosslinker")?.trim().toLowerCase() === "off" ||
    attributes.has("hidden") ||
    (attributes.get("contenteditable") ?? "false") !== "false" ||
    (attributes.has("class") && CLOSED_CLASS.test(attributes.get("class") ?? "")) ||
    (attributes.has("role") && CLOSED_ROLE.test(attributes.get("role") ?? ""))
  );
}

/** Where the mark of a footnote leads in the pages that Markdown's renderers, MediaWiki and word processors make. */
const NOTE_ADDRESS = /^#(?:user-content-)?(?:fn(?!ref)[:_\d-]|cite_note|footnote[_\d-]|_ftn\d)/;
/** It would join the word before it, as in "Chile1". */
const NOTE_MARK: ElementKind = { ...INLINE, isHidden: true };

function isNoteMark(attributes: ReadonlyMap<string, string>): boolean {
  return (
    attributes.get("role") === "doc-noteref" ||
    (attributes.get("class") ?? "").includes("footnote-ref") ||
    NOTE_ADDRESS.test(attributes.get("href") ?? "")
  );
}

/** An element that HTML lacks and that has an address, such as Vue's `<RouterLink to="/a">`, becomes a link. */
const LINK_COMPONENT: ElementKind = { ...INLINE, regions: ["label", "closed"] };
export const ADDRESSES: readonly string[] = ["href", "to", ":href", ":to"];

export function elementKind(name: string, attributes: ReadonlyMap<string, string>): ElementKind {
  if (name === "a" && isNoteMark(attributes)) return NOTE_MARK;
  const kind = KINDS.get(name) ?? (ADDRESSES.some((key) => attributes.get(key)) ? LINK_COMPONENT : INLINE);
  return attributes.size > 0 && isClosedByAttribute(attributes)
    ? { ...kind, regions: [...kind.regions, "closed"] }
    : kind;
}

const CELL_ENDS = "td th tr tbody tfoot";
/** The start tags that end an element, whose own end tag HTML lets an author leave out. */
const ENDED_BY: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    li: "li",
    dt: "dt dd",
    dd: "dt dd",
    td: CELL_ENDS,
    th: CELL_ENDS,
    tr: "tr tbody tfoot",
    caption: "tr thead tbody",
    rt: "rb rt rp",
    rp: "rb rt rp",
    h1: "h1",
    p: "p div h1 ul ol dl li dt dd table pre hr blockquote section article aside header footer nav figure form",
  }).map(([name, others]) => [name, new Set(others.split(" "))]),
);

/** What an element says of where a page's content is. `furniture` is what every page repeats: header, footer, menus, sidebars. */
export type Role = "main" | "article" | "furniture";

const FURNITURE_NAME = /^(?:header|footer|aside|nav)$/;
const FURNITURE_ROLE = /\b(?:banner|contentinfo|complementary|navigation|search)\b/i;
/** Older themes have no such elements, and name their `div`s instead. */
const FURNITURE_CLASS =
  /(?:^|\s)(?:(?:site|page|global|left|right)[-_]?)?(?:header|footer|sidebar|masthead|navbar|breadcrumbs?|widget-area)(?:\s|$)/i;

function roleOf(name: string, attributes: ReadonlyMap<string, string>): Role | undefined {
  if (name === "main" || name === "article") return attributes.has("hidden") ? undefined : name;
  if (FURNITURE_NAME.test(name)) return "furniture";
  if (attributes.size === 0) return undefined;
  const role = attributes.get("role");
  if (role === "main" || role === "article") return role;
  if (role && FURNITURE_ROLE.test(role)) return "furniture";
  const isBox = name === "div" || name === "section" || name === "ul" || name === "td";
  return isBox && FURNITURE_CLASS.test(`${attributes.get("id")} ${attributes.get("class")}`) ? "furniture" : undefined;
}

/** All that follows from a start tag by itself. */
export interface StartTag {
  /** As a selector knows it, and as `elementName` gives it. */
  tagName: string;
  name: string;
  attributes: ReadonlyMap<string, string>;
  kind: ElementKind;
  role: Role | undefined;
  endedBy: ReadonlySet<string> | undefined;
}

/** Any heading's end tag ends any other, so they have one name. */
export function elementName(tagName: string): string {
  return tagName.length === 2 && tagName[0] === "h" && tagName >= "h1" && tagName <= "h6" ? "h1" : tagName;
}

/** Takes names in lower case. */
export function startTagOf(tagName: string, attributes: ReadonlyMap<string, string>): StartTag {
  const name = elementName(tagName);
  const [kind, role] = [elementKind(name, attributes), roleOf(name, attributes)];
  return { tagName, name, attributes, kind, role, endedBy: ENDED_BY.get(name) };
}
