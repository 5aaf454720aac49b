import { CrosslinkerError, InputError } from "../errors.ts";

export interface Question {
  /** The task. It is the same for every document that is linked with the same options. */
  instructions: string;
  /** A part of one document, and the linker's proposals for it. */
  content: string;
}

export interface Tokens {
  input: number;
  output: number;
}

export interface Reply {
  text: string;
  /** `too long` is for a question that the model cannot take, and for an answer that was cut short. */
  end: "complete" | "too long" | "refused";
  /** Absent where the server does not count them. */
  tokens?: Tokens;
}

/** A language model on some server. */
export interface Model {
  /** As the user gave it. Its decisions carry this. */
  readonly name: string;
  /** Rejects with a `ModelError`, a `ModelUnavailableError` or, where waiting may help, any other error. */
  ask(question: Question, signal?: AbortSignal): Promise<Reply>;
}

/** The model gave no usable answer about one document. Others may still be linked. */
export class ModelError extends InputError {
  override readonly name: string = "ModelError";
}

/** The model cannot be asked at all: it is unknown, out of reach or refuses the key, or the requests are used up. */
export class ModelUnavailableError extends CrosslinkerError {
  override readonly name: string = "ModelUnavailableError";
}

/** How servers say that a question does not fit the model. */
export const DOES_NOT_FIT =
  /context.{0,12}(?:size|length|window)|(?:input|prompt) is too long|too many (?:input )?tokens/i;

const WIDE = /[\u2e80-\ud7ff\uf900-\ufaff]/g;

/** Common tokenisers make about one token of four Latin letters, or of one Chinese, Japanese or Korean character. */
export function estimateTokens(text: string): number {
  const narrow = text.replace(WIDE, "").length;
  return Math.ceil(narrow / 4) + text.length - narrow;
}

/** The server's count of an exchange's tokens, or else an estimate. */
export function tokensUsed(
  { instructions, content }: Question,
  { text, tokens }: Pick<Reply, "text" | "tokens">,
): Tokens {
  return tokens ?? { input: estimateTokens(instructions + content), output: estimateTokens(text) };
}

export function addTokens(sum: Tokens, { input, output }: Tokens): void {
  sum.input += input;
  sum.output += output;
}
