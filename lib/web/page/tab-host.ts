import { changeDecisions } from "../../decisions/change.ts";
import type { Decision } from "../../decisions/decision.ts";
import { type ChangeRequest, planChange, type Saved } from "../changes.ts";
import type { ModelAnswer } from "../pasted.ts";
import type { ReadingAnswer } from "../reading.ts";
import type { Setup } from "../routes.ts";
import { counted } from "../words.ts";
import { chosenLinks, neverLinkList } from "./choices.ts";
import { byId, saveFile, showView } from "./dom.ts";
import { type Draft, Editor } from "./editor.ts";
import { shareIn } from "./edits.ts";
import { ReadingView } from "./reading-view.ts";
import { attempt, call } from "./requests.ts";
import { type Host, Review } from "./review.ts";
import { store, stored } from "./tab-storage.ts";

/** The address of the reader, so that Back, Forward and a reload go between it and the editor. */
const LINKED_HASH = "#linked";

interface Progress {
  decisions: Decision[];
  /** Set once the user has moved the slider. */
  threshold?: number;
  /** Which paragraphs the model has read. */
  read?: string;
}

const form = byId<HTMLFormElement>("editor");
const slider = byId<HTMLInputElement>("threshold");

/** The page of `crosslinker serve`: one pasted document, kept with its decisions for as long as the tab lives. */
export class TabHost implements Host {
  readonly #editor: Editor;
  readonly #hasModel: boolean;
  readonly #view = new ReadingView(this);
  #progress: Progress = stored("progress") ?? { decisions: [] };
  /** The review of a text that another has replaced. It is taken up again if that text comes back, as by Ctrl+Z. */
  #setAside?: { text: string; progress: Progress };

  constructor(setup: Setup) {
    this.#hasModel = setup.model !== undefined;
    this.#editor = new Editor(setup, {
      hasDecisions: () => this.#ownDecisions.length > 0,
      onOpen: () => this.#startAfresh(),
      onQuestion: () => this.#showForm(),
      onEdit: (text, replaced) => this.#follow(text, replaced),
    });
    const draft = stored<Draft>("draft");
    if (draft) this.#editor.draft = draft;

    form.onsubmit = async (event) => {
      event.preventDefault();
      if (form.ariaBusy) return;
      form.ariaBusy = "true";
      byId("submit").textContent = "Linking…";
      await attempt(() => this.#link());
      form.ariaBusy = null;
      byId("submit").textContent = "Link";
    };
    byId("edit").onclick = () => {
      this.#showForm();
      byId("text").focus({ preventScroll: true });
    };
    byId("forget-all").onclick = () => {
      this.#startAfresh();
      byId("text").focus({ preventScroll: true });
    };
    byId("download-rejections").onclick = () => saveFile("never-link.txt", neverLinkList(this.#progress.decisions));
    slider.oninput = () => {
      this.#progress.threshold = slider.valueAsNumber;
      this.#view.repaint();
    };
    window.onpopstate = () => attempt(() => this.start());
    window.onpagehide = () => this.#keep();
    window.onbeforeunload = (event) => {
      if (!this.#keep()) event.preventDefault();
    };
  }

  /** Shows the view that the address names. */
  async start(): Promise<void> {
    if (location.hash !== LINKED_HASH || this.#editor.draft.text === "") return this.#showEditor();
    await this.#link().catch((error) => {
      this.#showEditor();
      throw error;
    });
  }

  get #ownDecisions(): Decision[] {
    return this.#progress.decisions.filter(({ model }) => !model);
  }

  #keep(): boolean {
    return store("progress", this.#progress) && store("draft", this.#editor.draft);
  }

  #startAfresh(): void {
    this.#progress = { decisions: [] };
    this.#setAside = undefined;
    this.#showForm();
  }

  /** Decisions and the threshold belong to the text that they were made on, and to its revisions. */
  #follow(text: string, replaced?: string): void {
    const earlier = this.#setAside;
    if (replaced !== undefined) {
      const progress = this.#progress;
      if (progress.decisions.length > 0 || progress.threshold !== undefined)
        this.#setAside = { text: replaced, progress };
      this.#progress = { decisions: [] };
    }
    if (earlier && this.#progress.decisions.length === 0 && shareIn(earlier.text, text) > 0.5) {
      this.#progress = earlier.progress;
      if (this.#setAside === earlier) this.#setAside = undefined;
    }
    this.#showEditor();
  }

  #showForm(): void {
    if (location.hash) history.pushState(null, "", "/");
    this.#showEditor();
  }

  #showEditor(): void {
    const { length } = this.#ownDecisions;
    byId("kept").hidden = length === 0;
    byId("kept-count").textContent = `${counted(length, "decision")} will be kept.`;
    showView("editor");
  }

  /** The model's answers are kept as decisions, so it is not asked again about a paragraph that has not changed. */
  async #askModel(request: object): Promise<void> {
    const progress = this.#progress;
    if (!this.#hasModel || !this.#editor.draft.usesModel) {
      Object.assign(progress, { decisions: this.#ownDecisions, read: undefined });
      return;
    }
    const source = { ...request, decisions: progress.decisions };
    const { read, ...change } = await call<ModelAnswer>("/reader/ask", { source, read: progress.read });
    Object.assign(progress, { decisions: changeDecisions(progress.decisions, change), read });
  }

  async #link(): Promise<void> {
    const request = this.#editor.request();
    await this.#askModel(request);
    const review = await Review.open(this, async () => ({ ...request, decisions: this.#progress.decisions }));
    // The user may have gone on typing. The view, its decisions and its download must all be of one text.
    if (this.#editor.draft.text !== request.text) return this.#link();
    if (location.hash !== LINKED_HASH) history.pushState(null, "", LINKED_HASH);
    this.#keep();
    byId("document-name").textContent = this.#editor.draft.name || "Your text";
    this.#view.show(review);
  }

  async #download({ answer, choices, threshold }: Review): Promise<void> {
    const { name, text } = this.#editor.draft;
    const { format, language, extension } = answer;
    const output = await call<string>("/reader/write", {
      text,
      format,
      language,
      links: chosenLinks(choices, threshold),
    });
    saveFile(`${name.replace(/\.[^.]*$/, "") || "document"}.linked.${extension}`, output);
  }

  async save(request: ChangeRequest): Promise<Saved> {
    const { change, undo } = planChange(this.#progress.decisions, request);
    this.#progress.decisions = changeDecisions(this.#progress.decisions, change);
    store("progress", this.#progress);
    return { undo };
  }

  threshold(answer: ReadingAnswer): number {
    return this.#progress.threshold ?? answer.threshold;
  }

  onChange(review: Review): void {
    const { pending, approved } = review.tally();
    slider.valueAsNumber = review.threshold;
    slider.ariaValueText = review.threshold.toFixed(2);
    byId("tally").textContent = `${slider.ariaValueText} · ${counted(pending + approved, "link")}`;
    byId<HTMLButtonElement>("download-rejections").disabled = neverLinkList(this.#progress.decisions) === "";
    byId("download").textContent = `Download .${review.answer.extension}`;
    byId("download").onclick = () => attempt(() => this.#download(review));
  }
}
