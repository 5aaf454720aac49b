import * as z from "zod";
import { UsageError } from "../errors.ts";
import { validate } from "../validate.ts";
import { isContact } from "../wiki/contact.ts";

const DEFAULT_WIKI_API = "https://{language}.wikipedia.org/w/api.php";

function isApiTemplate(template: string): boolean {
  const url = URL.parse(template.replaceAll("{language}", "en"));
  return template.includes("{language}") && /^https?:$/.test(url?.protocol ?? "") && !url?.username && !url?.password;
}

/**
 * These name a host, so they belong to whoever starts the process. They are kept apart from the options of linking,
 * which a request or an upload may give.
 */
export const liveOptionsSchema = z.strictObject({
  live: z.boolean().optional().describe("Ask Wikipedia itself about titles. It is sent titles, and never the document"),
  contact: z
    .string()
    .refine(isContact, "must be your e-mail address or a URL, such as you@example.org.")
    .optional()
    .describe("Your e-mail address or a URL, which Wikipedia requires with --live"),
  wikiApi: z
    .string()
    .refine(isApiTemplate, `must be an http or https address with {language} in it, such as ${DEFAULT_WIKI_API}.`)
    .optional()
    .describe(`Where --live asks (default: ${DEFAULT_WIKI_API})`),
});

export type LiveOptions = z.output<typeof liveOptionsSchema>;

/** Where to ask, and in whose name. Plain data, so it can be passed to a thread. */
export interface LiveSettings {
  contact: string;
  wikiApi: string;
}

/** Parts a user's options into the three of `--live`, validated, and the rest. `spell` is as for `validate`. */
export function takeLiveOptions<Given extends object>(
  given: Given,
  spell?: (field: string) => string,
): [LiveOptions, rest: Omit<Given, keyof LiveOptions>] {
  const { live, contact, wikiApi, ...rest } = (given ?? {}) as Given & LiveOptions;
  const named = Object.entries({ live, contact, wikiApi }).filter(([, value]) => value !== undefined);
  // The library calls this for every document, and mostly with none of them.
  if (named.length === 0) return [{}, rest];
  return [validate(liveOptionsSchema, Object.fromEntries(named), spell), rest];
}

/** Undefined unless `live` is on. */
export function liveSettingsOf({ live, contact, wikiApi = DEFAULT_WIKI_API }: LiveOptions): LiveSettings | undefined {
  if (!live) return undefined;
  if (contact) return { contact, wikiApi };
  throw new UsageError(
    "Wikipedia requires a contact of those who ask it. With --live, give your e-mail address or a URL, as in --contact you@example.org.",
  );
}
