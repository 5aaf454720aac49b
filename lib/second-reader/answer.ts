import * as z from "zod";

/** A phrase of the text, and the title of the article that it should link to. Neither is trusted yet. */
export interface Pair {
  phrase: string;
  title: string;
}

const pairSchema = z.object({ phrase: z.string(), title: z.string() });
const answerSchema = z.object({ links: z.array(pairSchema) });

/** A server that can hold its model to a schema is sent this one. Some refuse bounds and patterns, so it has none. */
export const ANSWER_SCHEMA = {
  type: "object",
  properties: {
    links: {
      type: "array",
      items: {
        type: "object",
        properties: { phrase: { type: "string" }, title: { type: "string" } },
        required: ["phrase", "title"],
        additionalProperties: false,
      },
    },
  },
  required: ["links"],
  additionalProperties: false,
} as const;

/** The pairs of an answer, or undefined if it is malformed. Models may put their reasoning first, or fence the JSON. */
export function parseAnswer(reply: string): Pair[] | undefined {
  const text = reply.split("</think>").at(-1) ?? "";
  // Reasoning that never ends may hold a draft.
  if (text.trimStart().startsWith("<think>")) return undefined;
  try {
    return answerSchema.safeParse(JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1))).data?.links;
  } catch {
    return undefined;
  }
}
