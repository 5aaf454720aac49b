import { expect, it } from "vitest";
import { describeCandidates } from "../../../lib/link/hits/filter.ts";
import { informationContent } from "../../../lib/link/hits/formulas.ts";
import { describePools } from "../../../lib/link/hits/ranker.ts";
import { tokensOf } from "../../../lib/link/job.ts";
import { concept, jobOf, MANIFEST, rowOf } from "./jobs.ts";

const HTML =
  "<h2>tea</h2><p>hot <b>chai</b> milk</p><ul><li><i>tea</i></li></ul><table><tr><td>tea</td></tr></table>" +
  "<figure><figcaption>chai cup</figcaption></figure>";

function describeTea(hasSpecificity: boolean) {
  const blank = jobOf([], HTML, "html");
  const { starts, ends, count } = tokensOf(blank);
  const words = Array.from({ length: count }, (_, token) => blank.document.text.slice(starts[token], ends[token]));
  const spansOf = (word: string) =>
    words.flatMap((one, token): [number, number][] => (one === word ? [[token, token]] : []));
  const tea = concept(1, { inLinks: [10, 11], parents: [20, [21, 110]], portals: [30], views: 9 });
  const sketches = [
    { spans: spansOf("tea"), concepts: [tea], fits: [0.6], keyphraseness: 0.2 },
    { spans: spansOf("chai"), concepts: [tea, concept(3)], fits: [0.8, 0.1], keyphraseness: 0.6 },
    { spans: spansOf("milk"), concepts: [concept(2)] },
  ];
  const job = jobOf(sketches, HTML, "html");
  const filter = describeCandidates(job, MANIFEST);
  job.meanings[2].lostAt = "disambiguate";
  return { ...describePools(job, filter, MANIFEST, hasSpecificity), last: words.lastIndexOf("chai") / count };
}

it("pools a concept's anchors, and describes the pool by the paper's groups", () => {
  const { pools, table, last } = describeTea(false);
  expect(pools.map((pool) => pool.map(({ concept }) => concept.id))).toEqual([[1, 1], [2]]);
  expect(rowOf(table, 0)).toEqual({
    "mean-keyphraseness": 0.4,
    "highest-keyphraseness": 0.6,
    "concept-prior": 0.002,
    views: 9,
    "first-position": 0,
    "last-position": expect.closeTo(last, 3),
    spread: expect.closeTo(last, 3),
    mentions: 5,
    "in-heading": 1,
    "in-list": 1,
    "in-table": 1,
    "in-caption": 1,
    "in-highlight": 2,
    fit: 0.8,
    // Three of the context's four equal members: 3 / (√4 × √3).
    "concept-cosine": 0.866,
    "highest-concept": 0.5,
    "portal-cosine": 1,
    "highest-portal": 0.5,
  });
  expect(rowOf(table, 1)).toMatchObject({ spread: 0, mentions: 1, "in-highlight": 0, "portal-cosine": -1 });
});

it("measures a category's information content from 0, for the whole wiki, to 1", () => {
  expect([99, 9, 0].map((members) => informationContent(members, 99))).toEqual([0, 0.5, 1]);
});

it("adds the specificity of the parent categories when asked", () => {
  const { table } = describeTea(true);
  // 1 - ln 2 / ln 1001, and 1 - ln 111 / ln 1001.
  expect(rowOf(table, 0)).toMatchObject({
    "highest-specificity": 0.8997,
    "lowest-specificity": expect.closeTo(0.318, 2),
    "mean-specificity": expect.closeTo(0.609, 2),
  });
  expect(rowOf(table, 1)["mean-specificity"]).toBe(-1);
});
