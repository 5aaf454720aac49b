import { PassThrough, type Readable } from "node:stream";
import { Command } from "commander";
import { UsageError } from "../errors.ts";
import { type LiveOptions, liveSettingsOf, takeLiveOptions } from "../live/options.ts";
import { checkHost, type ModelOptions, modelSettingsOf, takeModelOptions } from "../second-reader/options.ts";
import { liveFlags } from "./live-flags.ts";
import { modelFlags } from "./model-flags.ts";
import { flagOf } from "./option-flags.ts";
import { indexFlag, indexFolder } from "./shared-flags.ts";
import { warn } from "./terminal.ts";

export function mcpCommand(): Command {
  const command = new Command("mcp")
    .description("Let an agent link, look up and translate, by the Model Context Protocol on stdin and stdout")
    .addOption(indexFlag());
  for (const flag of [...modelFlags(), ...liveFlags()]) command.addOption(flag);
  return command.action(serve);
}

async function serve(flags: ModelOptions & LiveOptions & { index?: string }): Promise<void> {
  // The library would refuse these only at the first call, where the agent sees the message and the user may not.
  const model = modelSettingsOf(takeModelOptions(flags, flagOf)[0]);
  const live = liveSettingsOf(takeLiveOptions(flags, flagOf)[0]);
  if (model) checkHost(model);
  else if (flags.modelUrl) throw new UsageError("--model-url says where a model is, so give --model too.");

  // Loaded here, so that `--help` does not pay for them.
  const [{ serveStdio, StdioServerTransport }, { mcpServer }, { openLinker }] = await Promise.all([
    import("@modelcontextprotocol/server/stdio"),
    import("../mcp/server.ts"),
    import("../crosslinker.ts"),
  ]);
  const index = indexFolder(flags.index, { isLive: Boolean(live && model) });
  const linker = await openLinker({ ...flags, index, onWarning: warn });
  serveStdio(() => mcpServer(linker, { isOffline: !model && !live }), {
    transport: new StdioServerTransport(unendingInput()),
    onerror: ({ message }) => warn(message),
  });
}

/**
 * Standard input without its end, at which the SDK would drop the calls that are under way. The process still exits
 * once the input has ended and they are answered, since nothing else keeps it running.
 */
function unendingInput(): Readable {
  const input = new PassThrough();
  process.stdin.on("error", (error) => input.destroy(error)).pipe(input, { end: false });
  // The SDK pauses its input when it gives up on the connection.
  return input.once("pause", () => process.stdin.destroy());
}
