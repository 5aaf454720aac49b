import { Command } from "commander";
import { formatBytes } from "../output/bytes.ts";
import { sourceLines } from "./index-info.ts";
import { indexFlag, indexFolder } from "./shared-flags.ts";
import { printLines, warn } from "./terminal.ts";

interface PackFlags {
  index?: string;
  from: string;
  to: string;
  out: string;
}

const EXAMPLES = `
Example:
  crosslinker index pack --index wiki.index --from en --to ja,ko --out en-ja-ko.pack`;

export function packCommand(): Command {
  return new Command("pack")
    .description("Write one compressed file with all that some directions can use of an index")
    .addOption(indexFlag())
    .requiredOption("--from <languages>", "The documents' languages, as in en or en,ja")
    .requiredOption("--to <languages>", "The readers' languages")
    .requiredOption("--out <file>", "The pack to write")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: PackFlags) => {
      const [{ packIndex }, { withProgress }] = await Promise.all([import("../pack/pack.ts"), import("./progress.ts")]);
      // Exiting removes the unfinished pack, which a signal alone would not.
      process.once("SIGINT", () => process.exit(130));
      const index = indexFolder(flags.index);
      const { manifest, size } = await withProgress((onProgress) =>
        packIndex({ ...flags, index, onProgress, onWarning: warn }),
      );
      await printLines([
        `Wrote ${flags.out}, ${formatBytes(size)}: version ${manifest.version}.`,
        ...sourceLines(manifest),
      ]);
    });
}
