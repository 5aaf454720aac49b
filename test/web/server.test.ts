import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { jsonReply } from "../../lib/api/reply.ts";
import { buildIndex } from "../../lib/indexing/local.ts";
import { SAMPLE_INDEX } from "../../lib/package.ts";
import { followIndex } from "../../lib/web/live-index.ts";
import { serveRoutes } from "../../lib/web/routes.ts";
import { MAX_LOCAL_BODY_BYTES, startServer } from "../../lib/web/server.ts";
import { folderWith } from "../cli/folder.ts";
import { SENTENCE } from "../e2e/cli.ts";
import { keepingAll, knowing, modelThat } from "../second-reader/model-server.ts";

const index = followIndex(SAMPLE_INDEX);
const BODY = JSON.stringify({ text: SENTENCE, to: "ja", style: "editor", minScore: 0 });

async function started(capacity?, routes = serveRoutes(index)) {
  const server = await startServer(routes, 0, capacity);
  onTestFinished(() => server.close().closeAllConnections());
  const { address: host, port } = server.address();
  const open = (method, path, headers = {}) => request({ host, port, method, path, headers, agent: false });
  const send = (method, path, body?, headers = {}) => answerTo(open(method, path, headers).end(body));
  return { server, host, port, open, send };
}

async function answerTo(sent) {
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe("routes", () => {
  it("link, describe the index and serve the page, on loopback only", async () => {
    const { send, host } = await started();
    expect(host).toBe("127.0.0.1");
    expect(JSON.parse((await send("POST", "/link", BODY)).body).links).toHaveLength(5);
    expect(JSON.parse((await send("GET", "/index")).body).version).toBe((await index()).manifest.version);
    expect(JSON.parse((await send("GET", "/lookup?phrase=Japan&language=en")).body).candidates[0].title).toBe("Japan");
    const page = await send("GET", "/?from=bookmark");
    expect(page.body).toContain("<title>crosslinker</title>");
    expect(page.headers["content-security-policy"]).toContain("default-src 'none'");
  });

  it("translate, and annotate NIF", async () => {
    const { send } = await started();
    const body = JSON.stringify({ text: "[[Kyoto]]", inputFormat: "wikitext", from: "en", to: "ja" });
    expect((await send("POST", "/translate", body)).body).toContain("[[京都市|Kyoto]]");
    const nif = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#";
    const turtle = `<http://example.org/a#char=0,17> a <${nif}Context>; <${nif}isString> "We went to Japan." .`;
    expect((await send("POST", "/nif", turtle)).body).toMatch(/taIdentRef.*Japan/);
  });

  it.each([
    ["GET", "/link", undefined, 405],
    ["POST", "/jobs", BODY, 404],
    ["GET", "/../package.json", undefined, 404],
    ["POST", "/link", "{", 400],
    ["POST", "/reader/ask", "{}", 400],
    ["POST", "/reader/decode?name=a.html", Buffer.from("<meta charset=utf-8>Caf\xe9", "latin1"), 422],
    ["POST", "/reader/decode?name=a.txt", "\0\0\0", 422],
  ])("answer %s %s with a problem", async (method, path, body, status) => {
    const answer = await (await started()).send(method, path, body);
    expect(answer).toMatchObject({ status, headers: { "content-type": "application/problem+json" } });
  });

  it.each([[{}], [{ "transfer-encoding": "chunked" }]])(
    "refuse a body past the limit, sent with %j",
    async (headers) => {
      const { send } = await started();
      const answer = await send("POST", "/link", " ".repeat(MAX_LOCAL_BODY_BYTES + 1), headers);
      expect(answer).toMatchObject({ status: 413, body: expect.stringContaining("12,582,912 bytes") });
    },
  );
});

describe("with a model", () => {
  const source = { text: SENTENCE, from: "en", to: "ja" };

  it("answers other requests while the model thinks, and stops asking for a client that has gone", async () => {
    const asked = Promise.withResolvers();
    const ask = (_question, signal) => {
      asked.resolve(signal);
      return once(signal, "abort").then(() => Promise.reject(signal.reason));
    };
    const { open, send } = await started({}, serveRoutes(index, { name: "slow", ask }));
    const waiting = open("POST", "/reader/ask").on("error", () => {});
    waiting.end(JSON.stringify({ source }));
    const signal = await asked.promise;
    expect([(await send("POST", "/link", BODY)).status, signal.aborted]).toEqual([200, false]);
    waiting.destroy();
    await vi.waitUntil(() => signal.aborted);
  });

  it("asks it only for the requests that ask for it", async () => {
    const model = modelThat(knowing({ Japan: "Japan" }));
    const { send } = await started({}, serveRoutes(index, model));
    await send("POST", "/link", JSON.stringify(source));
    expect(model.asked).toEqual([]);
    const { body } = await send("POST", "/link", JSON.stringify({ ...source, model: true }));
    expect(JSON.parse(body).links).toMatchObject([{ text: "Japan", model: "stand-in" }]);
  });

  it("lets no request name a host", async () => {
    const model = modelThat(keepingAll);
    const { send } = await started({}, serveRoutes(index, model));
    const body = { ...source, modelUrl: "http://127.0.0.1:9/v1" };
    expect((await send("POST", "/link", JSON.stringify(body))).status).toBe(400);
    expect((await send("POST", "/reader/ask", JSON.stringify({ source: body }))).status).toBe(400);
    expect(model.asked).toEqual([]);
  });
});

describe("other sites", () => {
  it.each([
    [{ origin: "https://example.org" }],
    [{ origin: "null" }],
    [{ origin: "http://127.0.0.1:1" }],
    [{ host: "127.0.0.1.example.org", origin: "http://127.0.0.1.example.org" }],
  ])("are refused with %j", async (headers) => {
    expect((await (await started()).send("POST", "/link", BODY, headers)).status).toBe(403);
  });
});

describe("under load", () => {
  it("answers each of 200 requests at once with its own result", async () => {
    const { send } = await started();
    const ids = Array.from({ length: 200 }, (_, id) => String(id));
    const answers = await Promise.all(
      ids.map((id) => send("POST", "/link", JSON.stringify({ id, text: SENTENCE, to: "ja" }))),
    );
    expect(answers.map(({ body }) => JSON.parse(body).id)).toEqual(ids);
  });

  it.each([
    ["requests", { requests: 2, bytes: 1e6 }],
    ["bytes", { requests: 100, bytes: 2 * BODY.length }],
  ])("refuses what is past its queue's capacity in %s, until there is room again", async (_unit, waiting) => {
    const work = Promise.withResolvers();
    const { send } = await started({ waiting }, new Map([["/work", { method: "POST", handle: () => work.promise }]]));
    const three = [1, 2, 3].map(() => send("POST", "/work", BODY));
    expect(await Promise.race(three)).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
    work.resolve(jsonReply("done"));
    expect((await Promise.all(three)).map(({ status }) => status).sort()).toEqual([200, 200, 503]);
    expect((await send("POST", "/work", BODY)).status).toBe(200);
  });
});

describe("slow clients", () => {
  /** Sends the start of a body, and waits until the server has read it. */
  async function stall({ server, open }, start, headers = {}) {
    const client = open("POST", "/link", headers).on("error", () => {});
    client.write(start);
    const [{ socket }] = await once(server, "request");
    await vi.waitUntil(() => socket.bytesRead > start.length);
    return client;
  }

  it.each([[{}], [{ "content-length": MAX_LOCAL_BODY_BYTES }]])(
    "cost only what they have sent, with %j",
    async (headers) => {
      const running = await started({ waiting: { requests: 2, bytes: 1e6 } });
      const patient = await stall(running, " ");
      for (let count = 0; count < 20; count++) await stall(running, " ", headers);
      expect((await running.send("POST", "/link", BODY)).status).toBe(200);
      expect((await answerTo(patient.end(BODY))).status).toBe(200);
    },
  );

  it("lose their own place when their bodies fill the memory", async () => {
    const running = await started({ arriving: 10_000 });
    const [small, large] = [await stall(running, " "), await stall(running, " ".repeat(9_990))];
    expect((await running.send("POST", "/link", BODY)).status).toBe(200);
    expect((await answerTo(small.end(BODY))).status).toBe(200);
    expect((await answerTo(large.end(BODY))).status).toBe(503);
  });

  it("lose an answer that they do not read, once another needs the memory", async () => {
    const reply = jsonReply("x".repeat(20e6));
    const routes = new Map([["/large", { method: "POST", handle: async () => reply }]]);
    const { open, send } = await started({ waiting: { requests: 1, bytes: 1 }, leaving: 30e6 }, routes);
    const [unread] = await once(open("POST", "/large").end(), "response");
    expect((await send("POST", "/large")).body).toHaveLength(reply.body.length);
    await expect(text(unread)).rejects.toThrow("aborted");
  });
});

it("moves to each new version that is built into its index", async () => {
  const out = join(folderWith({}), "index");
  const build = (title) => {
    const page = `<page><title>${title}</title><ns>0</ns><id>1</id><revision><text>It is a place.</text></revision></page>`;
    const site = "<siteinfo><dbname>enwiki</dbname><base>https://en.wikipedia.org/wiki/Main_Page</base></siteinfo>";
    const folder = folderWith({ "enwiki.xml": `<mediawiki xml:lang="en">${site}${page}</mediawiki>` });
    return buildIndex({ out, files: [join(folder, "enwiki.xml")], threads: 1 });
  };
  const first = await build("Kyoto");
  const { send } = await started({}, serveRoutes(followIndex(out)));
  expect(JSON.parse((await send("GET", "/index")).body).version).toBe(first.version);
  await build("Osaka");
  const { version } = await build("Nagoya");
  const body = JSON.stringify({ text: "We went to Nagoya.", from: "en", to: "en", minScore: 0 });
  expect(JSON.parse((await send("POST", "/link", body)).body)).toMatchObject({
    indexVersion: version,
    links: [{ text: "Nagoya" }],
  });
});
