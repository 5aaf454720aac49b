import type { Decision } from "../../decisions/decision.ts";
import type { Listed } from "../listing.ts";
import { counted, FORMAT_NAMES, languageName } from "../words.ts";
import { byId, element, onSingleClick } from "./dom.ts";
import type { Review } from "./review.ts";

function whyNoLinks(review: Review): string | undefined {
  const { answer, choices } = review;
  if (choices.length === 0) return answer.whyNone;
  if (review.tally().unlinked < choices.length) return undefined;
  const best = choices.reduce((leader, next) => (next.reading.score > leader.reading.score ? next : leader));
  return `No phrase scores as high as the threshold. Lower it to ${(Math.floor(100 * best.reading.score) / 100).toFixed(2)} to link the best, “${best.mark.quote.phrase}”.`;
}

/** How the document was read, and what the reviewer should know of it. */
export function drawNotes(review: Review): void {
  const { language, format, notices } = review.answer;
  byId("read-as").textContent = `Read as ${languageName(language)} · ${FORMAT_NAMES[format]}`;
  const why = whyNoLinks(review);
  const notes = why ? [...notices, `There are no links. ${why}`] : notices;
  if (notes.join("") !== byId("notices").textContent)
    byId("notices").replaceChildren(...notes.map((note) => element("p", {}, note)));
}

/** Fills a `<details>` with decisions that no link shows, each with a button that takes it out of the list. */
export function drawDecisions(
  details: HTMLElement,
  heading: string,
  listed: readonly Listed[],
  forget: (decision: Decision) => void,
): void {
  const items = listed.map(({ decision, remark }) => {
    const { phrase, verdict, title, model } = decision;
    const words = `“${phrase}” as ${title}, ${verdict}${model ? ` by ${model}` : ""}`;
    const text = element("span", {}, words, remark ? element("small", {}, remark) : "");
    const button = element("button", { ariaLabel: `Forget ${phrase}` }, "Forget");
    onSingleClick(button, () => forget(decision));
    return element("li", { className: "line" }, text, button);
  });
  details.hidden = listed.length === 0;
  details.replaceChildren(
    element("summary", {}, `${heading}: ${counted(listed.length, "decision")}`),
    element("ul", {}, ...items),
  );
}
