// Node's own TextDecoder misreads EUC-KR and, before Node 24, Windows-1252. This one follows the Encoding Standard.
import { getBOMEncoding, labelToName, TextDecoder } from "@exodus/bytes/encoding.js";
import { InputError, UsageError } from "../errors.ts";
import { binaryRefusal } from "./refusals.ts";

/** Windows, Python and Java name these encodings by their code pages, which browsers mostly do not. */
const CODE_PAGES: Readonly<Record<string, string | undefined>> = {
  874: "windows-874",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  65001: "utf-8",
};

/** The standard name of an encoding, or undefined for a label that names none. */
function standardName(label: string): string | undefined {
  const codePage = /^\s*(?:cp|ms|windows)[_-]?(\d+)\s*$/i.exec(label)?.[1];
  const name = CODE_PAGES[codePage ?? ""] ?? labelToName(label) ?? labelToName(label.replaceAll("_", "-"));
  // Browsers refuse to read the encodings that have this name.
  return name === "replacement" ? undefined : name?.toLowerCase();
}

export function isEncoding(label: string): boolean {
  return standardName(label) !== undefined;
}

/** The encoding in which a file is read, by its standard name. */
export function encodingOf(start: Uint8Array, encoding = "utf-8"): string {
  const name = getBOMEncoding(start) ?? standardName(encoding);
  if (name === undefined) throw new UsageError(`"${encoding}" is not the name of an encoding.`);
  return name;
}

/** What to do about a file that `flag` can name the encoding of, where it was read in `encoding`. */
export function encodingAdvice(flag: string, encoding: string | undefined): string {
  return encoding === undefined
    ? `Save it as UTF-8, or name its encoding with ${flag}, such as shift_jis, gbk, euc-kr or windows-1252.`
    : `Name its true encoding with ${flag}, or save it as UTF-8 with a byte order mark.`;
}

/**
 * The text of a file: a document, a list or options. A byte order mark outranks `encoding`. It stays in the text,
 * because offsets count in the input as given. `advice` is for a file that is in some other encoding.
 */
export function decodeText(bytes: Uint8Array, encoding?: string, advice?: string): string {
  const decoder = new TextDecoder(encodingOf(bytes, encoding), { fatal: true, ignoreBOM: true });
  if (!decoder.encoding.startsWith("utf-16") && bytes.includes(0)) throw binaryRefusal();
  try {
    return decoder.decode(bytes);
  } catch (cause) {
    const named = decoder.encoding.startsWith("utf-") ? undefined : encoding;
    const remedy = advice ?? encodingAdvice('--encoding or the "encoding" option', named);
    throw new InputError(`This is not valid ${labelToName(decoder.encoding)} text. ${remedy}`, { cause });
  }
}
