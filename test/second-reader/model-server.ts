import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { keepingAll, partsOfQuestion } from "../../local-cloud/bedrock.ts";

export { keepingAll, partsOfQuestion };

/** Answers with those of the phrases that the question's text holds. */
export const knowing = (titles: Record<string, string>) => (content: string) => {
  const { text } = partsOfQuestion(content);
  const links = Object.entries(titles).filter(([phrase]) => text.includes(phrase.replace(/\[\[|\]\]/g, "")));
  return JSON.stringify({ links: links.map(([phrase, title]) => ({ phrase, title })) });
};

/** A model in the test's own process. `asked` gathers its questions. */
export function modelThat(answer: (content: string) => string) {
  const asked: string[] = [];
  const ask = async ({ content }) => {
    asked.push(content);
    return { text: answer(content), end: "complete" };
  };
  return { name: "stand-in", asked, ask };
}

type Chat = { messages: { content: string }[] };

/** What a server answers in place of a completion. */
export interface Fault {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
  hangUp?: boolean;
}

export const completion = (content, more = {}) => ({
  choices: [{ message: { role: "assistant", content }, finish_reason: "stop", ...more }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
});

/** An OpenAI-compatible server on 127.0.0.1 until the test ends. It gives each of `faults` once, in turn, before it answers. */
export async function startModel(
  answer: (content: string) => string | Promise<string> = keepingAll,
  atEnd: (stop: () => void) => void = onTestFinished,
) {
  const requests: { url?: string; headers: IncomingHttpHeaders; body: Chat }[] = [];
  const faults: (Fault | undefined)[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Chat;
    requests.push({ url: request.url, headers: request.headers, body });
    const { status = 200, headers, hangUp, ...fault } = faults.shift() ?? {};
    if (hangUp) return void request.socket.destroy();
    const reply = fault.body ?? (status === 200 ? completion(await answer(body.messages[1].content)) : {});
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => void server.close().closeAllConnections();
  atEnd(stop);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const modelUrl = `${origin}/v1`;
  return {
    origin,
    stop,
    requests,
    faults,
    options: { model: "stand-in", modelUrl },
    flags: ["--model", "stand-in", "--model-url", modelUrl],
  };
}
