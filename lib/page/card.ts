import type { PublishedTarget } from "../documents/all-targets.ts";
import { nameOf } from "./languages.ts";
import { CARD_STYLES, sheetOf } from "./styles.ts";
import { summaryOf } from "./summary.ts";

/** In pixels, between the card and its link or the window's edge. */
const GAP = 8;
const CARD_ID = "crosslinker-card";

/** Strings become text nodes, so nothing from a page or from Wikipedia is ever read as markup. */
function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function rowOf(
  { language, title, url }: PublishedTarget,
  { target, rel }: HTMLAnchorElement,
  source = "",
): HTMLElement {
  const properties = { href: url, hreflang: language, lang: language, dir: "auto", target, rel };
  return element("a", properties, element("small", {}, source + nameOf(language)), " ", element("b", {}, title));
}

/** The open card of one link. */
export class Card {
  readonly link: HTMLAnchorElement;
  /** The article that it shows. */
  readonly url: string;
  /** Its content is in a shadow tree, out of the reach of the site's styles. */
  readonly host: HTMLElement = Object.assign(document.createElement(CARD_ID), { id: CARD_ID, popover: "manual" });
  private readonly describedBy: string | null;
  private readonly line: number;
  private isAbove: boolean | undefined;

  /** `pointerY` chooses among the lines of a link that wraps. */
  constructor(link: HTMLAnchorElement, [first, ...others]: PublishedTarget[], pointerY = 0) {
    const { host } = this;
    this.link = link;
    this.url = first.url;
    this.line = [...link.getClientRects()].findIndex(({ bottom }) => bottom >= pointerY);
    const heading = rowOf(first, link, "Wikipedia · ");
    // It leads where the link does, so the keyboard need not stop at it.
    heading.tabIndex = -1;
    const summary = summaryOf(first);
    const opening = element("p", { lang: first.language, dir: "auto", ariaLive: "polite", hidden: !summary });
    summary?.then((text) => {
      Object.assign(opening, { textContent: text, hidden: !text });
      this.place();
    });
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheetOf(CARD_STYLES)];
    const box = element("div", { role: "note" }, heading, opening, ...others.map((other) => rowOf(other, link)));
    box.part.add("card");
    shadow.append(box);

    // Straight after its link, it comes next for the Tab key and for a screen reader. As a popover, nothing clips it.
    link.after(host);
    host.showPopover?.();
    this.describedBy = link.getAttribute("aria-describedby");
    link.setAttribute("aria-describedby", `${this.describedBy ?? ""} ${CARD_ID}`.trim());
    this.place();
  }

  /** Puts the card under its link, or over it where there is more room. It keeps that side while the page scrolls. */
  place(): void {
    const { host } = this;
    const { left, top, bottom } = this.link.getClientRects()[this.line] ?? this.link.getBoundingClientRect();
    if (this.isAbove === undefined) {
      const below = innerHeight - bottom;
      this.isAbove = below < host.offsetHeight + 2 * GAP && top > below;
      host.style.maxHeight = `${(this.isAbove ? top : below) - 2 * GAP}px`;
    }
    const { offsetWidth: width, offsetHeight: height } = host;
    host.style.left = `${Math.max(GAP, Math.min(left, document.documentElement.clientWidth - width - GAP))}px`;
    host.style.top = `${this.isAbove ? top - height - GAP : bottom + GAP}px`;
  }

  close(): void {
    this.host.remove();
    if (this.describedBy === null) this.link.removeAttribute("aria-describedby");
    else this.link.setAttribute("aria-describedby", this.describedBy);
  }
}
