import type { Block, Part } from "../blocks.ts";
import { type Choice, isLink, type Standing } from "../standing.ts";
import { shownTitle } from "../words.ts";
import { byId, element } from "./dom.ts";

/** The browser lays out only the sections in view, so a long text responds as a short one does. */
const SECTION_CHARACTERS = 5000;
const SECTION_PIXELS = 2000;

const DESCRIPTIONS: Partial<Record<Standing, string>> = {
  approved: "approved",
  rejected: "rejected",
  everywhere: "rejected everywhere",
  dropped: "dropped by the model",
};

/** Words that the reviewer selected, and their offset in the prose. */
export interface Selected {
  phrase: string;
  at: number;
}

/** A document's prose on the page, with an anchor for each mark. */
export class Prose {
  readonly #article = byId("document");
  readonly #anchors: HTMLAnchorElement[] = [];
  readonly #blockStarts = new WeakMap<Element, number>();
  #drawn = "";

  constructor(onChoose: (mark: number) => void) {
    this.#article.onclick = (event) => {
      const mark = this.markAt(event.target);
      // With a modifier key, the browser opens the article as it would any link.
      if (mark < 0 || !this.#anchors[mark].href || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (!this.selected()) onChoose(mark);
    };
    // A press on a link's first letter puts the caret just before the link, and Chromium extends no selection that
    // starts outside the element with the focus.
    this.#article.onselectstart = () => this.#article.focus({ preventScroll: true });
  }

  /** The same blocks are not drawn again, which keeps the reader's place. */
  draw(blocks: Block[], language: string): void {
    this.#article.lang = language;
    const content = JSON.stringify(blocks);
    if (content === this.#drawn) return;
    this.#drawn = content;
    this.#anchors.length = 0;
    // New sections have only a guessed height, so the reader's place is kept by giving each that of the one it replaces.
    const heights = Array.from(this.#article.querySelectorAll(".section"), ({ clientHeight }) => clientHeight);
    this.#article.replaceChildren();
    let section = this.#article;
    let sectionEnd = SECTION_CHARACTERS;
    for (const block of blocks) {
      if (block.start >= sectionEnd) {
        section = this.#article.appendChild(element("div", { className: "section" }));
        section.style.containIntrinsicHeight = `auto ${heights.shift() ?? SECTION_PIXELS}px`;
        sectionEnd = block.start + SECTION_CHARACTERS;
      }
      section.append(this.#block(block));
    }
  }

  #block({ kind, start, parts }: Block): HTMLElement {
    const block = element(kind === "heading" ? "h3" : "p", { className: `block ${kind}`, dir: "auto" });
    for (const part of parts) block.append(this.#part(part));
    this.#blockStarts.set(block, start);
    return block;
  }

  #part({ text, mark, existing }: Part): Node | string {
    if (existing !== undefined)
      return element("span", { className: "existing", title: `Already linked to ${existing}` }, text);
    if (mark === undefined) return text;
    const words = element("span", { className: "words" }, text);
    const gloss = element("span", { className: "gloss" });
    this.#anchors[mark] = element("a", { rel: "noreferrer", draggable: false }, words, gloss);
    return this.#anchors[mark];
  }

  paint(mark: number, { reading, decision }: Choice, standing: Standing, isOpen: boolean): void {
    const anchor = this.#anchors[mark];
    const [{ url }] = reading.targets;
    const { title, tag } = shownTitle(reading.targets[0]);
    const isShown = standing !== "unlinked" || isOpen;
    anchor.className = isLink(standing) ? `linked ${standing}` : standing;
    const isModels = standing === "pending" && decision?.model !== undefined;
    anchor.classList.toggle("by-model", isModels || standing === "dropped");
    anchor.ariaExpanded = isShown ? String(isOpen) : null;
    anchor.ariaDescription = isModels ? "linked by the model" : (DESCRIPTIONS[standing] ?? null);
    // A phrase that is no longer a link can still hold the focus, so that Tab goes on from it.
    anchor.tabIndex = isShown ? 0 : -1;
    if (isShown) anchor.href = url;
    else anchor.removeAttribute("href");

    // The style sheet draws the title, so that it is never part of a selection. Setting it again would cost a layout.
    const gloss = anchor.lastElementChild as HTMLElement;
    const glossed = standing === "unlinked" || title.toLowerCase() === anchor.text.toLowerCase() ? "" : title;
    if ((gloss.dataset.title ?? "") === glossed) return;
    gloss.dataset.title = glossed;
    gloss.lang = tag;
  }

  anchor(mark: number): HTMLAnchorElement {
    return this.#anchors[mark];
  }

  /** The mark that an element is part of, or -1. */
  markAt(target: EventTarget | null): number {
    const anchor = target instanceof Element && target.closest("a");
    return anchor ? this.#anchors.indexOf(anchor) : -1;
  }

  /** The selection, if it is words within one block. */
  selected(): Selected | undefined {
    const selection = getSelection();
    if (!selection || selection.isCollapsed) return undefined;
    const range = selection.getRangeAt(0);
    const { startContainer } = range;
    const block = (startContainer instanceof Element ? startContainer : startContainer.parentElement)?.closest(
      ".block",
    );
    if (!block) return undefined;
    const before = new Range();
    before.setStart(block, 0);
    before.setEnd(startContainer, range.startOffset);
    const [offset, text] = [before.toString().length, range.toString()];
    if (text.trim() === "" || !block.textContent.startsWith(text, offset)) return undefined;
    return { phrase: text.trim(), at: (this.#blockStarts.get(block) ?? 0) + offset + text.search(/\S/) };
  }
}
