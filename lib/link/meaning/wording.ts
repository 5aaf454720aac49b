import { clueOf } from "../../learn/clues.ts";
import { caseOf } from "../../text/letter-case.ts";
import { hashAt, type Tokens } from "../../text/tokens.ts";
import type { Anchored, Meaning } from "../job.ts";

export const MEANING_CLUES = 9;

/**
 * Pairs the words around an anchor with the kind of thing that a meaning is, and with the concept itself: "in" comes
 * before a place, and "spoke" before a language.
 */
export function writeMeaningClues(
  { mentions }: Anchored,
  tokens: Tokens,
  { anchor, concept }: Meaning,
  clues: Int32Array,
): void {
  const first = mentions.first[anchor.mentions[0]];
  const last = mentions.last[anchor.mentions[0]];
  const before = hashAt(tokens, first - 1);
  const after = hashAt(tokens, last + 1);
  const { shape, sort } = concept.profile;
  const written = 2 * caseOf(tokens, first) + +(last > first);
  clues[0] = clueOf(1, sort, before);
  clues[1] = clueOf(2, sort, after);
  clues[2] = clueOf(3, sort, written);
  clues[3] = clueOf(4, 8 * shape + written, before);
  clues[4] = clueOf(5, 8 * shape + written, after);
  clues[5] = clueOf(6, sort, hashAt(tokens, first - 2));
  clues[6] = clueOf(7, sort, hashAt(tokens, last + 2));
  clues[7] = clueOf(8, concept.id, before);
  clues[8] = clueOf(9, concept.id, after);
}
