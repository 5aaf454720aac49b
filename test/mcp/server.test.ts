import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { CLI, jsonLines, NODE, run, SENTENCE } from "../e2e/cli.ts";
import { startWiki } from "../live/wiki.ts";
import { knowing, startModel } from "../second-reader/model-server.ts";

async function connect(flags = []) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: NODE, args: [CLI, "mcp", ...flags], env: process.env, stderr: "ignore" }),
  );
  return client;
}

const client = await connect();
afterAll(() => client.close());
const linker = await openLinker();
const call = (name, input) => client.callTool({ name, arguments: input });

it("offers three tools that change nothing, and says what its index holds", async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name, inputSchema }) => [name, inputSchema.required.sort()])).toEqual([
    ["link", ["text", "to"]],
    ["lookup", ["language", "phrase"]],
    ["translate", ["from", "text", "to"]],
  ]);
  for (const { annotations } of tools) expect(annotations).toEqual({ readOnlyHint: true, openWorldHint: false });
  expect(client.getInstructions()).toMatch(/links to en, ja, ko, zh.*\d+ concepts/);
});

it("links a text as the library does, as data and as text", async () => {
  const options = { to: "ko,ja", format: "markdown", neverLink: ["France"] };
  const { structuredContent, content } = await call("link", { text: SENTENCE, ...options });
  expect(structuredContent).toEqual(await linker.link(SENTENCE, options));
  expect(structuredContent.output).toMatch(/^\[Japan\]\(https:\/\/ko.wikipedia.org.* and France /);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
});

it("looks up a phrase", async () => {
  const { candidates } = (await call("lookup", { phrase: "日本", language: "ja" })).structuredContent;
  expect(candidates[0].names).toContainEqual(expect.objectContaining({ language: "en", title: "Japan" }));
});

it("translates links", async () => {
  const { structuredContent } = await call("translate", { text: "[[Japan]] trades.", from: "en", to: "ja" });
  expect(structuredContent.output).toBe("[[日本|Japan]] trades.");
});

it.each([
  ["link", { text: SENTENCE, to: "xx" }, /Supported languages/],
  ["link", { text: "\0\0\0", to: "ja" }, /binary/],
  ["link", { text: SENTENCE, to: "ja", decisions: "a.jsonl" }, /decisions/],
  ["link", { text: SENTENCE, to: "ja", modelUrl: "http://127.0.0.1:9" }, /modelUrl/],
  ["translate", { text: "[[Japan]]", from: "en", to: "ja", wikiApi: "http://127.0.0.1:9" }, /wikiApi/],
  ["lookup", { phrase: " ", language: "en" }, /phrase/],
])("tells the agent what is wrong with a call of %s: %j", async (name, input, cause) => {
  expect(await call(name, input)).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(cause) }] });
});

it("has a model read each text and Wikipedia confirm its titles, where it was started so", async () => {
  const wiki = await startWiki({ en: { Zanzibar: { links: { ja: "ザンジバル" } } } });
  const model = await startModel(knowing({ Zanzibar: "Zanzibar" }));
  const client = await connect([...model.flags, ...wiki.flags]);
  onTestFinished(() => client.close());
  const input = { text: "We sailed to [[Zanzibar]].", from: "en", to: "ja" };
  const translated = await client.callTool({ name: "translate", arguments: input });
  expect(translated.structuredContent.output).toBe("We sailed to [[ザンジバル|Zanzibar]].");
  const link = () => client.callTool({ name: "link", arguments: { ...input, text: "We sailed to Zanzibar." } });
  expect((await link()).structuredContent.links).toMatchObject([{ targets: [{ title: "ザンジバル" }] }]);
  model.faults.push({ status: 401 });
  expect(await link()).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("401") }] });
});

it.each([
  ["--model small", "--model-url"],
  ["--live", "--contact"],
])("does not start with only %s", async (flags, missing) => {
  expect(await run(`mcp ${flags}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(missing) });
});

it("answers a call that is under way when its input ends", async () => {
  const clientInfo = { name: "test", version: "1" };
  const input = [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "link", arguments: { text: SENTENCE, to: "ja" } } },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const { code, stdout } = await run("mcp", { input: input.join("") });
  expect(code).toBe(0);
  expect(jsonLines(stdout)).toMatchObject([{ id: 1 }, { id: 2, result: { structuredContent: { language: "en" } } }]);
});

it("ends when its client goes, and does not start without its index", async () => {
  expect(await run("mcp")).toMatchObject({ code: 0, stdout: "" });
  expect(await run("mcp --index nowhere")).toMatchObject({ code: 1, stderr: expect.stringContaining("nowhere") });
});
