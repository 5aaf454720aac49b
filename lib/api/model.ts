import * as z from "zod";
import type { DocumentInput } from "../documents/document.ts";
import { CrosslinkerError, LimitError, UsageError } from "../errors.ts";
import type { Index } from "../index/index.ts";
import type { LinkOptions } from "../link/options.ts";
import { documentOf, type Linked, understand } from "../link/pipeline.ts";
import type { SecondReader } from "../second-reader/link.ts";
import { checkModelOptions } from "../second-reader/options.ts";

/** The `model` of a request or an upload. Only whoever runs the server can say which model there is, and where. */
export const modelChoiceSchema = z
  .union([z.boolean(), z.string()])
  .optional()
  .describe("`true` has the server's language model check and add links. So does that model's name, and no other");

export type ModelChoice = z.output<typeof modelChoiceSchema>;

/** The model that a server offers to its requests. */
export interface OfferedSecondReader extends SecondReader {
  /** Set where a request must be answered in a fixed time. One that needs more questions is refused before any is asked. */
  mostQuestions?: number;
}

/** Whether a request or an upload asks for the model of this name. It cannot be linked without the model that it asks for. */
export function asksForModel(choice: ModelChoice, offered: string | undefined, options: LinkOptions): boolean {
  if (choice === undefined || choice === false) return false;
  if (offered === undefined) {
    throw new UsageError(
      'This server has no language model. Leave "model" out, or give it one: the stack\'s "model" setting, or serve --model.',
    );
  }
  if (choice !== true && choice !== offered) {
    throw new UsageError(`This server's model is ${offered}, and no other can be named. Give that name, or true.`);
  }
  checkModelOptions(options);
  return true;
}

/** Gives the way to link these documents with a second reader, unless they are too many or too long for it. */
export async function linkerWithModel(
  index: Index,
  inputs: DocumentInput[],
  options: LinkOptions,
  secondReader: OfferedSecondReader,
): Promise<(input: DocumentInput) => Promise<Linked>> {
  // Loaded here, so that a server which is never asked for a model starts no slower.
  const [{ rankWithModel }, { partsOf, passagesOf }] = await Promise.all([
    import("../second-reader/link.ts"),
    import("../second-reader/passages.ts"),
  ]);
  const questionsOn = (input: DocumentInput): number => {
    try {
      return partsOf(passagesOf(documentOf(input, options))).length;
    } catch (error) {
      // A document that cannot be read gets its error when it is linked.
      if (error instanceof CrosslinkerError) return 0;
      throw error;
    }
  };
  const { mostQuestions } = secondReader;
  if (mostQuestions !== undefined) {
    const questions = inputs.reduce((sum, input) => sum + questionsOn(input), 0);
    if (questions > mostQuestions) {
      throw new LimitError(
        `This takes ${questions} requests to the model, and there is time for only ${mostQuestions}. ` +
          "Send it through POST /jobs, or upload it to the bucket.",
      );
    }
  }
  return async (input) => rankWithModel(index, await understand(index, input, options), secondReader);
}
