import type { BlobStore } from "../../storage/blob-store.ts";
import { DOUBTS_KEY } from "../concepts/table.ts";
import { readLayout } from "../layout.ts";
import { load, shardName } from "../scratch.ts";
import { blobsOf } from "../shuffle/bundles.ts";
import { groupRows, keysOf } from "../shuffle/groups.ts";
import { readRows } from "../shuffle/read-rows.ts";
import type { Shuffle } from "../shuffle/rows.ts";
import { ShuffleWriter } from "../shuffle/writer.ts";
import type { BuildStep } from "../step.ts";
import { MOST_SHARERS } from "./clues.ts";
import { type Editions, readDetails, readEditions } from "./editions.ts";
import { CLUES, EVIDENCE, EVIDENCE_KINDS, type Evidence, editionOf, evidenceOf, LEADS, SHORTLISTED } from "./rows.ts";

/** The candidates that are compared in full, for an edition and another language. */
const SHORTLIST = 6;
/** What each reason's weight counts towards a place on the shortlist. */
const PROMISE: Evidence = { address: 2, image: 2, rareLink: 1, names: 8, isNamed: 8, doubt: 100 };

/** A shard for each partition, unless no writer has left any of these rows. */
export async function partitionsWith(work: BlobStore, rows: Shuffle): Promise<number> {
  return (await blobsOf(work, rows)).length > 0 ? (await readLayout(work)).partitions : 0;
}

/** A doubtful link proposes each title of one concept that the other lacks, which triangulates it too. */
function addDoubt(leads: ShuffleWriter<typeof LEADS>, editions: Editions, concept: number, candidate: number): void {
  const all = editions.codes.map((_, language) => language);
  const [language] = [...editions.written, ...all].filter((own) => editions.has(concept, own));
  for (const other of all) {
    if (editions.has(candidate, other) && !editions.has(concept, other)) {
      leads.add({ concept, language, candidate, other, kind: EVIDENCE.doubt, weight: 1 });
    }
  }
}

/** Pairs the editions that share a clue. The fewer that share it, the more it weighs. */
export const leadsStep: BuildStep = {
  name: "leads",
  label: "Pairing articles",
  plan: async ({ work }) => (await readLayout(work)).partitions,
  async run({ work }, partition) {
    const [editions, clues, doubts] = await Promise.all([
      readEditions(work),
      readRows(work, CLUES, partition),
      load<Int32Array>(work, DOUBTS_KEY),
    ]);
    const leads = new ShuffleWriter(LEADS, editions.partitions);
    for (let at = 2 * partition; at < doubts.length; at += 2 * editions.partitions) {
      if (doubts[at] < 0 || doubts[at + 1] < 0) continue;
      addDoubt(leads, editions, doubts[at], doubts[at + 1]);
      addDoubt(leads, editions, doubts[at + 1], doubts[at]);
    }
    const keys = keysOf(clues.clue);
    const sharersOf = groupRows(clues.clue, keys);
    for (let group = 0; group < keys.size; group++) {
      const sharers: number[] = [];
      sharersOf(group, (row) => sharers.push(row));
      if (sharers.length > MOST_SHARERS) continue;
      for (const a of sharers) {
        for (const b of sharers) {
          const [concept, language, candidate, other] = [
            clues.concept[a],
            clues.language[a],
            clues.concept[b],
            clues.language[b],
          ];
          if (language === other || !editions.isWanted(concept, candidate, other)) continue;
          leads.add({ concept, language, candidate, other, kind: clues.kind[a], weight: 1 / (sharers.length - 1) });
        }
      }
    }
    await leads.write(work, "leads", shardName(partition));
  },
};

interface Lead {
  language: number;
  candidate: number;
  other: number;
  evidence: Evidence;
}

function promiseOf({ evidence }: Lead): number {
  return EVIDENCE_KINDS.reduce((sum, kind) => sum + evidence[kind] * PROMISE[kind], 0);
}

/** Sends each edition's title and links to its most promising candidates. */
export const shortlistStep: BuildStep = {
  name: "shortlist",
  label: "Shortlisting mappings",
  plan: ({ work }) => partitionsWith(work, LEADS),
  async run({ work }, partition) {
    const [editions, rows] = await Promise.all([readEditions(work), readRows(work, LEADS, partition)]);
    if (rows.length === 0) return;
    const detailsOf = await readDetails(work, partition, rows.concept);
    const shortlisted = new ShuffleWriter(SHORTLISTED, editions.partitions);
    const concepts = keysOf(rows.concept);
    const leadsOf = groupRows(rows.concept, concepts);
    for (let group = 0; group < concepts.size; group++) {
      const concept = concepts.keyAt(group);
      const leads = new Map<number, Lead>();
      leadsOf(group, (row) => {
        const [language, candidate, other] = [rows.language[row], rows.candidate[row], rows.other[row]];
        const [kind, weight] = [EVIDENCE_KINDS[rows.kind[row]], rows.weight[row]];
        if (!editions.isWanted(concept, candidate, other)) return;
        const key = editionOf(editionOf(candidate, other), language);
        const lead = leads.get(key) ?? { language, candidate, other, evidence: evidenceOf(() => 0) };
        // The weights of shared addresses, images and links add up. A repeated name or doubtful link counts once.
        lead.evidence[kind] =
          EVIDENCE[kind] < EVIDENCE.names ? lead.evidence[kind] + weight : Math.max(lead.evidence[kind], weight);
        leads.set(key, lead);
      });
      const places: number[] = [];
      for (const lead of [...leads.values()].sort((a, b) => promiseOf(b) - promiseOf(a) || a.candidate - b.candidate)) {
        const { language, candidate, other, evidence } = lead;
        const list = editionOf(language, other);
        places[list] = (places[list] ?? 0) + 1;
        if (places[list] > SHORTLIST) continue;
        const { title, profile } = detailsOf(concept, language);
        shortlisted.add({ candidate, other, concept, language, ...evidence, title, profile });
      }
    }
    await shortlisted.write(work, "shortlist", shardName(partition));
  },
};
