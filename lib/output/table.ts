import type { Explanation, Link, LinkResult, Target, UnknownMention } from "../link/result.ts";
import { wikipediaCode } from "../wiki/wiki-names.ts";
import { alignColumns, printable } from "./columns.ts";

/** A result for people to read: a row a link, with a column for each of the readers' languages. */
export function writeTable(result: LinkResult<Link | UnknownMention>, languages: readonly string[]): string {
  const { id, language, links, dropped = [] } = result;
  const lines = [printable(`${id} (${language}): ${links.length} ${links.length === 1 ? "link" : "links"}`)];
  if (links.length > 0) {
    const rows = links.map((link) => linkRow(link, languages));
    const [header, ...aligned] = alignColumns([["score", "anchor", "concept", ...languages, "url"], ...rows]);
    lines.push(header);
    for (const [i, { concept, explanation }] of links.entries()) {
      lines.push(aligned[i]);
      if (concept?.description) lines.push(`       ${printable(concept.description)}`);
      if (explanation) lines.push(...explanationLines(explanation));
    }
  }
  const reasons = dropped.map(({ text, start, stage, reason }) => [text, String(start), stage, reason]);
  const notLinked = reasons.length > 0 ? ["", ...alignColumns([["not linked", "at", "stage", "why"], ...reasons])] : [];
  return `${lines.concat(notLinked).join("\n")}\n`;
}

function linkRow({ score, text, concept, targets }: Link | UnknownMention, languages: readonly string[]): string[] {
  const titles = languages.map((language) =>
    titleCell(targets.find((target) => wikipediaCode(target.language) === language)),
  );
  return [score.toFixed(2), text, concept?.title ?? "-", ...titles, readableUrl(targets[0]?.url ?? "")];
}

function titleCell(target: Target | undefined): string {
  if (!target) return "-";
  const title = target.variant?.title ?? target.title;
  return target.confidence < 1 ? `${title} (inferred, ${target.confidence.toFixed(2)})` : title;
}

/** Browsers accept letters beyond ASCII as they are, and people can read them. */
function readableUrl(url: string): string {
  return url.replace(/(%[89a-f][0-9a-f])+/gi, (escaped) => Buffer.from(escaped.replaceAll("%", ""), "hex").toString());
}

function explanationLines({ features, support, rivals }: Explanation): string[] {
  const signed = (effect: number): string => `${effect < 0 ? "" : "+"}${effect.toFixed(2)}`;
  const related = support.map(({ title, relatedness }) => `${title} (${relatedness.toFixed(2)})`).join(", ");
  const parts = {
    "decided by": features.map(({ name, value, effect }) => `${signed(effect)} ${name} = ${+value.toPrecision(3)}`),
    "supported by": related ? [related] : [],
    "chosen over": rivals.map(({ title, prior, stage }) => `${title} (prior ${prior.toFixed(2)}, lost at ${stage})`),
  };
  const rows = Object.entries(parts).flatMap(([label, items]) => items.map((item, i) => [i === 0 ? label : "", item]));
  return alignColumns(rows).map((line) => `       ${line}`);
}
