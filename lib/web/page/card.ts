import type { Target } from "../../link/result.ts";
import type { Mark } from "../marks.ts";
import type { DescribedMeaning, Meaning } from "../meanings.ts";
import type { ReadingAnswer } from "../reading.ts";
import { type Choice, type Standing, standingOf } from "../standing.ts";
import { languageName, shownTitle } from "../words.ts";
import { canRule, isRuled, RULING_KEYS } from "./choices.ts";
import { byId, element, quiet } from "./dom.ts";
import { fetchMeanings, meaningLabel } from "./meaning-list.ts";
import { percent, reasonsFor } from "./reasons.ts";
import { showProblem } from "./requests.ts";

type Offer = DescribedMeaning & { reading: Meaning };

const APPROVE_LABELS: Partial<Record<Standing, string>> = {
  rejected: "Restore",
  dropped: "Restore",
  everywhere: "Link here only",
};

/** The card of the open link. Its buttons belong to the reading view, and it draws what lies between them. */
export class Card {
  readonly #meanings = new WeakMap<Mark, DescribedMeaning[]>();
  readonly #onSwitch: (reading: Meaning) => void;
  #shown: Parameters<Card["draw"]> | undefined;
  /** The meanings on show, in order. */
  offers: Offer[] = [];

  constructor(onSwitch: (reading: Meaning) => void) {
    this.#onSwitch = onSwitch;
  }

  draw(answer: ReadingAnswer, choice: Choice, threshold: number): void {
    this.#shown = [answer, choice, threshold];
    const { mark, reading } = choice;
    if (!this.#meanings.has(mark)) this.#describe(answer, mark).catch(showProblem);
    const standing = standingOf(choice, threshold);
    byId("card-title").textContent = mark.quote.phrase;
    byId("card-title").lang = answer.language;
    byId("approve-label").textContent = APPROVE_LABELS[standing] ?? "Approve";
    for (const ruling of Object.values(RULING_KEYS)) {
      byId(ruling).ariaPressed = String(isRuled(choice, ruling));
      byId<HTMLButtonElement>(ruling).disabled = !canRule(choice, ruling);
    }

    this.offers = this.#offersFor(choice);
    const isChosen = ({ concept }: DescribedMeaning): boolean => concept === reading.concept.title;
    const hadFocus = byId("meanings").contains(document.activeElement);
    byId("meanings").replaceChildren(...this.offers.map((offer, place) => this.#option(offer, place, isChosen(offer))));
    byId("articles").replaceChildren(...articleLines(answer.to, reading.targets));
    const reasons = reasonsFor(choice, answer.threshold, this.offers.find(isChosen)?.usage);
    byId("reasons").replaceChildren(...reasons.map((reason) => element("li", {}, reason)));
    if (hadFocus) byId("meanings").querySelector<HTMLElement>(":checked")?.focus();
  }

  /** The card is drawn at once from the link itself, and again when the index has described its meanings. */
  async #describe(answer: ReadingAnswer, mark: Mark): Promise<void> {
    this.#meanings.set(mark, []);
    const titles = [mark.reading, ...mark.alternatives].map(({ concept }) => concept.title);
    this.#meanings.set(mark, await fetchMeanings(answer, mark.quote.phrase, titles));
    if (this.#shown?.[1].mark === mark) this.draw(...this.#shown);
  }

  /** The linker's readings, then the phrase's other meanings in the index, then one that was found by searching. */
  #offersFor({ mark, reading: chosen }: Choice): Offer[] {
    const meanings = this.#meanings.get(mark) ?? [];
    const offers = new Map<string, Offer>();
    for (const reading of [mark.reading, ...mark.alternatives, ...meanings.map(({ reading }) => reading), chosen]) {
      if (!reading || offers.has(reading.concept.title)) continue;
      const concept = reading.concept.title;
      offers.set(concept, { concept, about: "", ...meanings.find((known) => known.concept === concept), reading });
    }
    return [...offers.values()];
  }

  #option(offer: Offer, place: number, checked: boolean): Node {
    const { probability } = offer.reading;
    const onchange = (): void => this.#onSwitch(offer.reading);
    return element(
      "label",
      { className: "line" },
      element("input", { type: "radio", name: "meaning", checked, onchange }),
      meaningLabel(offer),
      probability === undefined ? "" : quiet(percent(probability)),
      this.offers.length > 1 && place < 9 ? element("kbd", { ariaHidden: "true" }, String(place + 1)) : "",
    );
  }
}

function articleLines(to: readonly string[], targets: readonly Target[]): Node[] {
  const line = (article: Node, note: string): Node => element("div", { className: "line" }, article, quiet(note));
  const found = targets.map((target) => {
    const { url, confidence, external } = target;
    const { title, tag } = shownTitle(target);
    const link = element("a", { href: url, lang: tag, hreflang: tag, target: "_blank", rel: "noreferrer" }, title);
    const wiki = external ? "Outside Wikipedia" : languageName(tag);
    return line(link, confidence < 1 ? `${wiki}, inferred (${percent(confidence)})` : wiki);
  });
  if (targets[0].external) return found;
  const missing = to.filter(
    (tag) => !targets.some(({ language }) => tag === language || tag.startsWith(`${language}-`)),
  );
  return [...found, ...missing.map((language) => line(quiet("No article"), languageName(language)))];
}
