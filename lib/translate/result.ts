import type { Span } from "../documents/document.ts";
import type { Target } from "../link/result.ts";

/**
 * What became of a link. Only a `translated` one leads to the target wiki. A `missing` page has no article there, an
 * `unsure` one has only a guess or several meanings, and of an `unknown` one the index cannot say. A `skipped` link has an article, and
 * stands where its address cannot be changed.
 */
export const LINK_STATUSES = ["translated", "missing", "unsure", "unknown", "skipped"] as const;
export type LinkStatus = (typeof LINK_STATUSES)[number];

/** One link to the source wiki. Its span is in the input as given: a whole wiki link, or a web link's address. */
export interface TranslatedLink extends Span {
  line: number;
  /** The page that it names, with `Category:` or `Portal:` in English. */
  title: string;
  /** The section that it names. Sections differ between wikis, so a translated link leads to the whole article. */
  section?: string;
  status: LinkStatus;
  /** Where a `translated` link now leads. */
  target?: Target;
  /** For an `unsure` or a `skipped` link, the likeliest article. It is not written into the document. */
  guess?: Target;
  /** What a translator must see to, if anything. */
  note?: string;
}

/** What translating one document gives. */
export interface Translation {
  id: string;
  from: string;
  to: string;
  /** `live` where Wikipedia itself was asked. */
  indexVersion: string;
  /** The document, with nothing changed but its links. */
  output: string;
  /** In reading order. */
  links: TranslatedLink[];
  /** What else in the document will not work on the target wiki. */
  notices?: string[];
}
