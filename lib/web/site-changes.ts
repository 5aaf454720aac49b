import * as z from "zod";
import { HttpError } from "../api/reply.ts";
import { EVERYWHERE, isAlways, isDecision } from "../decisions/change.ts";
import { type Decision, decisionSchema } from "../decisions/decision.ts";
import { updateDecisions } from "../decisions/file.ts";
import type { Index } from "../index/index.ts";
import { validate } from "../validate.ts";
import { isOvertaken, planChange, type Saved } from "./changes.ts";
import { conceptsTitled } from "./meanings.ts";
import type { Site } from "./site.ts";

const changeSchema = z.strictObject({
  put: z.array(decisionSchema).default([]),
  remove: z.array(decisionSchema).default([]),
  isUndo: z.boolean().default(false),
});

export const isRejectionEverywhere = ({ document, verdict }: Decision): boolean =>
  document === EVERYWHERE && verdict === "rejected";

/** A person's added or switched link stands against a rejection everywhere, which every other decision yields to. */
export const isException = ({ verdict, model }: Decision): boolean =>
  !model && (verdict === "added" || verdict === "switched");

/** Gives a test of whether two of these decisions are about one concept, in whichever language each names it. */
export async function sameConceptTest(
  index: Index,
  decisions: readonly Decision[],
): Promise<(a: Decision, b: Decision) => boolean> {
  const titles = [...new Set(decisions.map(({ title }) => title))];
  const concepts = await conceptsTitled(index, titles, "en");
  const ids = new Map(titles.map((title, place) => [title, concepts[place]?.id]));
  const idOf = ({ title }: Decision): number | string => ids.get(title) ?? title;
  return (a, b) => (a.wikidata && b.wikidata ? a.wikidata === b.wikidata : idOf(a) === idOf(b));
}

/** Gives a test for the decisions that would go on linking a concept which `put` rejects everywhere. */
async function overruledTest(index: Index, site: Site, put: Decision[]): Promise<(decision: Decision) => boolean> {
  const rejections = put.filter(isRejectionEverywhere);
  if (rejections.length === 0) return () => false;
  const mayLink = (decision: Decision): boolean => isException(decision) || isAlways(decision);
  const isSame = await sameConceptTest(index, [...rejections, ...(await site.decisions()).filter(mayLink)]);
  return (decision) => mayLink(decision) && rejections.some((rejection) => isSame(rejection, decision));
}

/**
 * Makes the page's change to the decisions file. A rejection everywhere also ends the concept's "Always", and turns
 * its added and switched links into rejections: if those were deleted, the meanings that they replaced would return.
 */
export async function saveChange(index: Index, site: Site, body: unknown): Promise<Saved> {
  const { put, remove, isUndo } = validate(changeSchema, body);
  // The page knows a moved document's decisions by its new id.
  await site.move(new Set([...put, ...remove].map(({ document }) => document)));
  const isOverruled = await overruledTest(index, site, isUndo ? [] : put);
  let saved!: Saved;
  await updateDecisions(site.settings.decisionsFile, (entries) => {
    const held = entries.filter(isDecision);
    if (isUndo && isOvertaken(held, { put, remove }))
      throw new HttpError(409, "That was not undone: it has been decided again since, in another tab or in the file.");
    const overruled = held.filter(isOverruled);
    const rejections = overruled.filter(isException).map((link): Decision => ({ ...link, verdict: "rejected" }));
    const { change, undo } = planChange(held, { put: [...rejections, ...put], remove: [...overruled, ...remove] });
    saved = { undo, overruled: rejections.length };
    return change;
  });
  return saved;
}
