import { choiceOn } from "../standing.ts";
import type { Proposal } from "../survey.ts";
import { counted } from "../words.ts";
import { joinChanges, RULING_KEYS, type Ruling, rule } from "./choices.ts";
import { ConceptQueue, MENTIONS_A_SHARED_SCREEN, placeKey } from "./concept-queue.ts";
import { conceptSection, type Tick } from "./concept-section.ts";
import { announce, byId, element, onSingleClick, showView } from "./dom.ts";
import { History, isConflict, type Store } from "./history.ts";
import { listenForKeys } from "./keys.ts";
import { attempt } from "./requests.ts";

export interface ConceptHost extends Store {
  /** Every mention that awaits a decision, and the readers' languages. Undefined if the view has changed meanwhile. */
  proposals(onProgress: (read: number, total: number) => void): Promise<{ all: Proposal[]; to: string[] } | undefined>;
}

const list = byId("mentions");
const status = byId("concepts-status");
const sharing = byId<HTMLInputElement>("share-screen");
const buttonOf = (ruling: Ruling): HTMLButtonElement => byId(`concept-${ruling}`);
const boxes = (): HTMLInputElement[] => [...list.querySelectorAll("input")];

/** The review by concept: all the proposed mentions of one concept across the site, and the keys that settle them. */
export class ConceptView {
  readonly #host: ConceptHost;
  readonly #queue = new ConceptQueue();
  readonly #history: History<readonly Proposal[]>;
  /** The mentions that the reviewer has picked out, which the next ruling leaves on the screen. */
  readonly #unticked = new Set<string>();
  #to: string[] = [];
  /** The mentions on the screen, which are all that a key may decide. */
  #shown: readonly Proposal[] = [];

  constructor(host: ConceptHost) {
    this.#host = host;
    this.#history = new History(host);
    for (const ruling of Object.values(RULING_KEYS)) onSingleClick(buttonOf(ruling), () => this.#rule(ruling));
    byId("next-concept").onclick = () => this.#step(1);
    byId("previous-concept").onclick = () => this.#step(-1);
    byId("concept-undo").onclick = () => this.#undo();
    sharing.onchange = () => {
      this.#queue.isSharing = sharing.checked;
      if (this.#shown.length > 0) this.#draw();
    };
    list.onchange = ({ target }) => {
      const { value, checked } = target as HTMLInputElement;
      if (checked) this.#unticked.delete(value);
      else this.#unticked.add(value);
      this.#drawButtons();
    };
    listenForKeys("concepts", (key, isHeld) => this.#onKey(key, isHeld));
  }

  /** What was on the screen before is not shown again, since it may have been decided in its document meanwhile. */
  async show(): Promise<void> {
    if (byId("concepts").hidden) {
      showView("concepts");
      this.#drawConcepts([], "Linking the documents…");
    }
    await this.#reload();
  }

  async #reload(): Promise<void> {
    const { changes } = this.#history;
    const found = await this.#host.proposals((read, total) => {
      status.textContent = `Linking the documents: ${read} of ${total}…`;
    });
    // After a further decision the answer is out of date, and it is needed only if there is nothing else to show.
    if (!found || (changes !== this.#history.changes && this.#shown.length > 0)) return;
    if (changes !== this.#history.changes) return this.#reload();
    this.#to = found.to;
    this.#queue.fill(found.all);
    this.#draw("Nothing is left to review by concept.");
  }

  #draw(whyNone = "Looking for links that your decisions made room for…"): void {
    const { concepts, links } = this.#queue.left;
    this.#drawConcepts(this.#queue.current, whyNone);
    byId("concepts-tally").textContent =
      links > 0 ? `${counted(concepts, "concept")} left, with ${counted(links, "link")}` : "";
  }

  #drawConcepts(concepts: Proposal[][], whyNone: string): void {
    const [before, shown] = [this.#shown, concepts.flat()];
    this.#shown = shown;
    byId("concept").hidden = shown.length === 0;
    status.hidden = shown.length > 0;
    status.textContent = whyNone;
    // The same mentions are not drawn again, which keeps the reviewer's place among them.
    if (shown.length === 0 || JSON.stringify(before) !== JSON.stringify(shown)) {
      const tick: Tick = (proposal) => {
        const value = placeKey(proposal);
        const digit = shown.slice(0, MENTIONS_A_SHARED_SCREEN).indexOf(proposal) + 1;
        return { box: element("input", { type: "checkbox", value, checked: !this.#unticked.has(value) }), digit };
      };
      list.replaceChildren(...concepts.map((proposals) => conceptSection(proposals, this.#to, tick)));
      (list.querySelector("h2") ?? status).focus({ preventScroll: true });
      scrollTo(0, 0);
      announce(
        concepts.map((all) => `${all[0].mark.reading.concept.title}: ${counted(all.length, "mention")}.`).join(" "),
      );
    }
    this.#drawButtons();
  }

  get #ticked(): Proposal[] {
    return this.#shown.filter((proposal) => !this.#unticked.has(placeKey(proposal)));
  }

  /** "Always" and "everywhere" are for one whole concept: they would also decide the mentions that were picked out. */
  #drawButtons(): void {
    const { length } = this.#ticked;
    const isAll = length === this.#shown.length;
    const isOneConcept = isAll && list.children.length === 1;
    for (const ruling of Object.values(RULING_KEYS)) {
      buttonOf(ruling).disabled = length === 0 || (!isOneConcept && (ruling === "always" || ruling === "everywhere"));
    }
    for (const count of byId("concept").querySelectorAll(".count"))
      count.textContent = isAll && length > 1 ? `all ${length}` : isAll ? "" : `${length} of ${this.#shown.length}`;
    byId("concept-undo").ariaDisabled = String(!this.#history.canUndo);
  }

  #rule(ruling: Ruling): void {
    if (buttonOf(ruling).disabled) return;
    const ticked = this.#ticked;
    const changes = ticked.map(({ document, mark }) => rule(document, choiceOn(mark), ruling));
    const saved = this.#history.save(joinChanges(changes), ticked);
    for (const proposal of this.#shown) this.#unticked.delete(placeKey(proposal));
    this.#queue.settle(ticked);
    this.#draw();
    const isLast = this.#shown.length === 0;
    attempt(async () => {
      await saved.catch((error) => {
        this.#restore(ticked);
        throw error;
      });
      if (isLast) await this.#reload();
    });
  }

  #restore(proposals: readonly Proposal[]): void {
    this.#queue.restore(proposals);
    // Those that had been picked out are so again.
    for (const proposal of this.#queue.current.flat()) this.#unticked.add(placeKey(proposal));
    for (const proposal of proposals) this.#unticked.delete(placeKey(proposal));
    this.#draw();
  }

  #undo(): void {
    attempt(() =>
      this.#history
        .undo(async (proposals) => this.#restore(proposals))
        .catch(async (error) => {
          this.#drawButtons();
          if (isConflict(error)) await this.#reload();
          throw error;
        }),
    );
  }

  #step(step: 1 | -1): void {
    if (this.#shown.length === 0) return;
    this.#queue.step(step);
    this.#draw();
  }

  #focusMention(step: 1 | -1): void {
    const all = boxes();
    const inHand = all.findIndex((box) => box.closest("li")?.contains(document.activeElement));
    all.at((Math.max(inHand, step < 0 ? 0 : -1) + step) % all.length)?.focus();
  }

  #onKey(key: string, isHeld: boolean): boolean {
    if (key === "n" || key === "b") this.#step(key === "n" ? 1 : -1);
    else if (key === "j" || key === "k") this.#focusMention(key === "j" ? 1 : -1);
    // A key that is held down would decide links that nobody has read.
    else if (isHeld) return false;
    else if (Object.hasOwn(RULING_KEYS, key)) this.#rule(RULING_KEYS[key]);
    else if (key === "m") sharing.click();
    else if (key === "u") this.#undo();
    else if (/^[1-9]$/.test(key)) boxes()[Number(key) - 1]?.click();
    else return false;
    return true;
  }
}
