import { Command, CommanderError } from "commander";
import * as z from "zod";
import { CrosslinkerError, UsageError } from "../errors.ts";
import { PACKAGE_VERSION } from "../package.ts";
import { isSystemError, reasonOf } from "../storage/system-error.ts";
import { EXIT, warn } from "./terminal.ts";

/** Makes a command, given the arguments that follow its name. */
type Loader = (args: string[]) => Promise<Command>;

const INDEX_COMMANDS: Record<string, Loader> = {
  build: async () => (await import("./index-build.ts")).buildCommand(),
  pack: async () => (await import("./index-pack.ts")).packCommand(),
  info: async () => (await import("./index-info.ts")).infoCommand(),
  lookup: async () => (await import("./index-lookup.ts")).lookupCommand(),
  publish: async () => (await import("./cloud.ts")).publishCommand(),
  rollback: async () => (await import("./cloud.ts")).rollbackCommand(),
};

const DECISIONS_COMMANDS: Record<string, Loader> = {
  move: async () => (await import("./decisions.ts")).moveCommand(),
};

const COMMANDS: Record<string, Loader> = {
  link: async () => (await import("./link.ts")).linkCommand(),
  decide: async () => (await import("./decide.ts")).decideCommand(),
  review: async () => (await import("./review.ts")).reviewCommand(),
  check: async () => (await import("./check.ts")).checkCommand(),
  translate: async () => (await import("./translate.ts")).translateCommand(),
  serve: async () => (await import("./serve.ts")).serveCommand(),
  mcp: async () => (await import("./mcp.ts")).mcpCommand(),
  index: (args) =>
    group(new Command("index").description("Build, pack, inspect and publish indexes"), INDEX_COMMANDS, args),
  decisions: (args) =>
    group(
      new Command("decisions").description("Keep the decisions file in step with a site"),
      DECISIONS_COMMANDS,
      args,
    ),
  evaluate: async () => (await import("./evaluate.ts")).evaluateCommand(),
  "score-model": async () => (await import("./score-model.ts")).scoreModelCommand(),
};

/** Loads only the subcommand that is named, to start fast. Help and suggestions need them all. */
async function group(parent: Command, loaders: Record<string, Loader>, [name, ...rest]: string[]): Promise<Command> {
  parent.exitOverride();
  for (const load of Object.hasOwn(loaders, name) ? [loaders[name]] : Object.values(loaders)) {
    parent.addCommand((await load(rest)).exitOverride());
  }
  return parent;
}

export function program(args: string[]): Promise<Command> {
  const root = new Command("crosslinker")
    .description("Links the phrases in a document to Wikipedia, in the reader's language")
    .version(PACKAGE_VERSION);
  return group(root, COMMANDS, args);
}

export async function main(args: string[]): Promise<void> {
  // On Node 20 the AWS SDK warns about its own later releases, and this package pins one that runs there.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  // A command checks most things once, which is quicker than having zod compile each check.
  z.config({ jitless: true });
  for (const stream of [process.stdout, process.stderr]) stream.on("error", stopWriting);
  try {
    await (await program(args)).parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
  }
}

/** A reader that has had enough, such as `head`, is no failure. */
function stopWriting(error: NodeJS.ErrnoException): never {
  if (error.code === "EPIPE") process.exit();
  process.exit(report(new CrosslinkerError(`Cannot write the output: ${reasonOf(error)}.`)));
}

/** Says what went wrong, and gives the exit code. A fault in crosslinker itself keeps its stack trace. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (!(error instanceof CrosslinkerError || isSystemError(error))) throw error;
  warn(isSystemError(error) && error.path ? `Cannot use ${error.path}: ${reasonOf(error)}.` : error.message);
  return error instanceof UsageError ? EXIT.usage : EXIT.failed;
}
