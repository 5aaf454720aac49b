import { DEFAULT_DECISIONS_FILE } from "../../decisions/lines.ts";
import { formatOfName } from "../../documents/inputs.ts";
import { idOf } from "../id.ts";
import { RESULTS, TOPICS } from "../layout.ts";

export const OPTIONS_FILE = "options.json";
export const RESULT_SUFFIX = ".json";
export const ERROR_SUFFIX = ".error.json";
export const TARGETS_SUFFIX = ".targets.json";

/** S3 refuses even to look for a longer key. */
const LONGEST_KEY_BYTES = 1024;
const LONGEST_STEM_BYTES = LONGEST_KEY_BYTES - TARGETS_SUFFIX.length;
const KEPT_STEM_BYTES = 900;

/** S3 events give keys form-encoded, so that a space is `+`. */
export function decodeEventKey(encoded: string): string {
  return decodeURIComponent(encoded.replaceAll("+", " "));
}

/** Options, decisions, and the empty objects that consoles make to stand for folders. */
const OTHER_ENDINGS = [`/${OPTIONS_FILE}`, `/${DEFAULT_DECISIONS_FILE}`, "/", "_$folder$"];

export function isTopic(key: string): boolean {
  return key.startsWith(TOPICS) && !OTHER_ENDINGS.some((ending) => key.endsWith(ending));
}

/** Whether a topic is JSONL, with a document on each line. */
export function holdsLines(key: string): boolean {
  return formatOfName(key) === "jsonl";
}

/** `topics/zh,ja/news/a.html` is `news/a.html`, to be linked into zh and ja. */
export function parseTopicKey(key: string): { to: string[]; name: string } | undefined {
  const [, languages, ...path] = key.split("/");
  return path.length > 0 ? { to: languages.split(","), name: path.join("/") } : undefined;
}

/** The places where a file of this name applies to a topic: each folder above it, from `topics/` down. */
export function keysAbove(key: string, name: string): string[] {
  const folders = key.split("/").slice(0, -1);
  return folders
    .map((_, depth) => [...folders.slice(0, depth + 1), name].join("/"))
    .filter((place) => Buffer.byteLength(place) <= LONGEST_KEY_BYTES);
}

/**
 * The key of a topic's results, without their suffix. A hash is added where the key would be too long, or where the
 * result of `a.error` or `a.targets` would be taken for a file of `a`.
 */
export function resultStem(key: string): string {
  const stem = RESULTS + key.slice(TOPICS.length);
  const isMistakable = [ERROR_SUFFIX, TARGETS_SUFFIX].some((suffix) => (stem + RESULT_SUFFIX).endsWith(suffix));
  if (Buffer.byteLength(stem) <= LONGEST_STEM_BYTES && !isMistakable) return stem;
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(KEPT_STEM_BYTES));
  return `${stem.slice(0, read)}~${idOf(key)}`;
}
