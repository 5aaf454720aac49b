import type { Span } from "../../documents/document.ts";
import { sourceSpan } from "../../documents/offsets.ts";
import { shortLived } from "../../slab.ts";
import { KIND } from "../../text/characters.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { type Request, tokensOf } from "../job.ts";

/** A Han, kana or Hangul character counts as half a word. */
function countWords(tokens: Tokens): number {
  let words = 0;
  for (let token = 0; token < tokens.count; token++) {
    const kind = kindOf(tokens, token);
    if (kind < KIND.punctuation) words += kind <= KIND.number ? 1 : 0.5;
  }
  return words;
}

/** Where in a document links can still go. */
export class Page {
  /** How many more links `maxLinks` and `maxDensity` allow. */
  room: number;
  readonly tokens: Tokens;
  private readonly request: Request;
  private readonly taken: Uint8Array;
  /** 1 where a token and the one before it belong to a phrase that no link may split. */
  private readonly joined: Uint8Array;
  /** Where each section but the first starts. Without `repeatPerSection`, the document is one section. */
  private readonly sectionStarts: number[];

  constructor(request: Request) {
    const { document, options } = request;
    this.request = request;
    this.tokens = tokensOf(request);
    this.taken = shortLived.bytes(this.tokens.count);
    this.joined = shortLived.bytes(this.tokens.count + 1);
    const headings = options.repeatPerSection ? document.regions.filter(({ kind }) => kind === "heading") : [];
    this.sectionStarts = headings.map(({ start }) => start);
    this.room = options.maxLinks ?? Number.POSITIVE_INFINITY;
    if (options.maxDensity !== undefined) {
      // Links that the document already has count towards its density.
      const allowed = Math.max(1, Math.floor((options.maxDensity * countWords(this.tokens)) / 100));
      this.room = Math.min(this.room, allowed - document.existingLinks.length);
    }
  }

  get sections(): number {
    return this.sectionStarts.length + 1;
  }

  /** The section that holds an offset of the text. */
  sectionAt(offset: number): number {
    let low = 0;
    let high = this.sectionStarts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sectionStarts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The source span of tokens `first` to `last`, if they are free and a link can wrap them. */
  freeSpan(first: number, last: number): Span | undefined {
    if (this.joined[first] || this.joined[last + 1]) return undefined;
    for (let token = first; token <= last; token++) if (this.taken[token]) return undefined;
    return sourceSpan(this.request.document, this.tokens.starts[first], this.tokens.ends[last]);
  }

  take(first: number, last: number): void {
    for (let token = first; token <= last; token++) this.taken[token] = 1;
  }

  /** Refuses links to part of a phrase. A longer anchor may still hold all of it. */
  keepWhole(first: number, last: number): void {
    this.joined.fill(1, first + 1, last + 1);
  }
}
