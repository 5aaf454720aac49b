import type { DocumentInput } from "../documents/document.ts";
import type { Edit } from "../documents/format.ts";
import { utf8Declarations } from "../documents/formats/html/encoding.ts";
import { type DocumentFormat, FORMATS } from "../documents/formats.ts";
import { checkNotBinary, checkSize } from "../documents/refusals.ts";
import { outermost } from "../documents/spans.ts";
import { UsageError } from "../errors.ts";
import { checkDirection } from "../index/directions.ts";
import type { Index } from "../index/index.ts";
import type { Manifest } from "../index/manifest.ts";
import { namesOf } from "../index/record-codec.ts";
import { codeOfTag, indexLanguage } from "../link/languages.ts";
import { convertOffsets } from "../link/offset-units.ts";
import type { Target } from "../link/result.ts";
import { showInVariant, variantOf } from "../link/variants.ts";
import { articleUrl } from "../wiki/title.ts";
import type { TranslateOptions } from "./options.ts";
import type { TranslatedLink, Translation } from "./result.ts";
import { type Direction, fromWebLink, type SourceLink } from "./source-link.ts";
import { candidatesNamed, matchTitles, sureTitle, type TitleMatch } from "./titles.ts";
import { findWikiLinks } from "./wikitext.ts";

/** What the index says of one title. `title` is the page's own, after any redirect. */
type Finding = Pick<TranslatedLink, "status" | "target" | "guess" | "title" | "note">;

/** Refuses options that this index cannot serve, before any document is read. */
export function directionOf(manifest: Manifest, options: TranslateOptions): Direction {
  checkDirection(manifest, codeOfTag(manifest, options.from), [codeOfTag(manifest, options.to)]);
  const [from, to] = [options.from, options.to].map((tag) => indexLanguage(manifest, tag));
  if (from === to) throw new UsageError(`"${options.from}" and "${options.to}" are one wiki. Name two languages.`);
  const prefix = /^https?:\/\/([\w-]+)\.wikipedia\.org\//.exec(manifest.languages[from].baseUrl)?.[1] ?? from;
  return { from, to, prefix };
}

/** Plain text has no links, so a document that is not said to be more is taken for what its links look like. */
function formatOf({ text, format }: DocumentInput, options: TranslateOptions): DocumentFormat {
  if (format === "ntcir")
    throw new UsageError("An NTCIR topic has no links to translate. Give wikitext, HTML or Markdown.");
  if (format && format !== "text") return format;
  if (options.inputFormat) return options.inputFormat;
  if (/\](?:\(|: *)<?(?:https?:)?\/\//.test(text)) return "markdown";
  return /<a\s/i.test(text) && !text.includes("[[") ? "html" : "wikitext";
}

/** In reading order. Wikitext has links by title beside the web links that every format has. */
function findLinks(source: string, format: DocumentFormat, direction: Direction): SourceLink[] {
  const links = FORMATS[format].writer.webLinks(source).flatMap((link) => fromWebLink(link, direction) ?? []);
  if (format !== "wikitext") return links;
  return outermost(links.concat(findWikiLinks(source, direction)).sort((a, b) => a.start - b.start));
}

/**
 * Whether the index would have a page's title in the target wiki, if there were one. It must have read a whole wiki
 * that has the page, and interlanguage links between the two.
 */
function knowsAllTitles({ concept }: TitleMatch, { from, to }: Direction, manifest: Manifest): boolean {
  return (
    !manifest.partial &&
    manifest.coverage.some((pair) => pair.from === from && pair.to === to && pair.direct > 0) &&
    namesOf(concept).some(({ language, confidence }) => confidence === 1 && manifest.languages[language]?.articles > 0)
  );
}

function findingOf(title: string, page: TitleMatch | undefined, direction: Direction, manifest: Manifest): Finding {
  const { from, to } = direction;
  const absent: Finding = { status: "unknown", title, note: `"${title}" is not in the index.` };
  if (!page) return absent;
  const own = (page.isSure && sureTitle(page.concept, from)) || title;
  const [name] = namesOf(page.concept, to);
  if (!name && !page.isSure) return absent;
  if (!name) {
    return knowsAllTitles(page, direction, manifest)
      ? { status: "missing", title: own, note: `"${title}" has no page in ${to}.` }
      : { status: "unknown", title: own, note: `The index is incomplete, and lacks "${title}" in ${to}.` };
  }
  const { confidence, pageId } = name;
  const target: Target = {
    language: to,
    title: name.title,
    url: articleUrl(manifest.languages[to].baseUrl, name.title),
    confidence,
  };
  if (pageId) target.pageId = pageId;
  if (page.isSure && confidence === 1) return { status: "translated", title: own, target };
  const note = `"${title}" may be "${name.title}" in ${to}, which is a guess and was not linked.`;
  return { status: "unsure", title: own, guess: target, note };
}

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
  index: Index,
  wanted: (string | undefined)[],
  language: string,
): Promise<Set<string | undefined>> {
  const titles = [...new Set(wanted)].filter((title) => title !== undefined);
  const named = await candidatesNamed(index, titles, language);
  return new Set(titles.filter((_, place) => named[place].length > 0));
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
  let line = 1;
  let lineEnd = source.indexOf("\n");
  return links.map(({ start, end, title, section }, place) => {
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = source.indexOf("\n", lineEnd + 1);
    const { status, target, guess, note } = findings[place];
    const link: TranslatedLink = {
      start: converted?.get(start) ?? start,
      end: converted?.get(end) ?? end,
      line,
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

/** Carries a document's links to one Wikipedia over to another. At most three rounds of record reads. */
export async function translateDocument(
  index: Index,
  input: DocumentInput,
  options: TranslateOptions,
): Promise<Translation> {
  const { manifest } = index;
  const { id = "document", text: source } = input;
  const direction = directionOf(manifest, { ...options, from: input.language ?? options.from });
  const { from, to } = direction;
  checkSize(Buffer.byteLength(source));
  checkNotBinary(source);
  const format = formatOf(input, options);
  const links = findLinks(source, format, direction);

  const titles = [...new Set(links.map(({ title }) => title))];
  const pages = await matchTitles(index, titles, from);
  const byTitle = new Map(titles.map((title, place) => [title, findingOf(title, pages[place], direction, manifest)]));
  const variant = variantOf([options.to]);
  if (variant)
    await showInVariant(
      [...byTitle.values()].flatMap(({ target, guess }) => target ?? guess ?? []),
      variant,
    );
  const findings = links.map((link) => findingFor(link, byTitle.get(link.title) as Finding));

  const redLinks = findings.map(({ target, title }, place) => (target ? undefined : links[place].redLink?.(title)));
  const taken = await takenTitles(index, redLinks, to);
  const edits = findings.flatMap(({ target, title }, place) =>
    links[place].rewrite({ target, title, isTaken: taken.has(redLinks[place]) }),
  );
  const output = applyEdits(source, edits);
  return {
    id,
    from,
    to,
    indexVersion: manifest.version,
    output: format === "html" ? declaringUtf8(output) : output,
    links: listLinks(source, links, findings, options),
  };
}
