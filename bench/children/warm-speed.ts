// Arguments: CHECKOUT INDEX OPTIONS-AS-JSON WARM-UP.jsonl TIMED.jsonl. Prints characters a CPU second, through to JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [checkout, index, optionsJson, ...paths] = process.argv.slice(2);
const { openLinker } = await import(pathToFileURL(join(checkout, "dist", "library.js")).href);
const [linker, options] = [await openLinker({ index }), JSON.parse(optionsJson)];

async function pass(path: string): Promise<number> {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const before = process.cpuUsage();
  let characters = 0;
  for (const line of lines) {
    const document = JSON.parse(line);
    characters += document.text.length;
    JSON.stringify(await linker.link(document, options));
  }
  const { user, system } = process.cpuUsage(before);
  return characters / ((user + system) / 1e6);
}

await pass(paths[0]);
console.log(await pass(paths[1]));
