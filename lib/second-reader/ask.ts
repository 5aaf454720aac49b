import type { ModelReport } from "../link/result.ts";
import { type Pair, parseAnswer } from "./answer.ts";
import { addTokens, estimateTokens, type Model, ModelError, type Question, type Reply, tokensUsed } from "./model.ts";
import { type Passage, partsOf } from "./passages.ts";

const ATTEMPTS = 3;

const FAULTS: Record<Reply["end"], string> = {
  complete: "was not the JSON that it was asked for",
  "too long": "was cut short, or the question does not fit the model's context",
  refused: "was a refusal",
};

/** What asking has used. Where a server counts no tokens, they are estimated. */
export type Usage = Pick<ModelReport, "requests" | "tokens">;

export interface Answered {
  part: Passage[];
  pairs: Pair[];
}

/** Measured on news and posts: an answer has up to this many tokens for each of its question's text and proposals. */
const ANSWER_SHARE = 0.3;

/** What asking these questions is likely to use. */
export function estimateUsage(questions: Question[]): Usage {
  const tokens = { input: 0, output: 0 };
  for (const question of questions) {
    const { input } = tokensUsed(question, { text: "" });
    addTokens(tokens, { input, output: Math.round(ANSWER_SHARE * estimateTokens(question.content)) });
  }
  return { requests: questions.length, tokens };
}

/** As `Promise.all`, but it waits for all, so that no request outlives its document. A fault of the run comes first. */
export async function allDone<Value>(promises: Promise<Value>[]): Promise<Value[]> {
  const settled = await Promise.allSettled(promises);
  const failures = settled.flatMap((one) => (one.status === "rejected" ? [one.reason] : []));
  if (failures.length > 0) throw failures.find((error) => !(error instanceof ModelError)) ?? failures[0];
  return settled.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
}

export interface Asker {
  model: Model;
  questionOn(part: Passage[]): Question;
  /** Is added to. */
  usage: Usage;
  signal?: AbortSignal;
}

/** Asks about one part until the answer is whole. One that was too long is asked in halves. */
export async function askAbout(asker: Asker, part: Passage[], attempt = 1): Promise<Answered[]> {
  const { model, usage, signal } = asker;
  const question = asker.questionOn(part);
  const reply = await model.ask(question, signal);
  const { text, end } = reply;
  usage.requests++;
  addTokens(usage.tokens, tokensUsed(question, reply));
  const pairs = end === "complete" ? parseAnswer(text) : undefined;
  if (pairs) return [{ part, pairs }];
  if (attempt === ATTEMPTS) {
    throw new ModelError(`${model.name} gave no usable answer in ${ATTEMPTS} attempts: the last ${FAULTS[end]}.`);
  }
  const size = part.reduce((sum, passage) => sum + estimateTokens(passage.text), 0);
  const parts = end === "too long" ? partsOf(part, Math.ceil(size / 2)) : [part];
  return (await allDone(parts.map((one) => askAbout(asker, one, attempt + 1)))).flat();
}
