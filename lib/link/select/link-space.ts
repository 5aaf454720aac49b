import type { Span } from "../../documents/document.ts";
import { sourceSpan } from "../../documents/offsets.ts";
import { shortLived } from "../../slab.ts";
import { KIND } from "../../text/characters.ts";
import { kindOf, type Tokens } from "../../text/tokens.ts";
import { givenSpans } from "../given-mentions.ts";
import { groupBy } from "../group-by.ts";
import { type Request, type TokenSpan, tokensOf } from "../job.ts";

/** A Han, kana or Hangul character counts as half a word. */
function countWords(tokens: Tokens): number {
  let words = 0;
  for (let token = 0; token < tokens.count; token++) {
    const kind = kindOf(tokens, token);
    if (kind < KIND.punctuation) words += kind <= KIND.number ? 1 : 0.5;
  }
  return words;
}

export const keyOfSpan = ([first, last]: TokenSpan): string => `${first} ${last}`;

/** Where in a document links can still go. */
export class LinkSpace {
  /** How many more links `maxLinks` and `maxDensity` allow. The links that the document already has count too. */
  room = Number.POSITIVE_INFINITY;
  readonly tokens: Tokens;
  private readonly request: Request;
  private readonly taken: Uint8Array;
  /** 1 where a token and the one before it belong to a phrase that no link may split. */
  private readonly joined: Uint8Array;
  private readonly forbidden = new Set<string>();
  /** Where the document gives its mentions: those that have no meaning yet, by their tokens. Nothing else is free. */
  private readonly given?: Map<string | undefined, Span[]>;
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
    if (document.mentions) {
      const spans = givenSpans(request);
      const keys = new Map(document.mentions.map((mention, place) => [mention, keyOfSpan(spans[place] ?? [-1, -1])]));
      this.given = groupBy(document.mentions, (mention) => keys.get(mention));
      return;
    }
    const { maxLinks = this.room, maxDensity } = options;
    const byDensity = maxDensity ? Math.max(1, Math.floor((maxDensity * countWords(this.tokens)) / 100)) : maxLinks;
    this.room = Math.min(maxLinks, byDensity) - document.existingLinks.length;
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

  sectionOf(span: TokenSpan): number {
    return this.sectionAt(this.tokens.starts[span[0]]);
  }

  /** The source span of these tokens, if a link could wrap them were there no other links. */
  sourceOf(span: TokenSpan): Span | undefined {
    return sourceSpan(this.request.document, this.tokens.starts[span[0]], this.tokens.ends[span[1]]);
  }

  /** The source span of these tokens, if a link can still go there. */
  freeSpan(span: TokenSpan): Span | undefined {
    if (this.forbidden.size > 0 && this.forbidden.has(keyOfSpan(span))) return undefined;
    if (this.given) return this.given.get(keyOfSpan(span))?.at(-1);
    if (this.joined[span[0]] || this.joined[span[1] + 1]) return undefined;
    for (let token = span[0]; token <= span[1]; token++) if (this.taken[token]) return undefined;
    return this.sourceOf(span);
  }

  take(span: TokenSpan): void {
    this.given?.get(keyOfSpan(span))?.pop();
    for (let token = span[0]; token <= span[1]; token++) this.taken[token] = 1;
  }

  /** Refuses links to part of a phrase. A longer anchor may still hold all of it. */
  keepWhole([first, last]: TokenSpan): void {
    this.joined.fill(1, first + 1, last + 1);
  }

  /** Refuses links to a phrase, and to part of it. */
  forbid(span: TokenSpan): void {
    this.keepWhole(span);
    this.forbidden.add(keyOfSpan(span));
  }
}
