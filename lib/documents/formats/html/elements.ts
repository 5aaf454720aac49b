import type { Region } from "../../../wiki/prose.ts";

/** What an element means for the prose. */
export interface ElementKind {
  /** The line breaks that come before and after it. */
  breaks?: 1 | 2;
  regions: readonly Region["kind"][];
  /** Its content is not prose. */
  isHidden?: boolean;
  isVoid?: boolean;
  /** Only its own end tag ends it. */
  lasts?: boolean;
}

const INLINE: ElementKind = { regions: [] };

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
  ["svg math mjx-container meter progress rt rp", { isHidden: true }],
  ["br hr", { breaks: 1, isVoid: true }],
  ["area base col embed frame img input link meta param source track wbr", { isVoid: true }],
];

const KINDS: ReadonlyMap<string, ElementKind> = new Map(
  KINDS_OF_NAMES.flatMap(([names, kind]) => names.split(" ").map((name) => [name, { ...INLINE, ...kind }] as const)),
);

/** The classes that maths renderers and footnote generators use. */
const CLOSED_CLASS = /(?:^|\s)(?:math|katex|mathjax|references?|reflist|footnotes|bibliography)(?:\s|$)/i;
const CLOSED_ROLE = /^(?:button|link|tab|menuitem|option|textbox|navigation|heading|math|code|doc-(?:biblio|endnote))/i;

function isClosedByAttribute(attributes: ReadonlyMap<string, string>): boolean {
  return (
    attributes.get("data-crosslinker")?.trim().toLowerCase() === "off" ||
    attributes.has("hidden") ||
    (attributes.get("contenteditable") ?? "false") !== "false" ||
    CLOSED_CLASS.test(attributes.get("class") ?? "") ||
    CLOSED_ROLE.test(attributes.get("role") ?? "")
  );
}

export function elementKind(name: string, attributes: ReadonlyMap<string, string>): ElementKind {
  const kind = KINDS.get(name) ?? INLINE;
  return attributes.size > 0 && isClosedByAttribute(attributes)
    ? { ...kind, regions: [...kind.regions, "closed"] }
    : kind;
}

const ENDED_BY: ReadonlyMap<string, RegExp> = new Map([
  ["li", /^li$/],
  ["dt", /^d[td]$/],
  ["dd", /^d[td]$/],
  ["td", /^t(?:[dhr]|body|foot)$/],
  ["th", /^t(?:[dhr]|body|foot)$/],
  ["tr", /^t(?:r|body|foot)$/],
  ["caption", /^t(?:r|head|body)$/],
  ["rt", /^r[btp]$/],
  ["rp", /^r[btp]$/],
  ["h1", /^h1$/],
  ["p", /^(?:p|div|h1|[uod]l|li|d[td]|table|pre|hr|blockquote|section|article|aside|header|footer|nav|figure|form)$/],
]);

/** Whether a start tag ends the innermost element, whose own end tag HTML lets an author leave out. */
export function endsImplicitly(innermost: string, name: string): boolean {
  return ENDED_BY.get(innermost)?.test(name) ?? false;
}
