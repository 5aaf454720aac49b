import { readDocument, readInputs } from "../documents/read.ts";
import { CrosslinkerError } from "../errors.ts";
import type { LinkOptions } from "../link/options.ts";
import { piecesOf } from "./pieces.ts";
import type { Source } from "./sources.ts";

/** The prose of a file that holds one document. Undefined if it cannot be read: linking it then says why. */
export async function readProse(
  source: Source,
  { encoding, select }: Pick<LinkOptions, "encoding" | "select">,
): Promise<string | undefined> {
  const { value: piece } = await piecesOf(source).next();
  if (!piece || "failure" in piece) return undefined;
  const [item] = readInputs(source.path, piece.bytes, source.format, 1, encoding);
  try {
    return "input" in item ? readDocument(item.input, { select }).text : undefined;
  } catch (error) {
    if (error instanceof CrosslinkerError) return undefined;
    throw error;
  }
}
