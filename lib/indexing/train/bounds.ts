import { readDocument } from "../../documents/read.ts";
import type { Index } from "../../index/index.ts";
import { rulesOf } from "../../languages/languages.ts";
import { ClueRegression } from "../../learn/clues.ts";
import { permutation, seededRandom } from "../../learn/random.ts";
import { tokensOf } from "../../link/job.ts";
import { parseLinkOptions } from "../../link/options.ts";
import { BoundsClues } from "../../link/reader/name-bounds.ts";
import { spotPhrases } from "../../link/reader/whole-mentions.ts";

/** A sentence whose names people marked. */
export interface MarkedSentence {
  text: string;
  language: string;
  names: [start: number, end: number, kind: string][];
}

const PASSES = 4;

/**
 * Whether a name runs on past an offset, where a mention ends on its `side`. An address is marked as one place, though
 * each of its parts deserves a link, so inside a place this is often not known.
 */
function runsOn({ text, language, names }: MarkedSentence, offset: number, side: -1 | 1): boolean | undefined {
  const name = names.find(([start, end]) => start < offset && offset < end);
  if (!name) return false;
  const [start, end, kind] = name;
  if (kind !== "place") return true;
  if (
    text[offset] === " " ||
    text[offset - 1] === " " ||
    rulesOf(language).kindWords?.test(text.slice(start, offset))
  ) {
    if (Math.min(offset - start, end - offset) > 1) return false;
  }
  // One character before the mention, as in 西弗吉尼亚, makes another place of it.
  return (side < 0 && offset - start === 1) || undefined;
}

/** What parts the sentences of one text, in turn. */
const GAPS = ["\n\n", "", " "];

/** The sentences as texts of several, so that the models also see what stands at the edge of a sentence or a paragraph. */
function joined(sentences: MarkedSentence[]): MarkedSentence[] {
  const texts: MarkedSentence[] = [];
  for (let start = 0; start < sentences.length; start += GAPS.length + 1) {
    const whole = { ...sentences[start], names: [...sentences[start].names] };
    for (const [place, { text, names }] of sentences.slice(start + 1, start + 1 + GAPS.length).entries()) {
      whole.text += GAPS[place];
      const shift = whole.text.length;
      for (const [from, to, kind] of names) whole.names.push([from + shift, to + shift, kind]);
      whole.text += text;
    }
    texts.push(whole);
  }
  return texts;
}

/** Learns where names begin and end in one language, at the phrases that `index` finds. Gives the stored weights. */
export async function trainBounds(sentences: MarkedSentence[], index: Index): Promise<string> {
  const options = parseLinkOptions({ to: "en" });
  const rows: { clues: Int32Array; label: boolean }[] = [];
  const add = (clues: Int32Array, label: boolean | undefined): void => {
    if (label !== undefined) rows.push({ clues: clues.slice(), label });
  };
  for (const sentence of joined(sentences)) {
    const request = { document: readDocument({ text: sentence.text }), language: sentence.language, options };
    const tokens = tokensOf(request);
    const spots = await spotPhrases(request, index);
    const clues = new BoundsClues(tokens, spots);
    spots.first.forEach((first, mention) => {
      const [start, end] = [tokens.starts[first], tokens.ends[spots.last[mention]]];
      add(clues.ofEdge(mention, -1), runsOn(sentence, start, -1));
      add(clues.ofEdge(mention, 1), runsOn(sentence, end, 1));
      add(
        clues.ofName(mention),
        sentence.names.some(([from, to]) => from <= start && end <= to),
      );
    });
  }
  const regression = new ClueRegression();
  const random = seededRandom(1);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const row of permutation(rows.length, random)) regression.learn(rows[row].clues, 0, rows[row].label);
  }
  return regression.stored;
}
