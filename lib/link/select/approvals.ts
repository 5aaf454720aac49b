import { foldPhrase, formOf } from "../../text/fold.ts";
import type { Ranked } from "../job.ts";
import type { Links } from "./links.ts";
import { alwaysOf, type ReadDecision, type Rules } from "./rules.ts";
import type { Selection } from "./selection.ts";

// Which links count as approved by a person, besides those that a decision in their own document made.

const isUnderReview = ({ options }: Ranked): boolean => options.decisions !== undefined || options.approvedOnly;

/** A person wrote the glossary. Call this when only people's decisions and the glossary have made links. */
export function approveGlossary({ job, selection }: Links): void {
  if (isUnderReview(job)) for (const link of selection.links) link.verdict ??= "approved";
}

/** Whether a model has dropped a link that a person always approves. */
export function yieldsToAlways({ decision, concept }: ReadDecision, { language }: Ranked, rules: Rules): boolean {
  const { verdict, phrase } = decision;
  return Boolean(verdict === "rejected" && concept && alwaysOf(rules, foldPhrase(phrase, language), concept));
}

/** "Always" makes no link of its own. It approves those whose phrase the linker itself has read as its concept. */
export function applyAlways({ selection, space }: Links, rules: Rules): void {
  if (rules.everywhere.always.size === 0) return;
  for (const [place, link] of selection.links.entries()) {
    const meaning = selection.sources[place];
    const decision = meaning && alwaysOf(rules, formOf(space.tokens, ...selection.spans[place]), meaning.concept);
    if (!decision) continue;
    if (link.model || !link.verdict) link.verdict = "approved";
    delete link.model;
    selection.decisions.push({ decision, start: link.start, end: link.end });
  }
}

/** Counts the links that no decision covers and, with `approvedOnly`, takes out all that no person has approved. */
export function countUnreviewed(links: Links): Selection {
  const { selection, job } = links;
  const { approvedOnly } = job.options;
  const isReviewed = selection.links.map(({ verdict, model }) => verdict && !(approvedOnly && model));
  selection.awaitingReview = isReviewed.filter((is) => !is).length;
  if (!approvedOnly) return selection;
  for (const [place, meaning] of selection.sources.entries()) {
    if (meaning && !isReviewed[place]) links.refuse(meaning, "review");
  }
  const reviewed = <Item>(items: Item[]): Item[] => items.filter((_, place) => isReviewed[place]);
  selection.links = reviewed(selection.links);
  selection.sources = reviewed(selection.sources);
  selection.spans = reviewed(selection.spans);
  return selection;
}
