import { Command } from "commander";
import { openLinker } from "../crosslinker.ts";
import { indexFlag, indexFolder } from "./shared-flags.ts";
import { warn } from "./terminal.ts";

export function mcpCommand(): Command {
  return new Command("mcp")
    .description("Let an agent link, look up and translate, by the Model Context Protocol on stdin and stdout")
    .addOption(indexFlag())
    .action(async (flags: { index?: string }) => {
      // Loaded here, so that `--help` does not pay for the SDK.
      const [{ serveStdio }, { mcpServer }] = await Promise.all([
        import("@modelcontextprotocol/server/stdio"),
        import("../mcp/server.ts"),
      ]);
      const linker = await openLinker({ index: indexFolder(flags.index), onWarning: warn });
      serveStdio(() => mcpServer(linker, { isOffline: true }), { onerror: ({ message }) => warn(message) });
    });
}
