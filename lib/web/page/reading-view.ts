import type { DecisionChange } from "../../decisions/change.ts";
import type { Decision } from "../../decisions/decision.ts";
import type { DecisionOutcome } from "../../link/result.ts";
import type { Listed } from "../listing.ts";
import type { Meaning } from "../meanings.ts";
import { type Choice, standingOf } from "../standing.ts";
import { counted } from "../words.ts";
import { Card } from "./card.ts";
import { canRule, isRuled, RULING_KEYS, type Ruling, rule, withdraw } from "./choices.ts";
import { announce, byId, onSingleClick, showView } from "./dom.ts";
import { isConflict } from "./history.ts";
import { listenForKeys, onTabOut } from "./keys.ts";
import { drawDecisions, drawNotes } from "./notes.ts";
import { Prose } from "./prose.ts";
import { attempt } from "./requests.ts";
import type { Host, Review } from "./review.ts";
import { openSearch } from "./search.ts";

const NONE = -1;
const RULING_NAMES: Record<Ruling, string> = {
  approved: "Approved",
  always: "Always approved",
  rejected: "Rejected",
  everywhere: "Rejected everywhere",
};
const dialog = byId<HTMLDialogElement>("card");
const searchDialog = byId<HTMLDialogElement>("search");

/** The reader: a document's prose, the card of its open link, and the keys and buttons that act on them. */
export class ReadingView {
  readonly #host: Host;
  readonly #prose = new Prose((mark) => this.#open(mark));
  readonly #card = new Card((meaning) => this.#rule("approved", meaning));
  /** Set by `show`, before which the reader is hidden. */
  #review!: Review;
  /** The mark whose card is open. */
  #current = NONE;
  /** The offsets of the marks on show, by which the open one is found again after a reload. */
  #starts: number[] = [];
  /**
   * Whether a key may overturn the open link's decision. It may not where the card merely stayed or landed on the link,
   * so that one key too many does no harm.
   */
  #takesKeys = false;

  constructor(host: Host) {
    this.#host = host;
    for (const ruling of Object.values(RULING_KEYS)) onSingleClick(byId(ruling), () => this.#ruleByButton(ruling));
    onSingleClick(byId("approve-rest"), () => this.#approveRest());
    byId("next").onclick = () => this.moveOn();
    byId("previous").onclick = () => this.#step(-1);
    byId("undo").onclick = () => this.#undo();
    byId("other-meaning").onclick = () => this.#searchMeaning();
    for (const id of ["add", "add-selected"]) byId(id).onclick = () => this.#searchPhrase();
    for (const id of ["close", "close-search"]) byId(id).onclick = () => this.#close();
    for (const card of [dialog, searchDialog]) onTabOut(card, () => this.#close());
    listenForKeys("reader", (key, isHeld) => this.#onKey(key, isHeld));
    document.onselectionchange = () => {
      byId("add-selected").hidden = !this.#prose.selected();
    };
  }

  show(review: Review): void {
    this.#review = review;
    this.#current = NONE;
    searchDialog.open = false;
    showView("reader");
    this.#draw();
    byId("document").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** Links the document again. The open card stays, unless `start` is the offset of another link to open. */
  async reload(start?: number): Promise<void> {
    const review = this.#review;
    await review.reload();
    if (review !== this.#review) return;
    const hadFocus = document.activeElement;
    this.#draw();
    if (!this.openAt(start) && !hadFocus?.checkVisibility()) byId("document").focus({ preventScroll: true });
  }

  /** Opens the link at an offset, if there is one. */
  openAt(start?: number): boolean {
    const mark = this.#starts.indexOf(start ?? NONE);
    if (mark !== NONE) this.#open(mark);
    return mark !== NONE;
  }

  #draw(): void {
    const review = this.#review;
    const { blocks, language, stale, unmarked, marks } = review.answer;
    const openAt = this.#starts[this.#current];
    this.#starts = marks.map(({ start }) => start);
    this.#current = this.#starts.indexOf(openAt);
    if (this.#current === NONE) dialog.open = false;
    this.#prose.draw(blocks, language);
    this.repaint();
    const forget = (decision: Decision): Promise<void> => attempt(() => review.forget(decision, () => this.reload()));
    const listed = ({ decision, stale }: DecisionOutcome): Listed => ({ decision, remark: stale });
    drawDecisions(byId("stale"), "Stale", stale.map(listed), forget);
    drawDecisions(byId("unmarked"), "With no link to show", unmarked.map(listed), forget);
  }

  /** Draws every link anew, as when the threshold has moved. */
  repaint(): void {
    this.#paint(this.#review.choices.keys());
  }

  #paint(marks: Iterable<number>): void {
    const review = this.#review;
    const { answer, choices, threshold } = review;
    for (const mark of marks) {
      if (mark in choices)
        this.#prose.paint(mark, choices[mark], standingOf(choices[mark], threshold), mark === this.#current);
    }
    if (this.#current !== NONE) this.#card.draw(answer, choices[this.#current], threshold);
    byId("undo").ariaDisabled = String(!review.canUndo);
    byId("approve-rest").ariaDisabled = String(review.due.length === 0);
    drawNotes(review);
    this.#host.onChange(review);
  }

  #open(mark: number): void {
    const earlier = this.#current;
    this.#current = mark;
    this.#takesKeys = true;
    searchDialog.open = false;
    dialog.open = true;
    dialog.focus({ preventScroll: true });
    this.#paint([earlier, mark]);
    dialog.scrollTop = 0;
    this.#prose.anchor(mark).scrollIntoView({ block: "nearest" });
  }

  #close(): void {
    const mark = this.#current;
    if (mark === NONE && !searchDialog.open) return;
    this.#current = NONE;
    dialog.open = searchDialog.open = false;
    this.#paint([mark]);
    (mark === NONE ? byId("document") : this.#prose.anchor(mark)).focus({ preventScroll: true });
  }

  /** The open link, or else the one that has the focus. */
  get #inHand(): number {
    return this.#current === NONE ? this.#prose.markAt(document.activeElement) : this.#current;
  }

  #step(step: 1 | -1): void {
    const { threshold } = this.#review;
    const mark = this.#review.seek(this.#inHand, step, (choice) => standingOf(choice, threshold) !== "unlinked");
    if (mark !== NONE) this.#open(mark);
  }

  /** Opens the next link that awaits a decision, if there is one besides the open link. */
  openDue(): boolean {
    const mark = this.#review.seek(this.#inHand, 1, (choice) => this.#review.isDue(choice));
    if (mark === NONE || mark === this.#current) return false;
    this.#open(mark);
    return true;
  }

  /** Goes to the next link that awaits a decision, or else to the next document. */
  moveOn(): void {
    if (this.openDue()) this.#announce("Next");
    else if (this.#host.onwards) this.#host.onwards();
    else {
      this.#step(1);
      this.#takesKeys = false;
    }
  }

  #announce(lead: string): void {
    const choice = this.#review.choices[this.#current];
    announce(choice ? `${lead}: “${choice.mark.quote.phrase}” as ${choice.reading.concept.title}.` : lead);
  }

  /** Shows a change at once. `isFarReaching` says that only the server knows what it does to the other links. */
  #change(choices: Choice[], act: (choice: Choice) => DecisionChange | undefined, isFarReaching: boolean): void {
    const review = this.#review;
    const marks = choices.map((choice) => review.choices.indexOf(choice));
    const saved = review.decide(choices, act);
    this.#paint(marks);
    // On a site, the last decision may make room for another link.
    const isLast = this.#host.onwards && review.due.length === 0;
    attempt(async () => {
      await saved.catch((error) => {
        if (review === this.#review) this.#paint(marks);
        throw error;
      });
      if ((isFarReaching || isLast) && review === this.#review) await this.reload();
    });
  }

  #rule(ruling: Ruling, meaning?: Meaning): void {
    const { answer, choices } = this.#review;
    const isFarReaching = meaning !== undefined || ruling === "always" || ruling === "everywhere";
    this.#takesKeys = meaning !== undefined;
    this.#change([choices[this.#current]], (choice) => rule(answer.id, choice, ruling, meaning), isFarReaching);
  }

  #ruleByButton(ruling: Ruling): void {
    const choice = this.#review.choices[this.#current];
    if (isRuled(choice, ruling)) this.#change([choice], () => withdraw(choice, ruling), true);
    else this.#rule(ruling);
  }

  #ruleByKey(ruling: Ruling): void {
    const mark = this.#inHand;
    if (mark === NONE) return;
    if (mark !== this.#current) this.#open(mark);
    const choice = this.#review.choices[mark];
    const isOpen = this.#takesKeys || this.#review.isDue(choice);
    const decides = isOpen && !isRuled(choice, ruling) && canRule(choice, ruling);
    if (decides) this.#rule(ruling);
    const done = decides ? `${RULING_NAMES[ruling]}. ` : "";
    if (this.openDue()) this.#announce(`${done}Next`);
    else announce(`${done}Nothing is left to review.`);
  }

  /** Approves each link that is left. One that a model dropped is no link, and stays dropped. */
  #approveRest(): void {
    const { answer, due } = this.#review;
    const rest = due.filter((choice) => standingOf(choice) === "pending");
    if (rest.length === 0) return;
    this.#takesKeys = false;
    this.#change(rest, (choice) => rule(answer.id, choice, "approved"), false);
    announce(`Approved ${counted(rest.length, "link")}.`);
  }

  #undo(): void {
    const review = this.#review;
    attempt(() =>
      review
        .undo((start) => this.reload(start))
        .catch(async (error) => {
          if (isConflict(error)) await this.reload();
          throw error;
        })
        .finally(() => this.#paint([])),
    );
  }

  #searchMeaning(): void {
    const { answer, choices } = this.#review;
    const { mark } = choices[this.#current];
    dialog.open = false;
    openSearch({
      answer,
      phrase: mark.quote.phrase,
      placeOf: async () => mark,
      onPick: (_place, reading) => {
        if (this.#current === NONE) return this.#close();
        this.#open(this.#current);
        this.#rule("approved", reading);
      },
    });
  }

  #searchPhrase(): void {
    const review = this.#review;
    const selected = this.#prose.selected();
    this.#close();
    getSelection()?.removeAllRanges();
    openSearch({
      answer: review.answer,
      phrase: selected?.phrase,
      placeOf: (phrase) => review.placeOf(phrase, selected?.at),
      onPick: (place, reading) => {
        this.#close();
        attempt(() => review.add(place, reading, () => this.reload(place.start)));
      },
    });
  }

  #onKey(key: string, isHeld: boolean): boolean {
    if (key === "escape") this.#close();
    else if (searchDialog.open) return false;
    else if (key === "n") this.moveOn();
    else if (key === "j" || key === "k") this.#step(key === "j" ? 1 : -1);
    // A key that is held down would decide links that nobody has read.
    else if (isHeld) return false;
    else if (Object.hasOwn(RULING_KEYS, key) && !byId(RULING_KEYS[key]).hidden) this.#ruleByKey(RULING_KEYS[key]);
    else if (key === "p" && !byId("approve-rest").hidden) this.#approveRest();
    else if (key === "u") this.#undo();
    else if (key === "l") this.#searchPhrase();
    else if (key === "s" && dialog.open) this.#searchMeaning();
    else if (dialog.open && /^\d$/.test(key) && this.#card.offers[+key - 1])
      this.#rule("approved", this.#card.offers[+key - 1].reading);
    else return false;
    return true;
  }
}
