import { stat } from "node:fs/promises";
import { Command } from "commander";
import { DEFAULT_DECISIONS_FILE } from "../decisions/lines.ts";
import { UsageError } from "../errors.ts";
import { confirmGlossary } from "../link/confirm-glossary.ts";
import { checkOptions } from "../link/pipeline.ts";
import { reasonOf } from "../storage/system-error.ts";
import { reviewRoutes } from "../web/routes.ts";
import { Site } from "../web/site.ts";
import { liveFlags, wikipediaOf } from "./live-flags.ts";
import { asUsageError, choosingFlags, type OptionFlags, OUTPUT_OPTIONS, settingsFrom } from "./option-flags.ts";
import { listen, liveIndex, portFlag, type ServerFlags } from "./serve.ts";
import { extensionsFlag, indexFlag } from "./shared-flags.ts";
import { type FolderFlags, findSources } from "./sources.ts";
import { formatCount } from "./terminal.ts";

const EXAMPLES = `
Decisions go to ${DEFAULT_DECISIONS_FILE} unless --decisions names another file. Give the options that you link with.

Example:
  crosslinker review --to ja posts/
  crosslinker link --to ja --decisions ${DEFAULT_DECISIONS_FILE} --approved-only --out-dir linked posts/`;

export function reviewCommand(): Command {
  const command = new Command("review")
    .description("Approve, reject and add a site's links in the browser, and keep the decisions")
    .argument("<paths...>", "The files and folders to review. They are never changed")
    .addOption(indexFlag())
    .addOption(extensionsFlag())
    .addOption(portFlag());
  for (const flag of [...choosingFlags(), ...liveFlags()]) command.addOption(flag);
  return command.addHelpText("after", EXAMPLES).action(review);
}

async function review(paths: string[], flags: OptionFlags & ServerFlags & FolderFlags): Promise<void> {
  const { options, live, decisionsFile = DEFAULT_DECISIONS_FILE } = await settingsFrom(flags);
  for (const path of paths) {
    await stat(path).catch((error) => {
      throw new UsageError(`Cannot review ${path}: ${reasonOf(error)}.`);
    });
  }
  const site = new Site({
    paths,
    findFiles: () => findSources(paths, options.inputFormat, flags),
    decisionsFile,
    options: { ...options, ...OUTPUT_OPTIONS },
  });
  const { ids } = await site.scan().catch(asUsageError);
  if (ids.length === 0) throw new UsageError(`There are no documents in ${paths.join(", ")}.`);
  const index = await liveIndex(flags.index);
  checkOptions(await index(), options);
  await confirmGlossary(await index(), options);
  const routes = reviewRoutes(index, site, await wikipediaOf(live));
  await listen(routes, flags.port, `The review of ${formatCount(ids.length, "document")}`);
}
