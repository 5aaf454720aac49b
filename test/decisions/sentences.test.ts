import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changeDecisions } from "../../lib/decisions/change.ts";
import { readDocument } from "../../lib/documents/read.ts";
import { makeDecision } from "../../lib/link/select/phrase-mentions.ts";
import { link } from "../link/sample.ts";

const input = (text) => ({ id: "a.md", text, format: "markdown" });

/** A link to Tea, added on the mention at `start`. */
function addedAt(text, start, phrase = "Japan", language = "en") {
  const span = { start, end: start + phrase.length };
  return makeDecision({ document: readDocument(input(text)), language }, span, "added", { title: "Tea" });
}

/** As release 0.2.0 wrote it. */
function released({ repeat, lookalike, before, after, ...rest }) {
  return { ...rest, before: before.replaceAll("\n", " ").slice(-24), after: after.replaceAll("\n", " ").slice(0, 24) };
}

async function linkedAt(text, decisions, from = "en") {
  const result = await link(input(text), { decisions, approvedOnly: true, from });
  expect(result.decisions.filter(({ stale }) => stale).length).toBe(decisions.length - result.links.length);
  return result.links.map(({ start }) => start).sort((a, b) => a - b);
}

describe("a decision is stale when its sentence is gone", () => {
  it.each([
    ["My aunt lives in ", " and sends peaches from ", "We then spent a month in Japan and Korea, mostly in Kyoto."],
    ["My aunt lives in ", " and sends peaches from ", "Kyoto was the capital of Japan, a country in Asia."],
    ["It is in ", ".", "He was in Japan."],
    ["Then France, and at last ", " once more.", "Nothing is left but Japan!"],
  ])("%s…%s", async (before, after, text) => {
    const decision = { document: "a.md", phrase: "Japan", verdict: "approved", title: "Japan", before, after };
    expect(await linkedAt(text, [decision])).toEqual([]);
  });

  it("and a like sentence spells its phrase otherwise", async () => {
    const old = "We go because my parents love China in the summer.";
    const decision = released(addedAt(old, old.indexOf("China"), "China"));
    expect(await linkedAt("At Christmas my parents love china in the cupboard.", [decision])).toEqual([]);
  });

  it("and one of the same pattern takes its place", async () => {
    const [first, second] = ["My aunt lives in Japan and sends peaches.", "My uncle lives in Japan and sends wine."];
    const text = `Hello there. ${first} ${second} Goodbye now.`;
    const decision = addedAt(text, text.indexOf("Japan"));
    expect(await linkedAt(`Hello there. ${second} Goodbye now.`, [decision])).toEqual([]);
  });
});

it.each([
  [
    "ja",
    "日本",
    "春に家族と日本へ旅行して、古い寺を見た。",
    "去年の春に家族と日本へ旅行し、古い寺をたくさん見た。",
    "兄は日本の会社で働いている。",
  ],
  [
    "zh",
    "日本",
    "去年春天我们全家去日本旅行，参观了寺庙。",
    "去年春天我们全家一起去日本旅行，还参观了很多寺庙。",
    "我哥哥在日本的一家公司工作。",
  ],
  [
    "ko",
    "일본",
    "지난 봄에 가족과 일본으로 여행을 갔습니다.",
    "지난 봄에 우리 가족과 일본으로 긴 여행을 갔습니다.",
    "형은 일본에서 일하고 있습니다.",
  ],
])("follows an edited sentence in %s, and no other", async (language, phrase, old, edited, other) => {
  const decision = addedAt(old, old.indexOf(phrase), phrase, language);
  const text = `${other} ${edited}`;
  expect(await linkedAt(text, [decision], language)).toEqual([text.lastIndexOf(phrase)]);
  expect(await linkedAt(other, [decision], language)).toEqual([]);
});

it.each([
  ["Everyone in my family loves China.", "Everyone in my family loves china."],
  ["It is written in China and nothing else.", "It is written in China# and nothing else."],
])("is stale when %s comes to name something else", async (old, text) => {
  expect(await linkedAt(text, [addedAt(old, old.indexOf("China"), "China")])).toEqual([]);
});

describe("a list's item or a cell that is only the phrase", () => {
  const LIST = "Places we saw\n\n- Brazil\n- Japan\n- France";
  const TABLE = "| Name | Seat |\n|---|---|\n| Japan | Kyoto |";

  it.each([
    [LIST, "Kinds of varnish\n\n- Shellac\n- Japan\n- Lacquer", false],
    [TABLE, TABLE.replace("Kyoto", "Missouri"), false],
    [LIST, `An opening.\n\n${LIST}\n\nThe end.`, true],
    [LIST, LIST.replace("- Japan", "- Peru\n- Japan (twice)"), true],
  ])("goes by its neighbours: %j to %j", async (old, text, holds) => {
    expect(await linkedAt(text, [addedAt(old, old.indexOf("Japan"))])).toEqual(holds ? [text.indexOf("Japan")] : []);
  });
});

describe("among equal sentences", () => {
  const SAME = "We had been told to go and see the old temples of Japan before the summer rains set in for good.";

  it.each([2, 3, 40])("each of %i has a decision of its own", async (count) => {
    const text = Array(count).fill(SAME).join("\n\n");
    const starts = [...text.matchAll(/Japan/g)].map(({ index }) => index);
    const all = starts.map((start) => addedAt(text, start));
    expect(changeDecisions([], { put: all })).toHaveLength(count);
    for (const turn of [0, 1, count - 1]) expect(await linkedAt(text, [all[turn]])).toEqual([starts[turn]]);
  });

  it.each([
    ["text is added around them", `A new opening.\n\n${SAME} Something between.\n\n${SAME} The end.`],
    ["the first is edited", `${SAME.replace("for good", "at last")}\n\n${SAME}`],
    ["the second is edited", `${SAME}\n\n${SAME.replace("old temples", "oldest temples")}`],
  ])("a link on the second stays there when %s", async (_, edited) => {
    const text = `${SAME}\n\n${SAME}`;
    expect(await linkedAt(edited, [addedAt(text, text.lastIndexOf("Japan"))])).toEqual([edited.lastIndexOf("Japan")]);
  });

  it("it is stale when the second is deleted", async () => {
    const text = `${SAME}\n\n${SAME}`;
    expect(await linkedAt(SAME, [addedAt(text, text.lastIndexOf("Japan"))])).toEqual([]);
  });
});

describe("under random edits", () => {
  const SMALL = ["in", "of", "the", "and", "to", "a", "we", "from", "with"];
  const wordOf = (number) => `${[...String(1000 + number)].map((digit) => "bdfgklmnpr"[digit]).join("o")}s`;
  const small = fc.constantFrom(...SMALL);
  // Sentences share their short words, those next to the phrase too, and have long ones of their own.
  const shape = fc.record({
    left: fc.array(small, { minLength: 2, maxLength: 4 }),
    right: fc.array(small, { minLength: 2, maxLength: 4 }),
  });
  const edit = fc.record({
    kind: fc.constantFrom("delete", "move", "insert", "replace word", "add word", "drop word", "break"),
    at: fc.nat(),
    to: fc.nat(),
    shape,
  });

  function edited(shapes, edits) {
    let words = 0;
    const fresh = () => wordOf(words++);
    const sentenceOf = ({ left, right }) => ({
      words: ["So", ...left.flatMap((one) => [fresh(), one]), "in", "Japan", ...right.flatMap((one) => [one, fresh()])],
      gap: " ",
    });
    const textOf = (sentences) => sentences.map(({ words, gap }) => `${words.join(" ")}.${gap}`).join("");
    const startOf = (sentences, own) =>
      textOf(sentences.slice(0, sentences.indexOf(own))).length + own.words.join(" ").indexOf("Japan");
    const sentences = shapes.map(sentenceOf);
    const own = sentences[1];
    const decision = addedAt(textOf(sentences), startOf(sentences, own));
    let changes = 0;
    for (const { kind, at, to, shape } of edits) {
      const place = at % sentences.length;
      const { words } = sentences[place];
      const word = 1 + (to % (words.length - 1));
      if (kind === "delete" && sentences.length > 1) sentences.splice(place, 1);
      if (kind === "move") sentences.splice(to % sentences.length, 0, ...sentences.splice(place, 1));
      if (kind === "insert") sentences.splice(place, 0, sentenceOf(shape));
      if (kind === "break") sentences[place].gap = "\n\n";
      if (!kind.endsWith("word") || words[word] === "Japan") continue;
      words.splice(word, kind === "add word" ? 0 : 1, ...(kind === "drop word" ? [] : [fresh()]));
      if (sentences[place] === own) changes++;
    }
    const expected = sentences.includes(own) ? [startOf(sentences, own)] : [];
    return { text: textOf(sentences), decision, expected, changes };
  }

  it.each([
    ["a decision", (decision) => decision, 1],
    ["one that the last release wrote", released, 0],
  ])("%s links its own sentence or nothing, and outlives moves and slight edits", async (_, asStored, slight) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(shape, { minLength: 2, maxLength: 6 }),
        fc.array(edit, { maxLength: 8 }),
        async (shapes, edits) => {
          const { text, decision, expected, changes } = edited(shapes, edits);
          const found = await linkedAt(text, [asStored(decision)]);
          if (changes <= slight || found.length > 0) expect(found).toEqual(expected);
        },
      ),
      { numRuns: Number(process.env.RUNS ?? 150) },
    );
  });
});
