import type { Decision } from "../../decisions/decision.ts";
import type { SiteListing } from "../listing.ts";
import type { Progress } from "../survey.ts";
import { counted, listOf } from "../words.ts";
import { addressOf } from "./addresses.ts";
import { byId, element, onSingleClick, showView } from "./dom.ts";
import { drawDecisions } from "./notes.ts";
import { store, stored } from "./tab-storage.ts";

export interface ListHost {
  forget(decision: Decision): void;
  /** Writes the new paths of moved documents into the decisions file. */
  move(): void;
}

/** What the list keeps through a reload: its filters, how far it was scrolled, and the document that was last open. */
interface Kept {
  words: string;
  hidesDone: boolean;
  wantsDisputes: boolean;
  scrolled: number;
  lastOpen?: string;
}

interface Row {
  element: HTMLTableRowElement;
  progress?: Progress;
}

const MOST_MOVES_SHOWN = 5;

const filter = byId<HTMLInputElement>("filter");
const hideDone = byId<HTMLInputElement>("hide-done");
const disputes = byId<HTMLInputElement>("only-disputes");

const folded = (text: string): string => text.normalize("NFKC").toLowerCase();
const isDone = ({ left, stale, problem }: Progress): boolean => left + stale === 0 && !problem;

/** The list of a site's documents, with its filters and the site's progress. */
export class DocumentList {
  readonly #host: ListHost;
  readonly #kept: Kept = stored("list") ?? { words: "", hidesDone: false, wantsDisputes: false, scrolled: 0 };
  #rows = new Map<string, Row>();
  #orphans = 0;
  /** Whether the list has just been come back to, and has yet to be put as it was left. */
  #isReturning = false;

  constructor(host: ListHost) {
    this.#host = host;
    const kept = this.#kept;
    [filter.value, hideDone.checked, disputes.checked] = [kept.words, kept.hidesDone, kept.wantsDisputes];
    byId("filters").oninput = () => {
      this.#keep({ words: filter.value, hidesDone: hideDone.checked, wantsDisputes: disputes.checked });
      for (const id of this.#rows.keys()) this.#drawRow(id);
      this.#drawSummary();
    };
    history.scrollRestoration = "manual";
    document.onscroll = () => {
      if (!byId("site").hidden && !this.#isReturning) this.#keep({ scrolled: scrollY });
    };
    onSingleClick(byId("move"), () => host.move());
  }

  #keep(change: Partial<Kept>): void {
    store("list", Object.assign(this.#kept, change));
  }

  get wantsDisputes(): boolean {
    return this.#kept.wantsDisputes;
  }

  /** The list comes back at this document. */
  set lastOpen(id: string) {
    this.#keep({ lastOpen: id });
  }

  /** Whether a document's path has every word of the filter. */
  matches(id: string): boolean {
    return folded(this.#kept.words)
      .split(/\s+/)
      .every((word) => folded(id).includes(word));
  }

  /** Whether a document has anything of what the reviewer is going through. */
  isDue({ left, stale, disputed }: Progress): boolean {
    return (this.wantsDisputes ? disputed : left + stale) > 0;
  }

  show(): void {
    if (!byId("site").hidden) return;
    this.#isReturning = true;
    showView("site");
    byId("site-heading").focus({ preventScroll: true });
  }

  /** Rows that stay keep the focus and their counts, and a click that brought the window forward still lands. */
  draw({ ids, everywhere, always, moved, orphans, hasModelDecisions }: SiteListing): void {
    const { forget } = this.#host;
    drawDecisions(byId("rejected-everywhere"), "Rejected everywhere", everywhere, forget);
    drawDecisions(byId("approved-always"), "Always approved", always, forget);
    drawDecisions(byId("orphans"), "For documents that are gone", orphans, forget);
    this.#orphans = orphans.length;
    byId("moved").hidden = moved.length === 0;
    byId("moved-count").textContent = `Moved: ${counted(moved.length, "document")}`;
    const moves = moved.slice(0, MOST_MOVES_SHOWN).map(({ from, to }) => `${from} is now ${to}`);
    if (moved.length > moves.length) moves.push(`and ${(moved.length - moves.length).toLocaleString("en")} more`);
    byId("moves").replaceChildren(...moves.map((move) => element("li", {}, move)));
    byId("disputes-field").hidden = !hasModelDecisions && !this.wantsDisputes;
    byId("disputed-heading").hidden = !hasModelDecisions;

    if (ids.join("\n") !== [...this.#rows.keys()].join("\n")) {
      const rowOf = (id: string): Row => {
        const name = element("th", { scope: "row" }, element("a", { href: addressOf(id) }, id));
        return { element: element("tr", {}, name) };
      };
      this.#rows = new Map(ids.map((id) => [id, this.#rows.get(id) ?? rowOf(id)]));
      byId("documents").replaceChildren();
      for (const row of this.#rows.values()) byId("documents").append(row.element);
    }
    for (const id of ids) this.#drawRow(id);
    this.#drawSummary();
    if (this.#isReturning) this.#returnToPlace();
  }

  update(batch: Progress[]): void {
    const inFocus = byId("documents").querySelector("a:focus");
    for (const progress of batch) {
      const row = this.#rows.get(progress.id);
      if (!row || JSON.stringify(row.progress) === JSON.stringify(progress)) continue;
      row.progress = progress;
      this.#drawRow(progress.id);
    }
    this.#drawSummary();
    if (inFocus?.closest("tr")?.hidden) this.#focusFrom(inFocus.textContent);
  }

  /** Says that the counts cannot be had, as when the decisions file is damaged. */
  fail(): void {
    byId("site-summary").textContent = "";
  }

  #returnToPlace(): void {
    this.#isReturning = false;
    const { scrolled, lastOpen } = this.#kept;
    scrollTo(0, scrolled);
    if (lastOpen !== undefined) this.#focusFrom(lastOpen);
    this.#keep({ lastOpen: undefined });
  }

  /** Gives the focus to a document's row or, if that is hidden, to the next that is shown. */
  #focusFrom(id: string): void {
    let row: Element | null | undefined = this.#rows.get(id)?.element;
    while (row?.hasAttribute("hidden")) row = row.nextElementSibling;
    (row?.querySelector("a") ?? byId("site-heading")).focus();
  }

  #drawRow(id: string): void {
    const { element: row, progress } = this.#rows.get(id) as Row;
    const hasDisputes = !byId("disputed-heading").hidden;
    const colSpan = hasDisputes ? 4 : 3;
    const cell = (count: number, className = "", none = "0"): Node =>
      element("td", { className: count > 0 ? className : "quiet" }, count > 0 ? count.toLocaleString("en") : none);
    while (row.cells.length > 1) row.deleteCell(1);
    if (!progress) row.append(element("td", { colSpan, className: "quiet" }, "…"));
    else if (progress.problem) row.append(element("td", { colSpan, className: "problem" }, progress.problem));
    else {
      const { left, decided, stale, disputed } = progress;
      row.append(cell(left, "left", isDone(progress) ? "Done" : "0"), cell(decided), cell(stale, "problem"));
      if (hasDisputes) row.append(cell(disputed));
    }
    const isSpared =
      progress && (this.wantsDisputes ? !this.isDue(progress) : this.#kept.hidesDone && isDone(progress));
    row.hidden = !this.matches(id) || Boolean(isSpared);
  }

  #drawSummary(): void {
    const rows = [...this.#rows.values()];
    const known = rows.flatMap(({ progress }) => progress ?? []);
    const sum = (count: (progress: Progress) => unknown): number =>
      known.reduce((total, progress) => total + Number(count(progress)), 0);
    const [left, stale, disputed] = [
      sum(({ left }) => left),
      sum(({ stale }) => stale),
      sum(({ disputed }) => disputed),
    ];
    const unreadable = sum(({ problem }) => problem !== undefined);
    const undone = [
      left > 0 && `${counted(left, "link")} to review`,
      stale > 0 && counted(stale, "stale decision"),
      this.#orphans > 0 && `${counted(this.#orphans, "decision")} for documents that are gone`,
      unreadable > 0 && `${counted(unreadable, "document")} that cannot be read`,
    ].filter((part) => part !== false);
    const summary = undone.length > 0 ? `Left: ${listOf(undone, "and")}.` : "No links are left to review.";
    const dispute = disputed > 0 ? ` The model and the linker disagree on ${counted(disputed, "link")}.` : "";
    byId("site-summary").textContent =
      known.length < rows.length
        ? `Linking ${counted(rows.length, "document")}: ${counted(left, "link")} to review so far…`
        : summary + dispute;

    const done = sum(isDone);
    Object.assign(byId("site-progress"), { max: rows.length, value: done });
    byId("done-count").textContent = `${done.toLocaleString("en")} of ${counted(rows.length, "document")} done`;
    byId("none-shown").hidden = rows.some(({ element }) => !element.hidden);
  }
}
