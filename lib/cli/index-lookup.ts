import { Command } from "commander";
import { type LookedUpCandidate, type Lookup, lookup } from "../index/lookup.ts";
import { indexLanguage } from "../link/languages.ts";
import { alignColumns, printable } from "../output/columns.ts";
import { openNamedIndex } from "./open-index.ts";
import { indexFlag, indexFolder } from "./shared-flags.ts";
import { formatCount, printLines } from "./terminal.ts";

export function lookupCommand(): Command {
  return new Command("lookup")
    .description("Show what an index knows of a phrase: its counts, its candidates and their titles")
    .argument("<phrase...>")
    .addOption(indexFlag())
    .option("--from <language>", "The phrase's language; every language when absent")
    .option("--json", "Print a JSON line for each language")
    .action(async (words: string[], flags: { index?: string; from?: string; json?: boolean }) => {
      const index = await openNamedIndex(indexFolder(flags.index));
      const phrase = words.join(" ");
      const languages = flags.from
        ? [indexLanguage(index.manifest, flags.from)]
        : Object.keys(index.manifest.languages);
      const lookups = await Promise.all(languages.map((language) => lookup(index, language, phrase)));
      if (flags.json) return printLines(lookups.map((found) => JSON.stringify(found)));
      const known = lookups.filter(({ candidates }) => candidates.length > 0);
      if (known.length === 0)
        return printLines([printable(`The index has no anchor "${phrase}" in ${languages.join(", ")}.`)]);
      return printLines(known.flatMap((found) => ["", ...lookupLines(found)]).slice(1));
    });
}

function lookupLines({ form, language, links, mentions, keyphraseness, candidates }: Lookup): string[] {
  const counts = `mentioned in ${formatCount(mentions, "article")}, linked in ${formatCount(links)}`;
  return [
    printable(`"${form}" (${language}): ${counts}, keyphraseness ${keyphraseness.toFixed(3)}`),
    ...candidates.flatMap(candidateLines),
  ];
}

function candidateLines(candidate: LookedUpCandidate): string[] {
  const { title, kind, wikidata, prior, count, origins, names, inLinks, outLinks, lists, views } = candidate;
  const details = {
    description: candidate.description,
    prior: `${prior.toFixed(3)}, from ${formatCount(count, "link")}; known by ${origins.join(", ")}`,
    titles: names
      .map((name) => `${name.language}:${name.title}${name.confidence < 1 ? ` (${name.confidence.toFixed(2)})` : ""}`)
      .join(", "),
    links: `${formatCount(inLinks)} in, ${formatCount(outLinks)} out, ${formatCount(lists)} from lists`,
    views: views > 0 ? formatCount(views) : "",
    categories: candidate.categories.join(", "),
    portals: candidate.portals.join(", "),
  };
  const rows = Object.entries(details).flatMap(([label, text]) => (text ? [["  ", label, text]] : []));
  return ["", printable(`  ${title} [${wikidata ? `${kind}, ${wikidata}` : kind}]`), ...alignColumns(rows)];
}
