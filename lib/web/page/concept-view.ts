import { choiceOn } from "../standing.ts";
import type { Proposal } from "../survey.ts";
import { counted, shownTitle } from "../words.ts";
import { addressOf } from "./addresses.ts";
import { joinChanges, RULING_KEYS, type Ruling, rule } from "./choices.ts";
import { ConceptQueue, conceptKey, placeKey } from "./concept-queue.ts";
import { announce, byId, element, onSingleClick, quiet, showView } from "./dom.ts";
import { History, isConflict, type Store } from "./history.ts";
import { listenForKeys } from "./keys.ts";
import { fetchMeanings, meaningLabel } from "./meaning-list.ts";
import { modelsVerdict, percent } from "./reasons.ts";
import { attempt, showProblem } from "./requests.ts";

export interface ConceptHost extends Store {
  /** Every mention that awaits a decision, and the readers' languages. Undefined if the view has changed meanwhile. */
  proposals(onProgress: (read: number, total: number) => void): Promise<{ all: Proposal[]; to: string[] } | undefined>;
}

const list = byId("mentions");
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
      this.#drawMentions([], "Linking the documents…");
    }
    await this.#reload();
  }

  async #reload(): Promise<void> {
    const { changes } = this.#history;
    const found = await this.#host.proposals((read, total) => {
      byId("concepts-status").textContent = `Linking the documents: ${read} of ${total}…`;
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
    this.#drawMentions(this.#queue.current, whyNone);
    byId("concepts-tally").textContent =
      links > 0 ? `${counted(concepts, "concept")} left, with ${counted(links, "link")}` : "";
  }

  #drawMentions(proposals: readonly Proposal[], whyNone: string): void {
    const before = this.#shown;
    this.#shown = proposals;
    byId("concept").hidden = proposals.length === 0;
    byId("concepts-status").hidden = proposals.length > 0;
    byId("concepts-status").textContent = whyNone;
    // The same mentions are not drawn again, which keeps the reviewer's place among them.
    if (proposals.length === 0 || JSON.stringify(before) !== JSON.stringify(proposals)) {
      list.replaceChildren();
      for (const [place, proposal] of proposals.entries()) list.append(this.#item(proposal, place));
      if (proposals.length > 0) this.#drawHeading(proposals[0]);
      byId(proposals.length > 0 ? "concept-title" : "concepts-status").focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.#drawButtons();
  }

  /** The heading is drawn at once from the link itself, and again when the index has described the concept. */
  #drawHeading(proposal: Proposal): void {
    const { language, mark } = proposal;
    const { concept, targets } = mark.reading;
    const { title, tag } = shownTitle(targets[0]);
    byId("concept-title").replaceChildren(meaningLabel({ concept: concept.title, about: "" }));
    Object.assign(byId("concept-article"), { href: targets[0].url, lang: tag, hreflang: tag, textContent: title });
    announce(`${concept.title}: ${counted(this.#shown.length, "mention")}.`);
    fetchMeanings({ language, to: this.#to }, mark.quote.phrase, [concept.title]).then((meanings) => {
      const meaning = meanings.find((one) => one.concept === concept.title);
      if (meaning && this.#shown[0] && conceptKey(this.#shown[0]) === conceptKey(proposal))
        byId("concept-title").replaceChildren(meaningLabel(meaning));
    }, showProblem);
  }

  #item(proposal: Proposal, place: number): HTMLElement {
    const { file, language, mark, sentence } = proposal;
    const value = placeKey(proposal);
    const box = element("input", { type: "checkbox", value, checked: !this.#unticked.has(value) });
    const phrase = element("mark", {}, mark.quote.phrase);
    const words = element(
      "span",
      { className: "sentence", lang: language, dir: "auto" },
      sentence.before,
      phrase,
      sentence.after,
    );
    const { probability } = mark.reading;
    const sureness = probability === undefined ? "" : `${percent(probability)} sure of the meaning`;
    return element(
      "li",
      {},
      element("label", {}, box, words, place < 9 ? element("kbd", { ariaHidden: "true" }, String(place + 1)) : ""),
      element(
        "div",
        { className: "line" },
        element("a", { href: addressOf(file, mark.start) }, file),
        quiet(modelsVerdict(mark) ?? sureness),
      ),
    );
  }

  get #ticked(): Proposal[] {
    return this.#shown.filter((proposal) => !this.#unticked.has(placeKey(proposal)));
  }

  /** "Always" and "everywhere" would also decide the mentions that were picked out. */
  #drawButtons(): void {
    const { length } = this.#ticked;
    const isAll = length === this.#shown.length;
    for (const ruling of Object.values(RULING_KEYS)) {
      buttonOf(ruling).disabled = length === 0 || (!isAll && (ruling === "always" || ruling === "everywhere"));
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
    else if (key === "u") this.#undo();
    else if (/^[1-9]$/.test(key)) boxes()[Number(key) - 1]?.click();
    else return false;
    return true;
  }
}
