import { afterEach, describe, expect, it, vi } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { bedrockModel } from "../../lib/second-reader/bedrock.ts";
import { openModel, paced } from "../../lib/second-reader/open.ts";
import { openAiModel } from "../../lib/second-reader/openai.ts";
import { completion, knowing, startModel } from "./model-server.ts";

const QUESTION = { instructions: "Link.", content: "Japan" };
const KEY = "sk-0123456789abcdef";
const hurried = (model, limits = {}) => paced(model, limits, { firstWaitMs: 1 });
afterEach(() => void vi.unstubAllEnvs());

describe("an OpenAI-compatible server", () => {
  async function start(limits?: object) {
    const server = await startModel(() => "{}");
    return { ...server, model: hurried(openAiModel("m", `${server.options.modelUrl}/`), limits) };
  }

  it("is sent the question, a schema and the key, and no key where there is none", async () => {
    vi.stubEnv("OPENAI_API_KEY", "another program's");
    const open = await start();
    await open.model.ask(QUESTION);
    expect(open.requests[0].headers.authorization).toBeUndefined();
    vi.stubEnv("CROSSLINKER_MODEL_KEY", `${KEY}\n`);
    const { model, requests } = await start();
    expect(await model.ask(QUESTION)).toEqual({ text: "{}", end: "complete", tokens: { input: 100, output: 10 } });
    expect(requests).toMatchObject([
      {
        url: "/v1/chat/completions",
        headers: { authorization: `Bearer ${KEY}` },
        body: { model: "m", response_format: { type: "json_schema" } },
      },
    ]);
  });

  it.each([
    [{ body: completion("{", { finish_reason: "length" }) }, "too long"],
    [{ status: 400, body: { error: { message: "request exceeds the available context size" } } }, "too long"],
    [{ body: completion(null, { message: { content: null, refusal: "No." } }) }, "refused"],
    [{ body: completion("", { finish_reason: "content_filter" }) }, "refused"],
  ])("%j ends as %s", async (fault, end) => {
    const { model, faults } = await start();
    faults.push(fault);
    expect(await model.ask(QUESTION)).toMatchObject({ end });
  });

  it("is asked again after a rate limit, a fault, a broken line or a page that is no completion", async () => {
    const { model, faults } = await start();
    faults.push(
      { status: 429, headers: { "retry-after": "0" } },
      { status: 503 },
      { hangUp: true },
      { body: "<html>" },
    );
    expect(await model.ask(QUESTION)).toMatchObject({ end: "complete" });
    expect(model.requests).toBe(5);
  });

  it("is asked without a schema once it has refused one", async () => {
    const { model, faults, requests } = await start();
    faults.push({ status: 400, body: { error: { message: "This response_format type is unavailable" } } });
    await model.ask(QUESTION);
    await model.ask(QUESTION);
    expect(requests.map(({ body }) => "response_format" in body)).toEqual([true, false, false]);
  });

  it.each([401, 400, 500])("never has its key repeated in an error, as after HTTP %i", async (status) => {
    vi.stubEnv("CROSSLINKER_MODEL_KEY", KEY);
    const { model, faults } = await start();
    faults.push(...Array(9).fill({ status, body: { error: { message: `Bad key ${KEY}, or sk-01234****cdef.` } } }));
    const error = await model.ask(QUESTION).catch((error) => error);
    expect(error.message).toContain(`HTTP ${status}: Bad key [key]`);
    expect(`${error.stack} ${error.cause}`).not.toMatch(/01234|cdef/);
  });

  it("has its key hidden where the server has escaped it", async () => {
    vi.stubEnv("CROSSLINKER_MODEL_KEY", "one/two+three=");
    const { model, faults } = await start();
    faults.push({ status: 401, body: { detail: "one%2Ftwo%2Bthree%3D or one&#47;two+three=" } });
    await expect(model.ask(QUESTION)).rejects.toThrow("[key] or [key]");
  });

  it("is not followed to another address", async () => {
    const [{ model, faults }, other] = [await start(), await startModel()];
    faults.push({ status: 307, headers: { location: `${other.options.modelUrl}/chat/completions` } });
    await expect(model.ask(QUESTION)).rejects.toThrow(/cannot be reached/);
    expect(other.requests).toEqual([]);
  });

  it("is sent no more than the limit, and nothing that queued behind a request that gave up", async () => {
    const limited = await start({ maxRequests: 2 });
    limited.faults.push({ status: 503 }, { status: 503 }, { status: 503 });
    await expect(limited.model.ask(QUESTION)).rejects.toThrow(/limit of 2 requests/);
    const { model, faults, requests } = await start({ parallel: 1 });
    faults.push({ status: 401 });
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => model.ask(QUESTION)));
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
    expect([limited.requests.length, requests.length]).toEqual([2, 1]);
    expect(await model.ask(QUESTION)).toMatchObject({ end: "complete" });
  });
});

describe("Amazon Bedrock", () => {
  const converse = (stopReason) => ({
    body: {
      output: {
        message: {
          role: "assistant",
          content: [{ reasoningContent: { reasoningText: { text: "Hm." } } }, { text: "{}" }],
        },
      },
      stopReason,
      usage: { inputTokens: 7, outputTokens: 3, totalTokens: 10 },
    },
  });
  const failure = (status, kind, message) => ({ status, headers: { "x-amzn-errortype": kind }, body: { message } });
  async function start(...faults) {
    const server = await startModel();
    server.faults.push(...faults);
    vi.stubEnv("AWS_ENDPOINT_URL", server.origin);
    return { ...server, model: hurried(bedrockModel("bedrock:us.maker.model-v1:0")) };
  }

  it("is asked by Converse, with a signature, again after throttling and without a schema that it refuses", async () => {
    const { model, requests } = await start(
      failure(429, "ThrottlingException", "Too many tokens, please wait"),
      failure(400, "ValidationException", "This model doesn't support the outputConfig field"),
      converse("end_turn"),
      converse("max_tokens"),
    );
    expect(await model.ask(QUESTION)).toEqual({ text: "{}", end: "complete", tokens: { input: 7, output: 3 } });
    expect(await model.ask(QUESTION)).toMatchObject({ end: "too long" });
    expect(requests[0]).toMatchObject({
      url: "/model/us.maker.model-v1%3A0/converse",
      headers: { authorization: expect.stringMatching(/^AWS4/) },
    });
    expect(requests.map(({ body }) => "outputConfig" in body)).toEqual([true, true, false, false]);
  });

  it("stops at once where access is denied", async () => {
    const { model } = await start(failure(403, "AccessDeniedException", "You may not"));
    await expect(model.ask(QUESTION)).rejects.toMatchObject({
      name: "ModelUnavailableError",
      message: expect.stringContaining("You may not"),
    });
    expect(model.requests).toBe(1);
  });
});

describe("the library", () => {
  it("takes the model from the linker or from a call", async () => {
    const { options } = await startModel(knowing({ cuppa: "Tea" }));
    const text = "We had a cuppa in Japan.";
    const fromCall = await (await openLinker()).link(text, { to: "ja", ...options });
    expect(fromCall.links).toMatchObject([{ text: "cuppa", model: "stand-in" }]);
    expect(await (await openLinker(options)).link(text, { to: "ja" })).toEqual(fromCall);
  });

  it("has no default host, and takes no password in an address", async () => {
    await expect(openModel({ model: "m" })).rejects.toThrow(/Say where "m" is/);
    const linker = await openLinker();
    await expect(linker.link("Japan", { to: "ja", model: "m", modelUrl: "" })).rejects.toThrow(/modelUrl/);
    const error = await linker
      .link("Japan", { to: "ja", model: "m", modelUrl: "http://a:secret@127.0.0.1/" })
      .catch((one) => one);
    expect(error.message).toMatch(/no password/);
    expect(error.message).not.toContain("secret");
  });
});
