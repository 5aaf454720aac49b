import { InputError, LimitError } from "../errors.ts";
import type { Span } from "../wiki/prose.ts";

/** The largest document accepted, in UTF-8 bytes. */
export const MAX_DOCUMENT_BYTES = 8 * 1024 * 1024;

/** The longest JSONL line. JSON's `\u` escapes at most triple the size of ordinary text. */
export const MAX_LINE_BYTES = 3 * MAX_DOCUMENT_BYTES;

export function checkSize(bytes: number, limit = MAX_DOCUMENT_BYTES): void {
  if (bytes <= limit) return;
  throw new LimitError(
    `The document is over the limit of ${MAX_DOCUMENT_BYTES / 2 ** 20} MiB. Split it into smaller documents.`,
  );
}

/** A UTF-16 unit takes at most three bytes, so only a long text needs measuring. */
export function checkTextSize(text: string): void {
  if (3 * text.length > MAX_DOCUMENT_BYTES) checkSize(Buffer.byteLength(text));
}

export function binaryRefusal(): InputError {
  return new InputError(
    "This is binary data, not text: it holds a zero byte. If it is UTF-16 without a byte order mark, give --encoding utf-16le.",
  );
}

export function checkNotBinary(text: string): void {
  if (text.includes("\0")) throw binaryRefusal();
}

function splitsCharacter(source: string, offset: number): boolean {
  return (source.codePointAt(offset - 1) ?? 0) > 0xffff;
}

function faultOf(source: string, { start, end }: Span): string | undefined {
  if (start < 0 || end > source.length) return `is outside the text, which is ${source.length} UTF-16 units long`;
  if (start >= end) return "does not end after it starts";
  return splitsCharacter(source, start) || splitsCharacter(source, end) ? "splits a character" : undefined;
}

export function checkMentions(source: string, mentions: readonly Span[]): void {
  for (const [place, mention] of mentions.entries()) {
    const fault = faultOf(source, mention);
    if (!fault) continue;
    throw new InputError(
      `mentions[${place}], from ${mention.start} to ${mention.end}, ${fault}. ` +
        'Check its offsets, and that the "offsets" option names their unit.',
    );
  }
}
