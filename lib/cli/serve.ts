import type { AddressInfo } from "node:net";
import { Command, Option } from "commander";
import { UsageError } from "../errors.ts";
import { isPackLocation } from "../pack/open.ts";
import { type ModelOptions, modelSettingsOf, takeModelOptions } from "../second-reader/options.ts";
import { reasonOf } from "../storage/system-error.ts";
import { followIndex, type LiveIndex } from "../web/live-index.ts";
import { type Routes, serveRoutes } from "../web/routes.ts";
import { startServer } from "../web/server.ts";
import { modelFlags, modelOf } from "./model-flags.ts";
import { openNamedIndex } from "./open-index.ts";
import { flagOf } from "./option-flags.ts";
import { indexFlag, indexFolder, wholeNumber } from "./shared-flags.ts";
import { print } from "./terminal.ts";

export interface ServerFlags {
  index?: string;
  port: number;
}

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("Serve the web reader and the API on 127.0.0.1")
    .addOption(indexFlag())
    .addOption(portFlag());
  for (const flag of modelFlags()) command.addOption(flag);
  return command.action(serve);
}

async function serve(flags: ServerFlags & ModelOptions): Promise<void> {
  const settings = modelSettingsOf(takeModelOptions(flags, flagOf)[0]);
  const model = settings && (await modelOf(settings));
  await listen(serveRoutes(await liveIndex(flags.index), model), flags.port, "The reader");
}

export function portFlag(): Option {
  return new Option("--port <n>", "The port; 0 picks a free one").argParser(wholeNumber(0, 65535)).default(8080);
}

/** Opens the index now, so that a bad one stops the command. Only a folder gets new versions; a pack is fixed. */
export async function liveIndex(given: string | undefined): Promise<LiveIndex> {
  const location = indexFolder(given);
  const pack = isPackLocation(location) ? await openNamedIndex(location) : undefined;
  const index = pack ? async () => pack : followIndex(location);
  await index();
  return index;
}

export async function listen(routes: Routes, port: number, name: string): Promise<void> {
  const server = await startServer(routes, port).catch((error) => {
    throw new UsageError(`Cannot use port ${port}: ${reasonOf(error)}. Choose another with --port.`);
  });
  await print(`${name} is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)\n`);
}
