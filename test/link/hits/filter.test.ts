import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type AnchorRecord, CONCEPT_KIND } from "../../../lib/index/records.ts";
import { shortlistCandidates } from "../../../lib/link/hits/candidates.ts";
import { describeCandidates, reduceAmbiguity } from "../../../lib/link/hits/filter.ts";
import type { Anchored, Filtered } from "../../../lib/link/job.ts";
import { concept, jobOf, MANIFEST, rowOf, standingIds } from "./jobs.ts";

it("shortlists the concepts whose prior is above 0.01", () => {
  const candidates = [78, 19, 2, 1].map((count, id) => ({
    concept: id,
    count,
    origins: 0,
    kind: id === 1 ? CONCEPT_KIND.disambiguation : CONCEPT_KIND.article,
  }));
  const job = {
    anchors: [undefined, { record: { total: 100, pseudoTenths: 0, candidates } as AnchorRecord, mentions: [0] }],
  };
  expect(shortlistCandidates(job as Anchored).map(({ candidate, prior }) => [candidate.concept, prior])).toEqual([
    [0, 0.78],
    [2, 0.02],
  ]);
});

describe("the filter's features", () => {
  const kungFu = concept(1, { inLinks: [10, 11], outLinks: [3, 10], categories: [20, 21], lists: [30], portals: [40] });
  const wushu = concept(2, { inLinks: [10], categories: [20], portals: [40] });
  const gun = concept(3, { inLinks: [10, 12], outLinks: [10], categories: [20, 21, 22], portals: [40], views: 70 });
  const employee = concept(4, { inLinks: [13], categories: [23], lists: [31] });

  it("compare each candidate with the unambiguous anchors", () => {
    const job = jobOf([{ concepts: [kungFu] }, { concepts: [wushu] }, { concepts: [gun, employee] }]);
    const table = describeCandidates(job, MANIFEST);
    expect(rowOf(table, 2)).toEqual({
      prior: 0.5,
      "concept-prior": 0.002,
      views: 70,
      // The context is 20: 1 and 21: ½, and the candidate has both: 1.5 / (√1.25 × √2).
      "category-cosine": 0.9487,
      "highest-category": 1,
      "lowest-category": 0.5,
      // The context is 10: 1, and ½ for 1, 2, 3 and 11. The candidate is 3 and has 10: 1.5 / (√2 × √2).
      "concept-cosine": 0.75,
      "highest-concept": 1,
      "lowest-concept": 0.5,
      "list-cosine": -1,
      "highest-list": -1,
      "lowest-list": -1,
      "portal-cosine": 1,
      "highest-portal": 1,
      "lowest-portal": 1,
    });
    expect(rowOf(table, 3)).toMatchObject({ "category-cosine": 0, "list-cosine": 0, "lowest-concept": 0 });
  });

  it.each(["subject", "existing", "glossary"])("take the document's %s as context", (source) => {
    const job = jobOf([{ concepts: [gun, employee] }]);
    expect(rowOf(describeCandidates(job, MANIFEST), 0)["portal-cosine"]).toBe(-1);
    const named = { title: "Wushu", candidates: [2], concept: wushu, spans: [] };
    Object.assign(job, { [source]: source === "subject" ? named : [named] });
    expect(rowOf(describeCandidates(job, MANIFEST), 0)["portal-cosine"]).toBe(1);
  });
});

describe("reducing ambiguity", () => {
  const at = (id: number, fit: number, ...spans: [number, number][]) => ({
    spans,
    concepts: [concept(id)],
    fits: [fit],
  });
  const spansLeft = ({ meanings, mentions }: Filtered) =>
    meanings.flatMap(({ anchor, lostAt }) =>
      lostAt ? [] : anchor.mentions.map((mention) => [mentions.first[mention], mentions.last[mention]]),
    );

  it("keeps the candidates above the threshold", () => {
    const job = jobOf([{ concepts: [concept(1), concept(2), concept(3)], fits: [0.9, 0.4, 0.41] }]);
    reduceAmbiguity(job, 0.4);
    expect(job.meanings.map(({ lostAt }) => lostAt)).toEqual([undefined, "filter", undefined]);
  });

  it("gives shared words to the longest anchor, and leaves the shorter its other mentions", () => {
    const job = jobOf([at(1, 0.5, [0, 2]), at(2, 1, [1, 2], [7, 8]), at(3, 1, [1, 1])]);
    reduceAmbiguity(job, 0.1);
    expect(standingIds(job)).toEqual([1, 2]);
    expect(spansLeft(job).join(" ")).toBe("0,2 7,8");
  });

  it("gives a tie to the rightmost", () => {
    const job = jobOf([at(1, 1, [0, 1]), at(2, 0.5, [1, 2])]);
    reduceAmbiguity(job, 0.1);
    expect(standingIds(job)).toEqual([2]);
  });

  it("lets no anchor that was filtered out take words", () => {
    const job = jobOf([at(1, 0.05, [0, 2]), at(2, 0.5, [1, 2])]);
    reduceAmbiguity(job, 0.1);
    expect(standingIds(job)).toEqual([2]);
  });

  it("leaves no overlap, and drops a mention only for one that is at least as long", () => {
    const span = fc.tuple(fc.nat(15), fc.nat(4)).map(([first, more]): [number, number] => [first, first + more]);
    fc.assert(
      fc.property(fc.uniqueArray(span, { selector: String, size: "medium" }), (spans) => {
        const job = jobOf(spans.map((one, id) => at(id, 1, one)));
        reduceAmbiguity(job, 0.1);
        const left = spansLeft(job);
        for (const [id, [first, last]] of spans.entries()) {
          const over = left.filter(([start, end]) => start <= last && first <= end);
          if (standingIds(job).includes(id)) expect(over).toEqual([[first, last]]);
          else expect(over.some(([start, end]) => end - start >= last - first)).toBe(true);
        }
      }),
    );
  });
});
