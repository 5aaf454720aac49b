import { approveAlways, type DecisionChange, EVERYWHERE, rejectEverywhere } from "../../decisions/change.ts";
import type { Decision, Verdict } from "../../decisions/decision.ts";
import type { Link } from "../../link/result.ts";
import type { Place } from "../marks.ts";
import type { Meaning } from "../meanings.ts";
import { type Choice, isLink, ownDecision, standingOf } from "../standing.ts";

/** What a reviewer can say of a link. Each is also the id of its button in a card. */
export type Ruling = "approved" | "always" | "rejected" | "everywhere";

export const RULING_KEYS: Record<string, Ruling> = { a: "approved", y: "always", r: "rejected", e: "everywhere" };

export function isSwitched({ mark, reading }: Choice): boolean {
  return reading.concept.title !== mark.reading.concept.title;
}

export function isRuled(choice: Choice, ruling: Ruling): boolean {
  const standing = standingOf(choice);
  return ruling === "always" ? standing === "approved" && choice.always !== undefined : standing === ruling;
}

/** A concept that is rejected everywhere is either linked here only, or allowed again. */
export function canRule(choice: Choice, ruling: Ruling): boolean {
  return !isRuled(choice, "everywhere") || ruling === "approved" || ruling === "everywhere";
}

export function decisionOn(
  document: string,
  { quote }: Place,
  verdict: Verdict,
  { title, wikidata, articles }: Pick<Decision, "title" | "wikidata" | "articles">,
): Decision {
  return { document, ...quote, verdict, title, wikidata, articles };
}

/** How a decision names a meaning. */
export function conceptOf({ concept, articles }: Meaning): Pick<Decision, "title" | "wikidata" | "articles"> {
  return { ...concept, articles };
}

function verdictOfLink(choice: Choice): Verdict {
  const earlier = choice.mark.decision?.verdict;
  // Only a link that was added or switched stands against a rejection everywhere.
  if (earlier === "added" || choice.decision?.document === EVERYWHERE || choice.decision?.verdict === "added")
    return "added";
  return earlier === "switched" || isSwitched(choice) ? "switched" : "approved";
}

/** Rules on a choice. Gives the change that this makes to the list of decisions, in which it replaces a model's. */
export function rule(document: string, choice: Choice, ruling: Ruling, reading = choice.reading): DecisionChange {
  const earlier = choice.decision;
  choice.reading = reading;
  // An earlier decision's title may be an address, which is then all that names its page.
  const concept = (!isSwitched(choice) && choice.mark.decision) || conceptOf(reading);
  const links = ruling === "approved" || ruling === "always";
  const decision = decisionOn(document, choice.mark, links ? verdictOfLink(choice) : "rejected", concept);
  choice.decision = ruling === "everywhere" ? rejectEverywhere(decision) : decision;
  if (ruling === "always") choice.always = approveAlways(decision);
  else if (isSwitched(choice)) choice.always = undefined;
  const put = ruling === "always" ? [decision, approveAlways(decision)] : [choice.decision];
  // A rejection everywhere bears on other documents too, so a new ruling here leaves it in place. And a new one leaves
  // a switch in place for the server to turn into a rejection, or the meaning that it replaced would return.
  const isKept =
    earlier?.document === EVERYWHERE || (ruling === "everywhere" && earlier?.verdict === "switched" && !earlier.model);
  return { put, remove: earlier && !isKept ? [earlier] : [] };
}

/** Takes back a ruling. Gives no change where the link has none of its own, as when the glossary approves it. */
export function withdraw(choice: Choice, ruling: Ruling): DecisionChange | undefined {
  const withdrawn = ruling === "always" ? choice.always : ownDecision(choice);
  if (ruling === "always") choice.always = undefined;
  else if (withdrawn) Object.assign(choice, { reading: choice.mark.reading, decision: undefined });
  return withdrawn && { remove: [withdrawn] };
}

export function joinChanges(changes: readonly DecisionChange[]): DecisionChange {
  return { put: changes.flatMap(({ put = [] }) => put), remove: changes.flatMap(({ remove = [] }) => remove) };
}

export function chosenLinks(choices: readonly Choice[], threshold: number): Link[] {
  return choices
    .filter((choice) => isLink(standingOf(choice, threshold)))
    .map(({ mark: { quote, start, end }, reading: { score, concept, targets } }) => {
      return { text: quote.phrase, start, end, score, concept, targets, alternatives: [] };
    });
}

/** It names concepts, not phrases: otherwise the link would only move to the concept's next mention. */
export function neverLinkList(decisions: readonly Decision[]): string {
  const titles = decisions.flatMap(({ verdict, title, model }) =>
    verdict === "rejected" && !model ? `${title}\n` : [],
  );
  return [...new Set(titles)].join("");
}
