import type { Json } from "./template.ts";

/** The text that a question is about, and the proposals in it as pairs of a phrase and a title. */
export function partsOfQuestion(content: string) {
  const [, listed, text] = /# Proposals\n(.*?)\n\n# Text[^\n]*\n(.*)/s.exec(content) ?? [];
  const proposals = listed.split("\n").flatMap((line) => {
    const [, phrase, title] = /^(.*) -> (.*?)(?: \[| \| |$)/.exec(line) ?? [];
    return phrase ? [{ phrase, title }] : [];
  });
  return { proposals, text };
}

export const keepingAll = (content: string): string => JSON.stringify({ links: partsOfQuestion(content).proposals });

/** Bedrock's Converse. There is no model behind it: unless it is told otherwise, it keeps every proposal. */
export class Bedrock {
  /** Gives the text of the reply to a question, or the name of an error. */
  answer: (content: string) => string | { error: string } | Promise<string> = keepingAll;

  async converse({ messages }: Json): Promise<Json> {
    const text = await this.answer(messages.at(-1).content[0].text);
    if (typeof text !== "string") return text;
    return { output: { message: { role: "assistant", content: [{ text }] } }, stopReason: "end_turn" };
  }
}
