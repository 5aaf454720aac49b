import { type Article, parseArticle } from "./article.ts";
import type { Span } from "./prose.ts";
import type { Site } from "./site.ts";
import { expandInlineTemplates } from "./wikitext/inline-templates.ts";

/** The longest line, in columns: a character of Chinese, Japanese or Korean takes two. */
const LONGEST_LINE = 200;
const FIRST_WIDE_CHARACTER = 0x2e80;
/** An article says what it is about within this many characters of prose, or not at all. */
const OPENING = 2000;
const LEAST_SENTENCE = 8;

/** White space and control characters, other than a lone space. */
const IRREGULAR_SPACE = /[\s\p{Cc}]{2,}|(?! )[\s\p{Cc}]/gu;
const SENTENCE_MARK = /[(（]|[)）]|[。！？][」』”]?|[.!?।։۔]["”’]?(?=\s|$)/g;
/** An initial, or a short form such as "U.S", "St" or "Prof", at the end of the text before a full stop. */
const ABBREVIATION =
  /(?:^|[^\p{L}\d])(?:\p{L}|\p{L}+\.\p{L}{1,2}|\p{Lu}\p{Ll}|Mrs|Prof|Rev|Gen|Col|Sgt|Bros|vs|ca|no)$/u;
const GOES_ON = /^\s+[\p{Ll}(,]/u;
/** A definition may lead into a list, or lack its full stop. A caption or a row of links has fewer words in a row. */
const READS_AS_SENTENCE = /\p{L}(?: \p{L}+){6}|[は是].{8}/u;
/** What is left of a sentence whose subject was in a template. */
const LACKS_SUBJECT = /^(?:(?:is|was|are|were) |[,，、]|と?は|是|[은는] )/;
const BROKEN_MARKUP = /[{}|]{2}|\]\]|\[\[|^[|!]/;

/** Text as one line for people to read, cut short at a word if it is too long. Undefined if nothing is left. */
export function asLine(text: string): string | undefined {
  const line = text.replace(IRREGULAR_SPACE, " ").trim();
  if (2 * line.length <= LONGEST_LINE) return line || undefined;
  let end = 0;
  for (let columns = 0; end < line.length && columns < LONGEST_LINE; end++) {
    columns += line.charCodeAt(end) < FIRST_WIDE_CHARACTER ? 1 : 2;
  }
  if (end === line.length) return line || undefined;
  return `${line.slice(0, end - 1).replace(/(?:[,;:]? \S{0,20}|[、，\ud800-\udbff])$/, "")}…`;
}

/** A short description as a line. Editors write "none" where the title says it all. */
export function shortDescriptionOf(text: string): string | undefined {
  return /^\s*none\s*$/i.test(text) ? undefined : asLine(text);
}

function covers({ start, end }: Span, at: number): boolean {
  return start <= at && at < end;
}

/** The paragraphs before the first heading. List items and notes in italics are none, and wrapped lines are one. */
function openingParagraphs({ text, regions }: Article): Span[] {
  const paragraphs: Span[] = [];
  for (let start = 0, end = 0; start < Math.min(text.length, OPENING); start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    const whole = regions.find((region) => region.start === start && region.end >= end - 1);
    // A few articles have a heading above their first words.
    if (whole?.kind === "heading" && paragraphs.length > 0) break;
    if (whole || start === end) continue;
    const last = paragraphs.at(-1);
    if (last?.end === start - 1 && /^\p{Ll}/u.test(text[start])) last.end = end;
    else paragraphs.push({ start, end });
  }
  return paragraphs;
}

/**
 * A paragraph's first sentence, without what it has in brackets: pronunciations, dates and other names, which are mostly
 * templates. No sentence ends inside a name, which is a link or a highlight. Undefined if the paragraph has no sentence.
 */
function sentenceOf(text: string, { start, end }: Span, names: Span[]): string | undefined {
  const paragraph = text.slice(start, Math.min(end, start + OPENING));
  let [sentence, from, depth] = ["", 0, 0];
  SENTENCE_MARK.lastIndex = 0;
  for (let found = SENTENCE_MARK.exec(paragraph); found; found = SENTENCE_MARK.exec(paragraph)) {
    const { index, 0: mark } = found;
    const after = index + mark.length;
    const isInName = names.some((name) => covers(name, start + index));
    if (mark === "(" || mark === "（") {
      if (depth === 0 && isInName) continue;
      if (depth++ === 0) sentence += paragraph.slice(from, index).trimEnd();
    } else if (mark === ")" || mark === "）") {
      if (depth > 0 && --depth === 0) from = after;
    } else if (depth === 0) {
      const followsName = names.some((name) => name.end === start + index);
      const isShortForm =
        mark === "." && !followsName && ABBREVIATION.test(paragraph.slice(Math.max(0, index - 12), index));
      const goesOn = isInName || isShortForm || GOES_ON.test(paragraph.slice(after, after + 4));
      if (!goesOn || after === paragraph.length) return sentence + paragraph.slice(from, after);
    }
  }
  const rest = depth === 0 ? sentence + paragraph.slice(from) : "";
  return READS_AS_SENTENCE.test(rest) ? rest.replace(/[:：、]$/, "…") : undefined;
}

/** Closes the gaps that templates and brackets leave. */
function tidy(sentence: string): string {
  return sentence
    .replace(IRREGULAR_SPACE, " ")
    .replace(/ ?(?:""|“”|「」|『』|\[\])/g, "")
    .replace(/ (?=[,;:.](?: |$)|[，、。])/g, "")
    .replace(/[,;，、](?: ?[,;，、])*(?= ?[,;.，、。](?:\W|$))/g, "")
    .trim();
}

/** The sentence with which an article opens, as a line of plain prose. */
export function firstSentenceOf(parsed: Article, wikitext: string, title: string, site: Site): string | undefined {
  const lead = wikitext.slice(0, wikitext.indexOf("\n==") + 1 || undefined);
  const expanded = lead.includes("{{") ? expandInlineTemplates(lead) : lead;
  const article = expanded === lead ? parsed : parseArticle(expanded, site);
  const isEarly = ({ start }: Span): boolean => start < 2 * OPENING;
  const regions = article.regions.filter(isEarly);
  const highlights = regions.filter(({ kind }) => kind === "highlight");
  const names = [...highlights, ...article.links.filter(isEarly)];
  const paragraphs = openingParagraphs({ ...article, regions });
  // The subject is in bold, which tells the opening from any caption or notice above it.
  const subject = title.replace(/ \(.*\)$/, "");
  const opening = paragraphs.filter((paragraph) =>
    highlights.some(({ start }) => covers(paragraph, start) && start < paragraph.start + 100),
  );
  const [top] = paragraphs;
  const isTopNamed =
    top &&
    article.text
      .slice(top.start, top.start + 100)
      .toLowerCase()
      .includes(subject.toLowerCase());
  for (const paragraph of [...(isTopNamed ? [top] : []), ...opening, ...paragraphs.slice(0, 2)]) {
    const sentence = tidy(sentenceOf(article.text, paragraph, names) ?? "");
    const whole = LACKS_SUBJECT.test(sentence) ? subject + sentence.replace(/^(?=[a-z])/, " ") : sentence;
    if (whole.length >= LEAST_SENTENCE && !BROKEN_MARKUP.test(whole)) return asLine(whole);
  }
  return undefined;
}
