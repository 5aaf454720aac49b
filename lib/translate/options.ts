import * as z from "zod";
import { DOCUMENT_FORMATS } from "../documents/formats.ts";
import { linkOptionsSchema } from "../link/options.ts";
import { validate } from "../validate.ts";

const language = z
  .string()
  .trim()
  .regex(/^[^,\s]+$/, "must name one language, such as ja.");

export const translateOptionsSchema = z.strictObject({
  from: language.describe("The language of the wiki that the links lead to now"),
  to: language.describe("The language of the wiki that they should lead to"),
  inputFormat: z
    .enum(DOCUMENT_FORMATS)
    .optional()
    .describe("How to read the document; told from its links when absent"),
  offsets: linkOptionsSchema.shape.offsets,
});

/** Options as a user gives them. */
export type TranslateOptionsInput = z.input<typeof translateOptionsSchema>;
export type TranslateOptions = z.output<typeof translateOptionsSchema>;

/** Validates options and fills in the defaults. `spell` is as for `validate`. */
export function parseTranslateOptions(value: unknown, spell?: (field: string) => string): TranslateOptions {
  return validate(translateOptionsSchema, value, spell);
}
