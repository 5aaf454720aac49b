import * as z from "zod";
import { InputError } from "../errors.ts";
import type { DocumentInput, Span } from "./document.ts";

/** One that has an offset was meant as a span, and is refused if it is a bad one. */
function isMeantAsSpan(item: unknown): boolean {
  return typeof item === "object" && item !== null && ("start" in item || "end" in item);
}

export const spansSchema = z.array(z.object({ start: z.int(), end: z.int() }));

/** A document's `mentions`. Records from elsewhere, such as tweets, have other data by that name, which becomes null. */
export const mentionsSchema = z.preprocess((value) => {
  if (value === undefined || value === null || value === "") return undefined;
  const items = [value].flat();
  return items.length === 0 || items.some(isMeantAsSpan) ? value : null;
}, spansSchema.nullable().optional());

/** The spans to disambiguate in place of any search. An empty list is other data, unless only given ones are wanted. */
export function givenMentions({ mentions }: DocumentInput, areOnlyGivenWanted: boolean): Span[] | undefined {
  if (!areOnlyGivenWanted) return mentions?.length ? mentions : undefined;
  if (mentions !== null) return mentions ?? [];
  throw new InputError(
    'Only given mentions are wanted, and "mentions" is not a list of spans: [{"start": 0, "end": 5}].',
  );
}
