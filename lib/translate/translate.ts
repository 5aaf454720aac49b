import type { DocumentInput } from "../documents/document.ts";
import type { Edit } from "../documents/format.ts";
import { utf8Declarations } from "../documents/formats/html/encoding.ts";
import { DOCUMENT_FORMATS, type DocumentFormat, FORMATS, formatNamed } from "../documents/formats.ts";
import { checkNotBinary, checkSize } from "../documents/refusals.ts";
import { outermost } from "../documents/spans.ts";
import { UsageError } from "../errors.ts";
import { convertOffsets } from "../link/offset-units.ts";
import { showInVariant, variantOf } from "../link/variants.ts";
import { lineCounter } from "../text/line-numbers.ts";
import { leftoverNotices } from "./leftovers.ts";
import type { TranslateOptions } from "./options.ts";
import type { TranslatedLink, Translation } from "./result.ts";
import { type Direction, fromWebLink, type SourceLink } from "./source-link.ts";
import type { Finding, TitleSource } from "./title-source.ts";
import { findWikiLinks } from "./wikitext.ts";

/** Refuses languages that cannot be served, before any document is read. */
export function directionOf(known: TitleSource, options: TranslateOptions): Direction {
  const direction = known.directionOf(options);
  if (direction.from !== direction.to) return direction;
  throw new UsageError(`"${options.from}" and "${options.to}" are one wiki. Name two languages.`);
}

/** Plain text has no links, so a document that is not said to be more is taken for what its links look like. */
function formatOf({ text, format }: DocumentInput, options: TranslateOptions): DocumentFormat {
  if (format === "ntcir")
    throw new UsageError("An NTCIR topic has no links to translate. Give wikitext, HTML or Markdown.");
  if (format && format !== "text") return format;
  if (options.inputFormat) return options.inputFormat;
  const possible = DOCUMENT_FORMATS.filter((name) => formatNamed(name).signs?.link?.test(text));
  const settled = possible.find((name) => formatNamed(name).signs?.settle?.(text));
  if (settled) return settled;
  // Wikitext's links to an address have no sign of their own.
  return possible.find((name) => !formatNamed(name).signs?.isEmbedded) ?? possible[0] ?? "wikitext";
}

/** In reading order. Wikitext has links by title beside the web links that every format has. */
function findLinks(source: string, format: DocumentFormat, direction: Direction): SourceLink[] {
  const links = FORMATS[format].writer.webLinks(source).flatMap((link) => fromWebLink(link, direction) ?? []);
  if (format !== "wikitext") return links;
  return outermost(links.concat(findWikiLinks(source, direction)).sort((a, b) => a.start - b.start));
}

const keyOfPage = ({ wiki = "", title }: SourceLink): string => `${wiki}:${title}`;

/** What becomes of one link to a page. */
function findingFor({ title, section, hasFixedWidth }: SourceLink, finding: Finding): Finding {
  const { target } = finding;
  if (target && hasFixedWidth) {
    const note = `"${title}" was left, since a new address would break its table's columns. It is ${target.url}`;
    return { status: "skipped", title: finding.title, guess: target, note };
  }
  if (!target || !section) return finding;
  return { ...finding, note: `"${title}#${section}" now leads to the whole of "${target.title}".` };
}

/** Those of the titles that are pages of a wiki. */
async function takenTitles(
  known: TitleSource,
  wanted: (string | undefined)[],
  language: string,
): Promise<Set<string | undefined>> {
  const titles = [...new Set(wanted)].filter((title) => title !== undefined);
  const areTaken = await known.areTaken(titles, language);
  return new Set(titles.filter((_, place) => areTaken[place]));
}

function applyEdits(source: string, edits: Iterable<Edit>): string {
  let output = "";
  let at = 0;
  for (const { start, end, text } of edits) {
    output += source.slice(at, start) + text;
    at = end;
  }
  return output + source.slice(at);
}

/** Output is UTF-8, which a page must then declare, unless it is all ASCII and reads the same either way. */
function declaringUtf8(html: string): string {
  return Buffer.byteLength(html) === html.length ? html : applyEdits(html, utf8Declarations(html));
}

function listLinks(
  source: string,
  links: SourceLink[],
  findings: Finding[],
  { offsets }: TranslateOptions,
): TranslatedLink[] {
  const converted =
    offsets === "utf-16"
      ? undefined
      : convertOffsets(
          source,
          links.flatMap(({ start, end }) => [start, end]),
          "utf-16",
          offsets,
        );
  const lineOf = lineCounter(source);
  return links.map(({ start, end, title, section }, place) => {
    const { status, target, guess, note } = findings[place];
    const link: TranslatedLink = {
      start: converted?.get(start) ?? start,
      end: converted?.get(end) ?? end,
      line: lineOf(start),
      title,
      status,
    };
    if (section) link.section = section;
    if (target) link.target = target;
    if (guess) link.guess = guess;
    if (note) link.note = note;
    return link;
  });
}

/** Carries a document's links to one Wikipedia over to another. */
export async function translateDocument(
  known: TitleSource,
  input: DocumentInput,
  options: TranslateOptions,
): Promise<Translation> {
  const { id = "document", text: source } = input;
  const direction = directionOf(known, { ...options, from: input.language ?? options.from });
  const { from, to } = direction;
  checkSize(Buffer.byteLength(source));
  checkNotBinary(source);
  const format = formatOf(input, options);
  const links = findLinks(source, format, direction);

  const pages = new Map(links.map((link) => [keyOfPage(link), link]));
  const found = await known.find([...pages.values()], direction);
  const byPage = new Map([...pages.keys()].map((key, place) => [key, found[place]]));
  const variant = variantOf([options.to]);
  if (variant)
    await showInVariant(
      found.flatMap(({ target, guess }) => target ?? guess ?? []),
      variant,
    );
  const findings = links.map((link) => findingFor(link, byPage.get(keyOfPage(link)) as Finding));

  const redLinks = findings.map(({ target, title }, place) => (target ? undefined : links[place].redLink?.(title)));
  const taken = await takenTitles(known, redLinks, to);
  const edits = findings.flatMap(({ target, title }, place) =>
    links[place].rewrite({ target, title, isTaken: taken.has(redLinks[place]) }),
  );
  const output = applyEdits(source, edits);
  const notices = format === "wikitext" ? leftoverNotices(source, direction) : [];
  return {
    id,
    from,
    to,
    indexVersion: known.version,
    output: format === "html" ? declaringUtf8(output) : output,
    links: listLinks(source, links, findings, options),
    ...(notices.length > 0 && { notices }),
  };
}
