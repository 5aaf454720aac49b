import * as z from "zod";
import { httpFetch, reasonOfFailure } from "../http/fetch.ts";
import { BusyError } from "../http/request.ts";
import { ANSWER_SCHEMA } from "./answer.ts";
import { DOES_NOT_FIT, type Model, ModelError, ModelUnavailableError, type Question, type Reply } from "./model.ts";
import { KEY_VARIABLE } from "./options.ts";

const LONGEST_MESSAGE = 300;
const RESPONSE_FORMAT = { type: "json_schema", json_schema: { name: "links", strict: true, schema: ANSWER_SCHEMA } };
const REFUSES_SCHEMA = /response_format|json_schema/i;
/** How llama.cpp says that its model's answer was malformed. */
const GARBLED = /^Failed to parse/;
/** Failures that say the address or the key is wrong, which waiting does not mend. */
const NOT_THERE = /ECONNREFUSED|ENOTFOUND|certificate|redirect|bad port|header/i;

const completionSchema = z.object({
  choices: z
    .array(
      z.object({
        message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
        finish_reason: z.string().nullish(),
      }),
    )
    .min(1),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).optional().catch(undefined),
});

const failureSchema = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]),
});

/** Matches a key however its punctuation was escaped, for JSON, an address or HTML. */
function patternOf(key: string): RegExp {
  return new RegExp(key.replace(/\W/g, String.raw`(?:\\u\w{4}|%\w\w|&#?\w+;|\\?\W)`), "g");
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function replyOf({ choices: [{ message, finish_reason }], usage }: z.output<typeof completionSchema>): Reply {
  const isRefused = Boolean(message.refusal) || finish_reason === "content_filter";
  return {
    text: message.content ?? "",
    end: isRefused ? "refused" : finish_reason === "length" ? "too long" : "complete",
    tokens: usage && { input: usage.prompt_tokens, output: usage.completion_tokens },
  };
}

/** A model on any server that speaks OpenAI's chat completions. Each question is one request, with no retries. */
export function openAiModel(name: string, baseUrl: string): Model {
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/(?:\/chat\/completions)?\/*$/, "")}/chat/completions`;
  // A query may hold a secret, so messages leave it out.
  const server = `The model's server, ${url.origin}${url.pathname},`;
  const key = process.env[KEY_VARIABLE]?.trim();
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  /** Servers quote a key that they refuse, whole or in part. */
  const withoutKey = (text: string): string =>
    key ? text.replace(patternOf(key), "[key]").replace(/[^\s"']*(?:\*{3}|\.{3}\w)[^\s"']*/g, "[key]") : text;
  let takesSchema = true;

  async function post({ instructions, content }: Question, hasSchema: boolean, signal?: AbortSignal) {
    const messages = [
      { role: "system", content: instructions },
      { role: "user", content },
    ];
    const body = JSON.stringify({ model: name, messages, response_format: hasSchema ? RESPONSE_FORMAT : undefined });
    try {
      // A redirect would take the document to a host that nobody named.
      const response = await httpFetch(url, { method: "POST", headers, body, signal, redirect: "error" });
      return { response, text: await response.text() };
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      const reason = withoutKey(reasonOfFailure(error));
      throw NOT_THERE.test(reason)
        ? new ModelUnavailableError(`${server} cannot be reached: ${reason}.`)
        : new Error(reason);
    }
  }

  async function ask(question: Question, signal?: AbortSignal): Promise<Reply> {
    const hasSchema = takesSchema;
    const { response, text } = await post(question, hasSchema, signal);
    const json = jsonOf(text);
    const completion = response.ok && completionSchema.safeParse(json).data;
    if (completion) return replyOf(completion);

    const { status } = response;
    const said = withoutKey(failureSchema.safeParse(json).data?.error ?? text).replace(/\s+/g, " ");
    const reason = `HTTP ${status}: ${said.slice(0, LONGEST_MESSAGE).replace(/[. ]+$/, "")}`;
    if (status === 500 && GARBLED.test(said)) return { text: "", end: "complete" };
    if (status === 408 || status === 429 || status >= 500) throw new BusyError(reason, response.headers);
    if (status === 413 || DOES_NOT_FIT.test(said))
      return { text: "", end: "too long", tokens: { input: 0, output: 0 } };
    if (response.ok) throw new Error(`its reply is no chat completion (${reason})`);
    if (status !== 400 && status !== 422) {
      const advice = status === 404 ? "Check --model and --model-url." : `Check the key in ${KEY_VARIABLE}.`;
      throw new ModelUnavailableError(`${server} answered ${reason}. ${advice}`);
    }
    if (!hasSchema || !REFUSES_SCHEMA.test(said)) throw new ModelError(`${server} answered ${reason}.`);
    // The instructions give the form of the answer too, so the next attempt can do without the schema.
    takesSchema = false;
    throw new Error(reason);
  }

  return { name, ask };
}
