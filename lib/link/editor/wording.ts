import { type ClueWeights, clueOf, sumWeights } from "../../learn/clues.ts";
import { hashAt, type Tokens } from "../../text/tokens.ts";
import type { AnchorUse } from "./mentions.ts";
import type { Outline } from "./outline.ts";

export const WORDING_CLUES = 13;

function shapeAt(tokens: Tokens, token: number): number {
  return token >= 0 && token < tokens.count ? tokens.shapes[token] : 0xff;
}

/** The words in and around an anchor, as clues to whether editors link it. */
export function writeWordingClues(outline: Outline, { first, last }: AnchorUse, clues: Int32Array): void {
  const { tokens, lines, headings } = outline;
  const lineStart = lines.starts[lines.numbers[first]];
  const before = hashAt(tokens, first - 1);
  const after = hashAt(tokens, last + 1);
  const head = hashAt(tokens, first);
  const tail = hashAt(tokens, last);
  const shape = outline.hasCase ? tokens.shapes[first] & 31 : 32 + (tokens.shapes[first] & 7);
  const isPhrase = +(last > first);
  const end = tokens.ends[last];
  const ending = end - tokens.starts[last] > 3 ? (tokens.folded[end - 2] << 16) | tokens.folded[end - 1] : 0;
  clues[0] = clueOf(1, before, shape);
  clues[1] = clueOf(2, after, shape);
  clues[2] = clueOf(3, before, hashAt(tokens, first - 2));
  clues[3] = clueOf(4, after, hashAt(tokens, last + 2));
  clues[4] = clueOf(5, before, after);
  clues[5] = clueOf(6, head, isPhrase);
  clues[6] = clueOf(7, tail, isPhrase);
  clues[7] = clueOf(8, ending, shape);
  clues[8] = clueOf(9, before, head);
  clues[9] = clueOf(10, tail, after);
  clues[10] = clueOf(
    11,
    (shapeAt(tokens, first - 1) << 8) | shape,
    (tokens.shapes[last] << 8) | shapeAt(tokens, last + 1),
  );
  clues[11] = clueOf(12, headings[lines.numbers[first]], +(lineStart === first));
  clues[12] = clueOf(13, lineStart === first ? 0 : tokens.lowHashes[lineStart], 0);
}

const oneAnchor = new Int32Array(WORDING_CLUES);

export function scoreWording(outline: Outline, use: AnchorUse, weights: ClueWeights): number {
  writeWordingClues(outline, use, oneAnchor);
  return sumWeights(weights, oneAnchor);
}
