import * as z from "zod";
import { UsageError } from "./errors.ts";
import { liveOptionsSchema } from "./live/options.ts";
import { listenerSchema } from "./pack/listeners.ts";
import { modelOptionsSchema } from "./second-reader/options.ts";
import { quote, validate } from "./validate.ts";

// A program in JavaScript has no types to stop a wrong argument. Each schema is made by the call that needs it, so
// that importing the library does not pay for it.

/** Refuses a string or a list where options belong. `example` shows the right form. */
export function checkIsOptions(given: unknown, example: string): void {
  if (given === undefined || (typeof given === "object" && !Array.isArray(given))) return;
  throw new UsageError(`The options must be an object, such as ${example}, and not ${quote(given)}.`);
}

export function checkLinkerOptions(given: unknown): void {
  checkIsOptions(given, '{ index: "wiki.index" }');
  const schema = z.strictObject({
    index: z.string().optional(),
    onProgress: listenerSchema,
    onWarning: listenerSchema,
    ...modelOptionsSchema.shape,
    ...liveOptionsSchema.shape,
  });
  validate(schema, given ?? {});
}

export function checkBuildOptions(given: unknown): void {
  checkIsOptions(given, '{ out: "wiki.index", files: ["enwiki.xml"] }');
  const strings = z.array(z.string());
  const schema = z.strictObject({
    out: z.string().min(1),
    files: strings,
    to: strings.optional(),
    exclude: strings.optional(),
    partial: z.boolean().optional(),
    sketchSize: z.int().min(1).optional(),
    threads: z.int().min(1).optional(),
    force: z.boolean().optional(),
    onProgress: listenerSchema,
    onResume: listenerSchema,
    onNotice: listenerSchema,
  });
  validate(schema, given ?? {});
}
