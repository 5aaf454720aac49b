import type { Verdict } from "../../decisions/decision.ts";
import type { Reading } from "../../link/result.ts";
import type { Mark } from "../marks.ts";
import type { DescribedMeaning } from "../meanings.ts";
import { type Choice, standingOf } from "../standing.ts";
import { listOf } from "../words.ts";
import { isSwitched } from "./choices.ts";

const MOST_SUPPORT_NAMED = 3;
const SURE = 0.9;
const LIKELY = 0.65;
const POSSIBLE = 0.1;
/** A score this little above the threshold could as well have fallen below it. */
const NARROW_MARGIN = 0.1;

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function usageSentence(phrase: string, usage: DescribedMeaning["usage"]): string[] {
  if (!usage || usage.total === 0) return [];
  const { count, total } = usage;
  const share = count === total ? "all" : count === 0 ? "none" : percent(count / total);
  if (total === 1)
    return [`The one link on “${phrase}” in the index leads to ${count === 1 ? "this" : "another"} article.`];
  return [`Of the ${total.toLocaleString("en")} links on “${phrase}” in the index, ${share} lead to this article.`];
}

function meaningSentence({ probability }: Reading, [rival]: Reading[]): string[] {
  if (probability === undefined) return [];
  if (probability >= SURE) return ["This is almost surely what it means here."];
  if (probability >= LIKELY) return ["This is probably what it means here."];
  if ((rival?.probability ?? 0) >= POSSIBLE) return [`The meaning is in doubt: it may be ${rival.concept.title}.`];
  return ["No other meaning in the index is likely, but this one is not sure."];
}

function worthSentence(score: number, threshold: number): string {
  const figures = `it scores ${score.toFixed(2)}, and links start at ${threshold.toFixed(2)}`;
  if (score < threshold) return `It is a weak link: ${figures}.`;
  return `It ${score < threshold + NARROW_MARGIN ? "only just" : "clearly"} deserves a link: ${figures}.`;
}

const MODELS_VERDICTS: Record<Verdict, string> = {
  approved: "kept this link",
  switched: "chose this meaning",
  added: "added this link",
  rejected: "dropped this link",
};

/** What a model decided on a mark, if one did. */
export function modelsVerdict({ decision, isDisputed }: Mark): string | undefined {
  if (!decision?.model) return undefined;
  return `The model ${decision.model} ${MODELS_VERDICTS[decision.verdict]}${isDisputed ? ", against the linker" : ""}`;
}

/** Why a phrase stands as it does, in plain sentences. They are always about the meaning that is now chosen. */
export function reasonsFor(choice: Choice, threshold: number, usage: DescribedMeaning["usage"]): string[] {
  const { mark, reading, decision, always } = choice;
  const { phrase } = mark.quote;
  const { title } = reading.concept;
  const standing = standingOf(choice, threshold);
  if (standing === "everywhere") return [`You rejected ${title} in every document.`];
  if (standing === "rejected")
    return [`You rejected it, so in this document the phrase gets no link, and nothing links to ${title}.`];
  const used = usageSentence(phrase, usage);
  if (always) return [`You approved “${phrase}” as ${title} in every document where it is read that way.`, ...used];
  if (decision?.model) return [`${modelsVerdict(mark)}. No person has decided on it.`, ...used];
  if (isSwitched(choice)) return [`You chose this meaning in place of ${mark.reading.concept.title}.`, ...used];
  if (decision?.verdict === "switched") return ["You chose this meaning.", ...used];
  if (decision?.verdict === "added") return ["You added this link.", ...used];
  if (mark.isFromGlossary) return ["The glossary gives the phrase this meaning, which counts as approval.", ...used];

  const support = mark.support.slice(0, MOST_SUPPORT_NAMED);
  return [
    ...(decision ? ["You approved this link."] : meaningSentence(reading, mark.alternatives)),
    ...(support.length > 0 ? [`It goes with ${listOf(support, "and")}, which the document also mentions.`] : []),
    ...used,
    ...(decision ? [] : [worthSentence(reading.score, threshold)]),
  ];
}
