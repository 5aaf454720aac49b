import { expect, it } from "vitest";
import { handleLink } from "../../lib/api/handle-link.ts";
import { problemOf } from "../../lib/api/reply.ts";
import { resultSchema } from "../../lib/api/responses.ts";
import { ModelUnavailableError } from "../../lib/second-reader/model.ts";
import { anchorsOf, SENTENCE } from "../e2e/cli.ts";
import { index } from "../link/sample.ts";
import { knowing, modelThat } from "../second-reader/model-server.ts";

const request = { text: SENTENCE, to: "ja" };
const knowingJapan = () => modelThat(knowing({ Japan: "Japan" }));
const problemIn = (answer) => answer.then(() => undefined, problemOf);

it.each([true, "stand-in"])("is asked by a request whose model is %j", async (choice) => {
  const result = await handleLink(index, { ...request, model: choice }, { model: knowingJapan() });
  expect([anchorsOf(result), resultSchema.parse(result).model.name]).toEqual([["Japan"], "stand-in"]);
});

it.each([undefined, false])("is not asked by a request whose model is %j", async (choice) => {
  const model = knowingJapan();
  expect(await handleLink(index, { ...request, model: choice }, { model })).toEqual(await handleLink(index, request));
  expect(model.asked).toEqual([]);
});

it.each([
  [{ model: "another" }, /model is stand-in, and no other/],
  [{ model: "" }, /no other/],
  [{ model: true, modelUrl: "http://127.0.0.1:9/v1" }, /modelUrl/],
  [{ model: true, approvedOnly: true }, /only what a person approved/],
])("refuses %j", async (options, cause) => {
  const model = knowingJapan();
  const problem = await problemIn(handleLink(index, { ...request, ...options }, { model }));
  expect([problem.status, problem.detail, model.asked]).toEqual([400, expect.stringMatching(cause), []]);
});

it("gives no unchecked links where there is no model, or it is out of reach", async () => {
  const asking = { ...request, model: true };
  expect((await problemIn(handleLink(index, asking))).detail).toMatch(/has no language model/);
  const model = { name: "gone", ask: () => Promise.reject(new ModelUnavailableError("It is gone.")) };
  expect(await problemIn(handleLink(index, asking, { model }))).toMatchObject({ status: 502, detail: "It is gone." });
});

it("fails only the document of a batch about which the model talks nonsense", async () => {
  const model = modelThat((content) => (content.includes("Brazil") ? "Hello!" : '{"links": []}'));
  const documents = [{ text: SENTENCE }, { text: "Brazil exports sugar to Italy." }, {}, { text: "\0\0\0" }];
  const { results } = await handleLink(index, { documents, to: "ja", model: true }, { model, mostQuestions: 2 });
  expect(results.map(({ links, error }) => links ?? error.status)).toEqual([[], 422, 400, 422]);
  expect(results[1].error.detail).toMatch(/no usable answer/);
});

it.each([
  ["a long document", { text: `${SENTENCE}\n`.repeat(400) }],
  ["a batch", { documents: Array(3).fill({ text: SENTENCE }) }],
])("refuses %s that takes too many questions, before it asks one", async (_, body) => {
  const model = knowingJapan();
  const problem = await problemIn(handleLink(index, { ...body, to: "ja", model: true }, { model, mostQuestions: 2 }));
  expect(problem).toMatchObject({ status: 413, detail: expect.stringMatching(/takes 3 requests.*POST \/jobs/) });
  expect(model.asked).toEqual([]);
});
