import { afterAll, afterEach, expect, it, vi } from "vitest";
import { ApiClient } from "../../lib/cloud/api-client.ts";
import { listen, serverOf } from "../../local-cloud/http.ts";

let answers = [];
const seen = [];
const server = serverOf(async ({ url, headers }) => {
  seen.push({ url, authorization: headers.authorization });
  const [status, body] = answers.shift() ?? [200, {}];
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}, console.error);
const url = await listen(server);
afterEach(() => {
  seen.length = 0;
  vi.unstubAllEnvs();
});
afterAll(() => server.close().closeAllConnections());

it("sends a token in place of a signature, under the URL's own path", async () => {
  vi.stubEnv("CROSSLINKER_TOKEN", "abc");
  await new ApiClient(`${url}/v1`).call("index");
  expect(seen).toEqual([{ url: "/v1/index", authorization: "Bearer abc" }]);
});

it("needs no credentials for a server on this machine", async () => {
  vi.stubEnv("AWS_ACCESS_KEY_ID", undefined);
  await new ApiClient(url).call("index");
  expect(seen).toEqual([{ url: "/index", authorization: undefined }]);
});

it.each([400, 429, 504])(
  "tries again when the gateway throttles, and not when a handler answers %i",
  async (status) => {
    answers = [
      [429, { message: "Too Many Requests" }],
      [status, { detail: "No." }],
    ];
    await expect(new ApiClient(url).call("link", {})).rejects.toMatchObject({ status, message: "No." });
    expect(seen).toHaveLength(2);
  },
);

it.each([
  ["example.org", /not a URL/],
  ["http://example.org", /must start with https/],
])("refuses the address %s before any request", (address, message) => {
  expect(() => new ApiClient(address)).toThrow(message);
});
