import { Command, Option } from "commander";
import { CrosslinkerError } from "../errors.ts";
import { withProgress } from "./progress.ts";

// The AWS SDK is imported inside the actions, so that no other command pays for loading it.

export function publishCommand(): Command {
  return new Command("publish")
    .description("Send an index to a deployed stack and make it live")
    .argument("<folder>", "An index made by `crosslinker index build`")
    .addOption(tableOption())
    .action((folder: string, { table }: { table: string }) =>
      explainingAwsErrors(table, async () => {
        const [{ Pointer }, { publish }, { currentVersionFolder }, { FolderStore }] = await Promise.all([
          import("../cloud/pointer.ts"),
          import("../cloud/publish.ts"),
          import("../index/local.ts"),
          import("../storage/folder-store.ts"),
        ]);
        const files = new FolderStore(await currentVersionFolder(folder));
        const pointer = new Pointer(table);
        const { bucket } = await pointer.live();
        // The first Ctrl-C frees the lock, and a second ends the program at once.
        const stop = new AbortController();
        process.once("SIGINT", () => stop.abort(new CrosslinkerError("Stopped. The live version is unchanged.")));
        const { version, wasLive } = await withProgress((onProgress) =>
          publish({ files, pointer, bucket, origin: "publish", signal: stop.signal, onProgress }),
        );
        console.log(`Version ${version} is ${wasLive ? "already" : "now"} live.`);
      }),
    );
}

export function rollbackCommand(): Command {
  return new Command("rollback")
    .description("Make a deployed stack's previous index live again; a second rollback undoes it")
    .addOption(tableOption())
    .action(({ table }: { table: string }) =>
      explainingAwsErrors(table, async () => {
        const { Pointer } = await import("../cloud/pointer.ts");
        const { version } = await new Pointer(table).rollBack();
        console.log(`Version ${version} is now live.`);
      }),
    );
}

function tableOption(): Option {
  return new Option("--table <name>", "The stack's ControlTable output").env("CROSSLINKER_TABLE").makeOptionMandatory();
}

async function explainingAwsErrors(table: string, action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (error instanceof CrosslinkerError) throw error;
    throw new CrosslinkerError(
      `${String(error).replace(/\.$/, "")}. Check that AWS_PROFILE and AWS_REGION lead to the table ${table}.`,
      { cause: error },
    );
  }
}
