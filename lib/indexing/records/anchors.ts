import { KeyTable } from "../../index/key-table.ts";
import { encodeAnchor } from "../../index/record-codec.ts";
import { partitionKey, RecordFileWriter } from "../../index/record-file.ts";
import {
  type AnchorRecord,
  type Candidate,
  CONCEPT_KIND,
  capitalShare,
  fameOf,
  isAttested,
  keyphraseness,
  ORIGIN,
  pseudoCount,
  pseudoTenthsOf,
  SHORT_NAME,
  strongestFirst,
  USAGES,
} from "../../index/records.ts";
import { forEachPrefix, formEntry, LEAST_SPOTTED, PREFIX_ENTRY } from "../../index/spotter.ts";
import type { BlobStore } from "../../storage/blob-store.ts";
import { phraseTokens } from "../../text/fold.ts";
import { seedOf } from "../../text/hash.ts";
import { type ConceptTable, readCensus, readConceptTable, TRAIT } from "../concepts/table.ts";
import { readLayout } from "../layout.ts";
import { publish } from "../receipts.ts";
import { FACT, FACTS, MEANINGS, SPOTTER_ENTRIES, TITLE_USES, USAGE } from "../rows.ts";
import { shardName } from "../scratch.ts";
import { type Groups, groupRows, keysOf } from "../shuffle/groups.ts";
import { readRows, streamRows } from "../shuffle/read-rows.ts";
import type { Rows } from "../shuffle/rows.ts";
import { ShuffleWriter } from "../shuffle/writer.ts";
import type { BuildStep } from "../step.ts";

const MOST_CANDIDATES = 32;
/** A candidate below this share of its anchor's links is dropped, unless the anchor is its title. */
const LEAST_PRIOR = 0.004;
const MOST_SHORT_NAMES = 5;
const LEAST_SHARE_OF_FAME = 0.02;
const NAMED = ORIGIN.title | ORIGIN.redirect;

/** The candidates of one form, each once. Should two forms ever share a key, the later one's rows are dropped. */
function candidatesOf(
  meanings: Rows<typeof MEANINGS>,
  groups: Groups,
  group: number,
  table: ConceptTable,
): [row: number, Candidate[]] {
  const rows: number[] = [];
  groups(group, (row) => {
    if (meanings.form[row] === meanings.form[rows[0] ?? row]) rows.push(row);
  });
  const first = rows[0];
  if (rows.length > 1) rows.sort((a, b) => meanings.concept[a] - meanings.concept[b]);
  const candidates: Candidate[] = [];
  for (const row of rows) {
    const concept = meanings.concept[row];
    let candidate = candidates.at(-1);
    if (candidate?.concept !== concept) {
      const origins = table.traits[concept] & TRAIT.unlisted ? ORIGIN.unlisted : 0;
      const [kind, inLinks, languages] = [table.kind[concept], table.size[concept], table.languages[concept]];
      candidate = { concept, count: 0, lowerCount: 0, origins, spelling: 0, qualifier: 0, kind, inLinks, languages };
      candidates.push(candidate);
    }
    // Of several titles and redirects with one form, the title's spelling wins, and then any fixed one.
    const spelling = meanings.spelling[row];
    if (meanings.origins[row] & ORIGIN.title) candidate.spelling = spelling;
    else if (!(candidate.origins & ORIGIN.title)) candidate.spelling = Math.max(candidate.spelling, spelling);
    candidate.qualifier = Math.max(candidate.qualifier, meanings.qualifier[row]);
    candidate.origins |= meanings.origins[row];
    candidate.count += meanings.count[row];
    candidate.lowerCount += meanings.lowerCount[row];
  }
  return [first, candidates];
}

function strongest(candidates: Candidate[], total: number): Candidate[] {
  if (candidates.length === 1) return candidates;
  const isLikely = ({ count, origins }: Candidate): boolean => count + pseudoCount(origins) >= LEAST_PRIOR * total;
  return candidates
    .sort(strongestFirst)
    .filter((candidate, rank) => candidate.origins & NAMED || (rank < MOST_CANDIDATES && isLikely(candidate)))
    .slice(0, 2 * MOST_CANDIDATES);
}

function bestKnown(bearers: Candidate[], fame: number): Candidate[] {
  return bearers
    .filter((bearer) => fameOf(bearer) >= LEAST_SHARE_OF_FAME * fame)
    .sort((a, b) => b.inLinks - a.inLinks || a.concept - b.concept)
    .slice(0, MOST_SHORT_NAMES);
}

/**
 * Whether a form is the first to go when a spotter is too large: a text that was linked once and names no page, or a
 * redirect, plural or qualified title that no article uses.
 */
function isMarginal({ candidates, shortNames, form, mentions, total }: AnchorRecord): boolean {
  if (shortNames.length > 0) return false;
  const origins = candidates.reduce((all, candidate) => all | candidate.origins, 0);
  if (mentions > 0) return total < 2 && pseudoCount(origins) === 0;
  return !(origins & (ORIGIN.title | ORIGIN.shortTitle)) || form.endsWith(")");
}

const SUMMED = ["isSampled", ...USAGES] as const;
type UsageSums = Record<(typeof SUMMED)[number], Int32Array>;

/** Adds up every part's usage of the forms, by their numbers in `keys`. */
async function sumUsage(work: BlobStore, partition: number, keys: KeyTable): Promise<UsageSums> {
  const sums = Object.fromEntries(SUMMED.map((name) => [name, new Int32Array(keys.size)])) as UsageSums;
  for await (const rows of streamRows(work, USAGE, partition)) {
    const forms = new Int32Array(rows.length).map((_, row) => keys.find(rows.key[row]));
    for (const name of SUMMED) {
      const [sum, counts] = [sums[name], rows[name]];
      for (let row = 0; row < forms.length; row++) if (forms[row] >= 0) sum[forms[row]] += counts[row];
    }
  }
  return sums;
}

/** Writes one partition's anchor records, and passes on what spotters and concepts need of them. */
export const anchorsStep: BuildStep = {
  name: "anchors",
  label: "Writing anchors",
  plan: async ({ work }) => (await readLayout(work)).partitions,
  async run(context, partition) {
    const { work } = context;
    const [{ partitions }, census, table] = await Promise.all([
      readLayout(work),
      readCensus(work),
      readConceptTable(work),
    ]);
    const meanings = await readRows(work, MEANINGS, partition);
    const keys = keysOf(meanings.key);
    const meaningsOf = groupRows(meanings.key, keys);
    const used = await sumUsage(work, partition, keys);
    const codes = Object.keys(census.languages);
    const seeds = codes.map(seedOf);
    const [records, training] = [new RecordFileWriter(), new RecordFileWriter()];
    const entries = new ShuffleWriter(SPOTTER_ENTRIES, codes.length);
    const [facts, titleUses] = [new ShuffleWriter(FACTS, partitions), new ShuffleWriter(TITLE_USES, partitions)];
    const prefixes = [new KeyTable(), new KeyTable()];

    for (let group = 0; group < keys.size; group++) {
      const key = keys.keyAt(group);
      const [row, candidates] = candidatesOf(meanings, meaningsOf, group, table);
      const language = meanings.language[row];
      const isSampled = used.isSampled[group] > 0;
      const total = candidates.reduce((sum, { count }) => sum + count, 0);
      const kept = strongest(candidates.filter(isAttested), total);
      const bearers = candidates.filter(({ origins }) => origins & SHORT_NAME);
      const fame = bearers.reduce((sum, bearer) => sum + fameOf(bearer), 0);
      const anchor: AnchorRecord = {
        key,
        mentions: used.mentions[group],
        links: used.links[group],
        lowerMentions: used.lowerMentions[group],
        lowerLinks: used.lowerLinks[group],
        capitalMentions: used.capitalMentions[group],
        capitalLinks: used.capitalLinks[group],
        freeMentions: used.freeMentions[group],
        total,
        pseudoTenths: pseudoTenthsOf(kept),
        candidates: kept,
        form: meanings.form[row],
        fame,
        shortNames: bestKnown(
          bearers.filter((bearer) => !kept.includes(bearer)),
          fame,
        ),
      };
      const isSpotted = keyphraseness(anchor) >= LEAST_SPOTTED && kept.some(({ kind }) => kind < CONCEPT_KIND.category);
      if (isSpotted || anchor.shortNames.length > 0) {
        const tier = +isMarginal(anchor);
        entries.add({ language, key, entry: formEntry(isSpotted ? keyphraseness(anchor) : 0), isMarginal: tier });
        forEachPrefix(phraseTokens(anchor.form, codes[language]), seeds[language], (prefix) => {
          if (prefixes[tier].isNew(prefix))
            entries.add({ language, key: prefix, entry: PREFIX_ENTRY, isMarginal: tier });
        });
      }
      if (kept.length + anchor.shortNames.length === 0) continue;
      const record = encodeAnchor(anchor);
      records.add(record);
      if (isSampled) {
        training.add(record);
        for (const { concept } of [...kept, ...anchor.shortNames])
          facts.add({ concept, fact: FACT.training, member: 0 });
      }
      for (const { concept, origins, count } of kept) {
        if (origins & (ORIGIN.title | ORIGIN.shortTitle) && anchor.mentions > 0) {
          titleUses.add({
            concept,
            language,
            key,
            mentions: anchor.mentions,
            links: count,
            capitals: capitalShare(anchor),
          });
        }
      }
    }

    for (const rows of [entries, facts, titleUses]) await rows.write(work, "anchors", shardName(partition));
    await work.put(partitionKey(partition), training.finish());
    await publish(context, partitionKey(partition), records.finish(), { anchors: records.count });
  },
};
