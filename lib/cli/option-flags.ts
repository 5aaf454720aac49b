import { dirname, isAbsolute, join } from "node:path";
import { Option } from "commander";
import * as z from "zod";
import { readText } from "../documents/text-file.ts";
import { CrosslinkerError, UsageError } from "../errors.ts";
import {
  type LinkOptions,
  layerOptions,
  linkOptionsSchema,
  parseLinkOptions,
  parsePartialLinkOptions,
} from "../link/options.ts";
import { type LiveOptions, type LiveSettings, liveSettingsOf, takeLiveOptions } from "../live/options.ts";
import { type ModelOptions, type ModelSettings, modelSettingsOf, takeModelOptions } from "../second-reader/options.ts";
import { validate } from "../validate.ts";
import { readGlossary, readList } from "./lists.ts";
import { repeated } from "./shared-flags.ts";
import { warn } from "./terminal.ts";

/** What commander makes of `optionFlags`. Lists come as the names of files. */
export interface OptionFlags extends Partial<Record<keyof LinkOptions, unknown>>, LiveOptions, ModelOptions {
  config?: string;
  neverLink?: string[];
  glossary?: string[];
  decisions?: string;
}

const PLACEHOLDERS: Record<string, string> = {
  from: "language",
  select: "css",
  encoding: "label",
  listEncoding: "label",
};

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** Text that is no number stays text, so that the schema's message can quote it. */
const numeric = (text: string): unknown => (text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text));

/** A flag for each option of the schema, and `--config`. */
export function optionFlags(): Option[] {
  const flags = Object.entries(linkOptionsSchema.shape).flatMap(([name, field]) => flagsFor(name, field));
  return [...flags, new Option("--config <file>", "A JSON file of these options, in camel case. Flags override it")];
}

/** The options of `link` that shape only its output. A config file that commands share may still hold them. */
export const OUTPUT_OPTIONS = {
  approvedOnly: false,
  explain: false,
  format: undefined,
  linkAttribute: undefined,
  mentions: "first",
  offsets: "utf-16",
} as const;

/** The flags of `link` that bear on which links are chosen. */
export function choosingFlags(): Option[] {
  return optionFlags().filter((flag) => !(flag.attributeName() in OUTPUT_OPTIONS));
}

function flagsFor(name: string, field: z.ZodType): Option[] {
  const flag = flagOf(name);
  const { description } = field;
  const type = field instanceof z.ZodOptional || field instanceof z.ZodDefault ? field.unwrap() : field;
  const byDefault = field instanceof z.ZodDefault ? ` (default: ${field.def.defaultValue})` : "";
  if (name === "to") return [new Option(`${flag} <languages>`, `${description}, as in zh,ja`).argParser(repeated)];
  if (name === "decisions") return [new Option(`${flag} <file>`, description)];
  if (name === "linkAttribute") return [new Option(`${flag} <name=value>`, description).argParser(repeated)];
  if (type instanceof z.ZodBoolean)
    return [new Option(flag, description), new Option(`--no${flag.slice(1)}`).hideHelp()];
  if (type instanceof z.ZodNumber) return [new Option(`${flag} <n>`, `${description}${byDefault}`).argParser(numeric)];
  if (type instanceof z.ZodArray || type instanceof z.ZodRecord) {
    return [new Option(`${flag} <file>`, `${description}, one a line`).argParser(repeated)];
  }
  if (type instanceof z.ZodEnum) {
    const names = name === "inputFormat" ? [...type.options, "jsonl"] : type.options;
    return [new Option(`${flag} <name>`, `${description}: ${names.join(", ")}`)];
  }
  return [new Option(`${flag} <${PLACEHOLDERS[name] ?? name}>`, description)];
}

/** The options that the flags give, and the decisions file that they name, which is left to the command to read. */
export interface Settings {
  options: LinkOptions;
  decisionsFile?: string;
  /** Present with `--live`. */
  live?: LiveSettings;
  /** Present with `--model`. */
  model?: ModelSettings;
}

/** These files are options, so a fault in one is wrong usage and no document is linked. */
export function asUsageError(error: unknown): never {
  throw error instanceof CrosslinkerError ? new UsageError(error.message) : error;
}

/** A failed export leaves an empty list. */
function warnIfEmpty<List extends object>(path: string, list: List): List {
  if (Object.keys(list).length === 0) warn(`${path} has no entries.`);
  return list;
}

/** The config file's options, overridden by the flags. Lists add up. */
export async function settingsFrom(flags: OptionFlags): Promise<Settings> {
  const { config: configFile, neverLink = [], glossary = [], decisions, ...rest } = flags;
  const given = Object.entries(rest).filter(([name, value]) => name in linkOptionsSchema.shape && value !== undefined);
  const flagged = parsePartialLinkOptions(Object.fromEntries(given), flagOf);
  const config = configFile === undefined ? undefined : await readConfig(configFile).catch(asUsageError);
  const encoding = flagged.listEncoding ?? config?.options.listEncoding;
  const lists = await Promise.all([
    ...neverLink.map(async (path) => ({ neverLink: warnIfEmpty(path, await readList(path, encoding)) })),
    ...glossary.map(async (path) => ({ glossary: warnIfEmpty(path, await readGlossary(path, encoding)) })),
  ]).catch(asUsageError);
  return {
    options: parseLinkOptions(layerOptions(config?.options ?? {}, flagged, ...lists), flagOf),
    decisionsFile: decisions ?? config?.decisionsFile,
    live: liveSettingsOf({ ...config?.live, ...takeLiveOptions(flags, flagOf)[0] }),
    model: modelSettingsOf({ ...config?.model, ...takeModelOptions(flags, flagOf)[0] }),
  };
}

interface Config {
  options: Partial<LinkOptions>;
  decisionsFile?: string;
  live: LiveOptions;
  model: ModelOptions;
}

/** A decisions file that a config file names is found from the config file's folder. */
async function readConfig(path: string): Promise<Config> {
  const text = await readText(path);
  try {
    const [live, rest] = takeLiveOptions(validate(z.looseObject({}), JSON.parse(text)));
    const [model, config] = takeModelOptions(rest);
    if (typeof config.decisions !== "string") return { options: parsePartialLinkOptions(config), live, model };
    const { decisions, ...options } = config;
    const decisionsFile = isAbsolute(decisions) ? decisions : join(dirname(path), decisions);
    return { options: parsePartialLinkOptions(options), decisionsFile, live, model };
  } catch (error) {
    throw new UsageError(
      `${path}${error instanceof SyntaxError ? " is not valid JSON" : ""}: ${(error as Error).message}`,
    );
  }
}
