import type * as z from "zod";
import { UsageError } from "./errors.ts";

const MOST_PROBLEMS_SHOWN = 5;
const LONGEST_VALUE_SHOWN = 40;
const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "a plain object",
  string: "a string",
};

/**
 * Checks a user's value against a schema, or throws a UsageError that names each wrong field and what it accepts.
 * `spell` gives a field's name as the user wrote it, such as a flag.
 */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  spell: (field: string) => string = quote,
): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: complaint });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, MOST_PROBLEMS_SHOWN).map(({ path, message }) => {
    if (path.length > 0) return `${spell(path.join("."))} ${message}`;
    return message.startsWith("has ") ? `There is ${message.slice("has ".length)}` : `The value ${message}`;
  });
  throw new UsageError(problems.join(" "));
}

/** The rest of a sentence whose subject is the field. */
function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required.";
  const given = quote(issue.input);
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${given}.`;
    case "invalid_value":
      return `cannot be ${given}. ${choices(String(issue.input), issue.values.map(String))}`;
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      return `has no option ${quote(key)}. ${choices(key, Object.keys((issue.inst as z.ZodObject).shape))}`;
    }
    case "too_small":
      if (issue.origin !== "number") return "must not be empty.";
      return `must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}, not ${given}.`;
    case "too_big":
      if (issue.origin === "string") return `must be at most ${issue.maximum} characters long.`;
      if (issue.origin === "array") return `must have at most ${issue.maximum} items.`;
      return `must be at most ${issue.maximum}, not ${given}.`;
    default:
      return `cannot be ${given}.`;
  }
}

/** A user's value, as a message shows it. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) {
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    return kind === "Object" ? "an object" : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
  }
  const text = String(value);
  const short = text.length > LONGEST_VALUE_SHOWN ? `${text.slice(0, LONGEST_VALUE_SHOWN)}…` : text;
  return typeof value === "string" ? JSON.stringify(short) : short;
}

/** Suggests the name nearest to a wrong one, when it is near enough to be a slip, and lists them all. */
export function choices(wrong: string, names: readonly string[]): string {
  const plain = (name: string): string => name.slice(0, LONGEST_VALUE_SHOWN).toLowerCase().replace(/[-_ ]/g, "");
  const distances = names.map((name) => editDistance(plain(wrong), plain(name)));
  const least = Math.min(...distances);
  const nearest = names[distances.indexOf(least)];
  const isSlip = nearest !== undefined && least <= Math.ceil(nearest.length / 3);
  return `${isSlip ? `Did you mean "${nearest}"? ` : ""}Supported: ${names.join(", ")}.`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** Refuses any of these arguments that is not a string. They are given by name. */
export function checkStrings(given: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(given)) {
    if (typeof value !== "string") throw new UsageError(`"${name}" must be a string, not ${quote(value)}.`);
  }
}
