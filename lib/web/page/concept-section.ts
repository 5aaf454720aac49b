import type { Proposal } from "../survey.ts";
import { shownTitle } from "../words.ts";
import { addressOf } from "./addresses.ts";
import { element, quiet } from "./dom.ts";
import { fetchMeanings, meaningLabel } from "./meaning-list.ts";
import { modelsVerdict, percent } from "./reasons.ts";
import { showProblem } from "./requests.ts";

/** A mention's tick box, and the digit key that works it if it has one. */
export type Tick = (proposal: Proposal) => { box: HTMLInputElement; digit?: number };

function mentionItem(proposal: Proposal, tick: Tick): HTMLElement {
  const { file, language, mark, sentence } = proposal;
  const { box, digit } = tick(proposal);
  const words = element("span", { className: "sentence", lang: language, dir: "auto" });
  words.append(sentence.before, element("mark", {}, mark.quote.phrase), sentence.after);
  const { probability } = mark.reading;
  const note = modelsVerdict(mark) ?? (probability === undefined ? "" : `${percent(probability)} sure of the meaning`);
  return element(
    "li",
    {},
    element("label", {}, box, words, digit ? element("kbd", { ariaHidden: "true" }, String(digit)) : ""),
    element("div", { className: "line" }, element("a", { href: addressOf(file, mark.start) }, file), quiet(note)),
  );
}

/** One concept and its mentions. Its heading is drawn at once from a link, and again when the index has described it. */
export function conceptSection(proposals: readonly Proposal[], to: string[], tick: Tick): HTMLElement {
  const [{ language, mark }] = proposals;
  const { concept, targets } = mark.reading;
  const heading = element("h2", { tabIndex: -1 }, meaningLabel({ concept: concept.title, about: "" }));
  fetchMeanings({ language, to }, mark.quote.phrase, [concept.title]).then((meanings) => {
    const meaning = meanings.find((one) => one.concept === concept.title);
    if (meaning) heading.replaceChildren(meaningLabel(meaning));
  }, showProblem);

  const { title, tag } = shownTitle(targets[0]);
  const article = element("a", { href: targets[0].url, lang: tag, target: "_blank", rel: "noreferrer" }, title);
  const list = element("ol", {});
  for (const proposal of proposals) list.append(mentionItem(proposal, tick));
  return element("div", { className: "concept" }, element("div", { className: "line" }, heading, article), list);
}
