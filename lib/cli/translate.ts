import { Command, Option } from "commander";
import { DOCUMENT_FORMATS, type DocumentFormat } from "../documents/formats.ts";
import { UsageError } from "../errors.ts";
import { linkOptionsSchema, OFFSET_UNITS } from "../link/options.ts";
import { type LiveOptions, liveSettingsOf, takeLiveOptions } from "../live/options.ts";
import { indexSource } from "../translate/index-source.ts";
import { liveSource } from "../translate/live-source.ts";
import { parseTranslateOptions, translateOptionsSchema } from "../translate/options.ts";
import { directionOf, translateDocument } from "../translate/translate.ts";
import { validate } from "../validate.ts";
import { linkBatch } from "./batch.ts";
import { outputFolder, standardOutput } from "./destinations.ts";
import { type Runner, runEach } from "./link-task.ts";
import { liveFlags, wikipediaOf } from "./live-flags.ts";
import { openNamedIndex } from "./open-index.ts";
import { flagOf } from "./option-flags.ts";
import { extensionsFlag, indexFlag, indexFolder } from "./shared-flags.ts";
import { type FolderFlags, findSources, type Source, STDIN } from "./sources.ts";
import { formatCount, warn } from "./terminal.ts";

interface TranslateFlags extends LiveOptions, FolderFlags {
  index?: string;
  from: string;
  to: string;
  inputFormat?: DocumentFormat | "jsonl";
  encoding?: string;
  format: "document" | "json";
  offsets?: string;
}

const MOST_PIECES_AT_ONCE = 1000;
const MOST_BYTES_AT_ONCE = 64 << 20;
/** What one read of a file gives. */
const JSONL_PIECE_BYTES = 64 << 10;

const EXAMPLES = `
Examples:
  echo "[[Japan]] is known for [[green tea]]" | crosslinker translate --from en --to ja
  crosslinker translate --index wiki.index --from en --to zh-TW --out-dir zh-tw posts/
  crosslinker translate --live --contact you@example.org --from en --to th post.md`;

export function translateCommand(): Command {
  const { from, to, inputFormat, offsets } = translateOptionsSchema.shape;
  const command = new Command("translate")
    .description("Carry a document's Wikipedia links into another language")
    .argument("[files...]", "Wikitext, HTML, Markdown or JSONL files, or folders; stdin when absent or -")
    .addOption(indexFlag())
    .addOption(extensionsFlag())
    .requiredOption("--from <language>", from.description)
    .requiredOption("--to <language>", to.description)
    .addOption(new Option("--input-format <name>", inputFormat.description).choices([...DOCUMENT_FORMATS, "jsonl"]))
    .option("--encoding <label>", linkOptionsSchema.shape.encoding.description)
    .addOption(
      new Option("--format <name>", "Write the document, or JSON that lists its links too")
        .choices(["document", "json"])
        .default("document"),
    )
    .addOption(new Option("--offsets <unit>", offsets.description).choices(OFFSET_UNITS))
    .option("--out-dir <dir>", "Write a file for each input");
  for (const flag of liveFlags()) command.addOption(flag);
  return command.addHelpText("after", EXAMPLES).action(translate);
}

/** Documents share their requests to Wikipedia only while they are open together, so as many are as memory allows. */
function piecesAtOnce(sources: Source[]): number {
  const largest = sources.reduce(
    (most, { format, stats }) => Math.max(most, format === "jsonl" ? JSONL_PIECE_BYTES : (stats?.size ?? 0)),
    1,
  );
  return Math.min(MOST_PIECES_AT_ONCE, Math.ceil(MOST_BYTES_AT_ONCE / largest));
}

async function translate(paths: string[], flags: TranslateFlags): Promise<void> {
  const { from, to, offsets, inputFormat, outDir } = flags;
  const options = parseTranslateOptions({ from, to, offsets }, flagOf);
  const { encoding } = validate(linkOptionsSchema.pick({ encoding: true }), { encoding: flags.encoding }, flagOf);
  const wikipedia = await wikipediaOf(liveSettingsOf(takeLiveOptions(flags, flagOf)[0]));
  if (paths.length === 0 && process.stdin.isTTY)
    throw new UsageError("Name a file or a folder to translate, or pipe text in.");
  const sources = await findSources(paths.length > 0 ? paths : [STDIN], inputFormat, flags);
  if (sources.length === 0) throw new UsageError(`There are no documents in ${paths.join(", ")}.`);
  const isJson = flags.format === "json";
  const destination =
    outDir === undefined ? standardOutput("json") : await outputFolder(outDir, sources, isJson ? "json" : "same");
  const known = wikipedia ? liveSource(wikipedia) : indexSource(await openNamedIndex(indexFolder(flags.index)));
  directionOf(known, options);

  const count = { all: 0, translated: 0 };
  const runner: Runner = {
    concurrency: wikipedia ? piecesAtOnce(sources) : 1,
    run: (task) =>
      runEach(
        task,
        encoding,
        async (input) => {
          const translation = await translateDocument(known, input, options);
          const { links, output } = translation;
          count.all += links.length;
          count.translated += links.filter(({ target }) => target).length;
          if (isJson || task.inputFormat === "jsonl") return { text: `${JSON.stringify(translation)}\n` };
          const notices = links.flatMap(({ line, note }) => (note ? `${task.path}:${line}: ${note}` : []));
          return {
            text: output,
            notices: notices.concat(translation.notices?.map((one) => `${task.path}: ${one}`) ?? []),
          };
        },
        { together: wikipedia !== undefined },
      ),
    close: async () => {},
  };
  const { linked } = await linkBatch(sources, runner, destination);
  if (linked > 0) warn(`Translated ${formatCount(count.translated)} of ${formatCount(count.all, "link")}.`);
}
