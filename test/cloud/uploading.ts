import { afterAll, afterEach, expect } from "vitest";
import { openLinker } from "../../lib/crosslinker.ts";
import { clientOf } from "../../local-cloud/client.ts";
import { startCloud } from "../../local-cloud/cloud.ts";

/** A deployment for the tests of one file. Each must end its runs, and log only JSON without the text of any document. */
export async function startUploadingCloud() {
  const cloud = await startCloud({ props: { batchConcurrency: 3 } });
  const client = clientOf(cloud);
  const linker = await openLinker();
  const logs = [];
  const logEntries = () => logs.map((line) => JSON.parse(line));
  cloud.lambdas.onLog = (line) => logs.push(line);
  afterEach(async () => {
    expect(await client.reset()).toEqual([]);
    expect(await client.openRuns()).toBe(0);
    expect(logEntries).not.toThrow();
    expect(logs.join("\n")).not.toMatch(/Zanzibar|France|Brazil|Buddhism/);
  });
  afterAll(cloud.close);

  return {
    ...client,
    cloud,
    logEntries,
    linked: (id, text, options = {}) => linker.link({ id, text }, { to: "ja", ...options }),
    detailOf: async (key) => (await client.json(key)).error.detail,
  };
}
