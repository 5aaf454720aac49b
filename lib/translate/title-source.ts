import type { TranslateOptions } from "./options.ts";
import type { TranslatedLink } from "./result.ts";
import type { Direction, SourceLink } from "./source-link.ts";

/** What is known of one title. `title` is the page's own, after any redirect. */
export type Finding = Pick<TranslatedLink, "status" | "target" | "guess" | "title" | "note">;

/** Who says what a page is called in another language: an index, or Wikipedia itself. */
export interface TitleSource {
  /** The result's `indexVersion`. */
  version: string;
  /** Refuses languages that it cannot serve. */
  directionOf(options: Pick<TranslateOptions, "from" | "to">): Direction;
  /** One finding for each of the distinct pages. */
  find(pages: Pick<SourceLink, "title" | "wiki">[], direction: Direction): Promise<Finding[]>;
  /** Whether each title is that of a page in a wiki. */
  areTaken(titles: string[], language: string): Promise<boolean[]>;
}

export function missingFinding(asked: string, own: string, { to }: Direction): Finding {
  return { status: "missing", title: own, note: `"${asked}" has no page in ${to}.` };
}
