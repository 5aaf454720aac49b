#!/usr/bin/env node
import manifest from "../package.json" with { type: "json" };

// Everything else is imported after the check, because an older Node cannot even parse it.
const oldest = manifest.engines.node.replace(">=", "");
// `localeCompare` would do, but starting its collator takes a twentieth of a short run.
const sortable = (version: string): string => version.replace(/\d+/g, (number) => number.padStart(4, "0"));
if (sortable(process.versions.node) < sortable(oldest)) {
  console.error(
    `crosslinker needs Node ${oldest} or later, and this is ${process.versions.node}. See https://nodejs.org.`,
  );
  process.exitCode = 2;
} else {
  import("../lib/cli/main.ts").then(({ main }) => main(process.argv.slice(2)));
}
