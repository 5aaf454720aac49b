import { crc32 } from "node:zlib";
import { INDEX_FORMAT, MANIFEST_KEY, type Manifest, type SelfScore } from "../index/manifest.ts";
import { modelKey, versionOf } from "../index/version-file.ts";
import { getJson, putJson } from "../storage/blob-store.ts";
import { readCensus } from "./concepts/table.ts";
import { readLayout } from "./layout.ts";
import type { BuildContext, BuildStep } from "./step.ts";

/** What the manifest needs to know of a file, beside its checksum. */
export interface Findings {
  anchors?: number;
  descriptions?: number;
  /** How well a language's own model did on the articles that were held out. */
  score?: SelfScore;
  /** Titles gained by inference, by `from` and `to` language with a space between. */
  inferred?: Record<string, number>;
}

interface Receipt extends Findings {
  key: string;
  size: number;
  crc32: number;
}

const RECEIPTS = "receipts/";

/** Writes a file of the index, and a receipt with its size and checksum, from which the manifest is made. */
export async function publish(
  { output, work }: BuildContext,
  key: string,
  bytes: Uint8Array,
  findings: Findings = {},
): Promise<void> {
  await output.put(key, bytes);
  await putJson(work, RECEIPTS + key, { key, size: bytes.length, crc32: crc32(bytes), ...findings } satisfies Receipt);
}

/** The manifest of the files published so far. */
export async function draftManifest({ config, work }: BuildContext): Promise<Manifest> {
  const [layout, census, listed] = await Promise.all([readLayout(work), readCensus(work), work.list(RECEIPTS)]);
  const receipts = await Promise.all(listed.map(({ key }) => getJson<Receipt>(work, key)));
  const sum = <Item>(items: Item[], countOf: (item: Item) => number | undefined): number =>
    items.reduce((total, item) => total + (countOf(item) ?? 0), 0);
  const languages: Manifest["languages"] = {};
  for (const [language, { titles, articles, links }] of Object.entries(census.languages)) {
    const own = receipts.find(({ key }) => key === modelKey("default", language));
    const { baseUrl } = layout.wikis[language];
    languages[language] = { baseUrl, titles, articles, links, model: own ? "own" : "shipped", score: own?.score };
  }
  const anchors = sum(receipts, (receipt) => receipt.anchors);
  const coverage = census.coverage.map((pair) => ({
    ...pair,
    total: pair.total + sum(receipts, ({ inferred }) => inferred?.[`${pair.from} ${pair.to}`]),
  }));
  return {
    format: INDEX_FORMAT,
    version: "",
    sources: layout.sources.map(({ name, size }) => ({ name, size })),
    partial: config.partial ?? false,
    counts: {
      concepts: census.concepts,
      articles: sum(Object.values(languages), (language) => language.articles),
      anchors,
      links: sum(Object.values(languages), (language) => language.links),
      records: anchors + census.concepts + sum(receipts, (receipt) => receipt.descriptions),
    },
    languages,
    coverage: coverage.filter((pair) => pair.total > 0),
    partitions: 2 * layout.partitions,
    files: Object.fromEntries(receipts.map(({ key, size, crc32 }) => [key, { size, crc32 }])),
  };
}

export const manifestStep: BuildStep = {
  name: "manifest",
  label: "Writing the manifest",
  plan: async () => 1,
  async run(context) {
    const manifest = await draftManifest(context);
    await putJson(context.output, MANIFEST_KEY, { ...manifest, version: versionOf(manifest) });
  },
};
