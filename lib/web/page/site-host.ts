import type { ChangeRequest, Saved } from "../changes.ts";
import type { SiteListing } from "../listing.ts";
import type { ReadingAnswer } from "../reading.ts";
import { choiceOn, isInDispute, standingOf } from "../standing.ts";
import type { Progress, Proposal } from "../survey.ts";
import { counted } from "../words.ts";
import { addressedDocument, addressOf, CONCEPTS_HASH } from "./addresses.ts";
import { type ConceptHost, ConceptView } from "./concept-view.ts";
import { DocumentList } from "./document-list.ts";
import { byId } from "./dom.ts";
import { ReadingView } from "./reading-view.ts";
import { attempt, call, showProblem } from "./requests.ts";
import { type Host, Review } from "./review.ts";

/** The documents linked in one request, so that a large site's list fills as it goes and decisions never wait long. */
const DOCUMENTS_A_REQUEST = 25;

function showSaving(state: string): void {
  for (const id of ["saved", "concepts-saved"]) byId(id).textContent = state;
}

/** The page of `crosslinker review`: a site's documents, with each decision saved to its decisions file. */
export class SiteHost implements Host, ConceptHost {
  readonly #reader = new ReadingView(this);
  readonly #concepts = new ConceptView(this);
  readonly #list = new DocumentList({
    forget: (decision) => attempt(() => this.save({ remove: [decision] }).then(() => this.start())),
    move: () => attempt(() => call("/review/move", {}).then(() => this.start())),
  });
  /** Counts the changes of view, so that work for an earlier one stops. */
  #visit = 0;
  #lastSave: Promise<unknown> = Promise.resolve();
  #unsaved = 0;

  constructor(decisionsFile: string) {
    byId("decisions-file").textContent = decisionsFile;
    byId("next-document").onclick = byId("begin").onclick = () => this.onwards();
    byId("begin-concepts").onclick = () => location.assign(CONCEPTS_HASH);
    window.onhashchange = () => attempt(() => this.start());
    // Another tab, or an editor, may have changed or repaired the files meanwhile.
    window.onfocus = () => {
      if (!addressedDocument()) attempt(() => this.start());
      else if (!byId("reader").hidden && !byId<HTMLDialogElement>("search").open) attempt(() => this.#reader.reload());
    };
    window.onbeforeunload = (event) => {
      if (this.#unsaved > 0) event.preventDefault();
    };
  }

  get wantsDisputes(): boolean {
    return this.#list.wantsDisputes;
  }

  /** Shows the view that the address names. */
  async start(): Promise<void> {
    const visit = ++this.#visit;
    const addressed = addressedDocument();
    document.title = addressed ? `${addressed.id} · crosslinker` : "crosslinker";
    if (!addressed) return location.hash === CONCEPTS_HASH ? this.#concepts.show() : this.#showList();
    const { id, start } = addressed;
    // No key may act on the view that is being left.
    byId("reader").hidden = byId("concepts").hidden = true;
    const source = (): Promise<object> => this.#lastSave.then(() => ({ id }));
    const review = await Review.open(this, source).catch((error) => {
      history.replaceState(null, "", "/");
      this.start().catch(showProblem);
      throw error;
    });
    if (visit !== this.#visit) return;
    byId("document-name").textContent = this.#list.lastOpen = id;
    this.#reader.show(review);
    if (!this.#reader.openAt(start)) this.#reader.openDue();
  }

  /** Asks a route about documents, a few at a time, until the view changes. */
  async *#inBatches<Item>(path: string, ids: string[]): AsyncGenerator<{ items: Item[]; read: number }> {
    const visit = this.#visit;
    for (let at = 0; at < ids.length; at += DOCUMENTS_A_REQUEST) {
      const batch = ids.slice(at, at + DOCUMENTS_A_REQUEST);
      const items = await call<Item[]>(path, { ids: batch });
      if (visit !== this.#visit) return;
      yield { items, read: at + batch.length };
    }
  }

  async #listing(): Promise<SiteListing> {
    await this.#lastSave;
    return call("/review/documents");
  }

  async #showList(): Promise<void> {
    const visit = this.#visit;
    this.#list.show();
    const listing = await this.#listing().catch((error) => {
      this.#list.fail();
      throw error;
    });
    if (visit !== this.#visit) return;
    this.#list.draw(listing);
    for await (const { items } of this.#inBatches<Progress>("/review/progress", listing.ids)) this.#list.update(items);
  }

  async proposals(onProgress: (read: number, total: number) => void): ReturnType<ConceptHost["proposals"]> {
    const visit = this.#visit;
    const listing = await this.#listing();
    const ids = listing.ids.filter((id) => this.#list.matches(id));
    const limits = [
      ids.length < listing.ids.length && `the ${counted(ids.length, "document")} that the filter shows`,
      this.wantsDisputes && "where the model and the linker disagree",
    ].filter(Boolean);
    byId("concepts-scope").textContent = limits.length > 0 ? `Only ${limits.join(", and only ")}` : "";
    const batches: Proposal[][] = [];
    for await (const { items, read } of this.#inBatches<Proposal>("/review/proposals", ids)) {
      batches.push(items);
      onProgress(read, ids.length);
    }
    const isWanted = ({ mark }: Proposal): boolean =>
      this.wantsDisputes ? isInDispute(choiceOn(mark)) : standingOf(choiceOn(mark)) === "pending";
    return visit === this.#visit ? { all: batches.flat().filter(isWanted), to: listing.to } : undefined;
  }

  async save(change: ChangeRequest): Promise<Saved> {
    const saving = this.#lastSave.then(() => call<Saved>("/review/decide", change));
    this.#lastSave = saving.catch(() => {});
    this.#unsaved++;
    showSaving("Saving…");
    try {
      const saved = await saving;
      const { overruled = 0 } = saved;
      if (overruled > 0)
        showSaving(`Saved. That also rejected ${counted(overruled, "link")} that you had added or switched.`);
      else if (this.#unsaved === 1) showSaving("Saved");
      return saved;
    } catch (error) {
      showSaving("Not saved");
      throw error;
    } finally {
      this.#unsaved--;
    }
  }

  threshold(answer: ReadingAnswer): number {
    return answer.threshold;
  }

  onChange(review: Review): void {
    const { approved, rejected, everywhere } = review.tally();
    const [due, stale] = [review.due.length, review.answer.stale.length];
    const left = [
      due > 0 && `${due.toLocaleString("en")} ${this.wantsDisputes ? "disputed" : "left"}`,
      stale > 0 && `${stale.toLocaleString("en")} stale`,
    ].filter(Boolean);
    const none = this.wantsDisputes ? "None disputed" : "Nothing left";
    byId("tally").textContent =
      `${left.join(" · ") || none} · ${approved} approved · ${rejected + everywhere} rejected`;
    byId("next-document").classList.toggle("primary", due === 0);
  }

  /** Opens the next document that the filter shows and that has something left, round the end, or else the list. */
  onwards(): void {
    const visit = ++this.#visit;
    const open = addressedDocument()?.id;
    attempt(async () => {
      const { ids } = await this.#listing();
      const place = ids.indexOf(open ?? "");
      const others = [...ids.slice(place + 1), ...ids.slice(0, Math.max(0, place))].filter((id) =>
        this.#list.matches(id),
      );
      for await (const { items } of this.#inBatches<Progress>("/review/progress", others)) {
        const next = items.find((progress) => this.#list.isDue(progress));
        if (next) return location.assign(addressOf(next.id));
      }
      if (visit !== this.#visit) return;
      if (open !== undefined) history.pushState(null, "", "/");
      await this.start();
    });
  }
}
