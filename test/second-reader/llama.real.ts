import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { fileWith } from "../cli/folder.ts";
import { jsonLines, run } from "../e2e/cli.ts";
import { tinyLlama } from "./tiny-llama.ts";

const KEY = "a-key-that-stays-secret";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts llama.cpp's server. Its model likes these characters, so the schema alone gives its answer a form. */
async function startLlama(context: number, liked: string) {
  const port = await freePort();
  const flags = `-c ${context} -np 1 -t 1 --temp 0 --offline --no-ui --chat-template chatml --host 127.0.0.1 --port ${port}`;
  const model = fileWith("tiny.gguf", tinyLlama(liked));
  const server = spawn("llama-server", [...flags.split(" "), "-m", model, "--api-key", KEY], {
    stdio: "ignore",
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  await once(server, "spawn");
  await vi.waitFor(async () => expect((await fetch(`http://127.0.0.1:${port}/health`)).ok).toBe(true), {
    timeout: 60_000,
  });
  return (key = KEY) =>
    run(`link --from en --to ja --format json --model tiny --model-url http://127.0.0.1:${port}/v1`, {
      input: "We flew from Brazil to Japan.",
      env: { CROSSLINKER_MODEL_KEY: key },
    });
}

it("holds its model to the schema and counts the tokens, and a wrong key stops the run", async () => {
  const link = await startLlama(4096, ']}{[:"');
  const { code, stdout, stderr } = await link();
  expect([code, stderr]).toEqual([0, expect.stringMatching(/tiny: 1 request, [\d,]+ tokens in/)]);
  const [{ links, model }] = jsonLines(stdout);
  expect([links, model.dropped]).toEqual([[], 2]);
  expect(model.tokens.input).toBeGreaterThan(1000);

  const refused = await link("a-wrong-key");
  expect(refused).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("HTTP 401") });
  expect(refused.stderr).not.toContain("a-wrong-key");
});

it.each([
  ["does not fit the context", 512, "]"],
  ["gets an answer that never ends", 2560, 'a{[:"'],
])("fails a document whose question %s", async (_, context, liked) => {
  const link = await startLlama(context, liked);
  expect(await link()).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/in 3 attempts: the last was cut short/),
  });
});
