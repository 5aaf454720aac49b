import { readFile } from "node:fs/promises";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { InputError } from "../errors.ts";
import { reasonOf } from "../storage/system-error.ts";
import { decodeText, encodingOf } from "./decode.ts";

/** Names the line of the first byte that does not belong in the text. */
function firstBadLine(bytes: Uint8Array, encoding?: string): string {
  const lines = new TextDecoder(encodingOf(bytes, encoding)).decode(bytes).split(/\r\n?|\n/);
  const place = lines.findIndex((line) => line.includes("\ufffd") || line.includes("\0"));
  return place < 0 ? "" : `, line ${place + 1}`;
}

/** The text of a list or a settings file, without its byte order mark, which outranks `encoding`. */
export async function readText(path: string, encoding?: string, advice = "Save it as UTF-8."): Promise<string> {
  const bytes = await readFile(path).catch((cause) => {
    throw new InputError(`Cannot read ${path}: ${reasonOf(cause)}.`, { cause });
  });
  try {
    return decodeText(bytes, encoding, advice).replace(/^\ufeff/, "");
  } catch (cause) {
    throw new InputError(`${path}${firstBadLine(bytes, encoding)}: ${(cause as Error).message}`, { cause });
  }
}
