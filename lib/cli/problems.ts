import { relative, resolve, sep } from "node:path";
import { printable } from "../output/columns.ts";

export interface Place {
  /** As the user named it. */
  path: string;
  line: number;
}

/** One thing that makes `check` fail. */
export interface Problem extends Place {
  kind: keyof typeof TITLES;
  message: string;
}

const TITLES = { awaiting: "Link awaits review", stale: "Stale decision", changed: "Article has changed" };

/** In a workflow command, these would end the message or a property. */
const escapeMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** A problem on one line. In GitHub Actions that is an annotation, whose file is named from the repository's root. */
export function problemLine({ path, line, kind, message }: Problem): string {
  const plain = printable(`${path}:${line}: ${message}`);
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = "" } = process.env;
  if (GITHUB_ACTIONS !== "true") return plain;
  const file = relative(GITHUB_WORKSPACE, resolve(path)).replaceAll(sep, "/");
  // The log shows only an annotation's message, so that has the place too.
  return `::error file=${escapeProperty(file)},line=${line},title=${TITLES[kind]}::${escapeMessage(plain)}`;
}
