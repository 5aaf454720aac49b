import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findSources } from "../../lib/cli/sources.ts";
import { parseDecisions } from "../../lib/decisions/lines.ts";
import { parseLinkOptions } from "../../lib/link/options.ts";
import { SAMPLE_INDEX } from "../../lib/package.ts";
import { followIndex } from "../../lib/web/live-index.ts";
import { reviewRoutes } from "../../lib/web/routes.ts";
import { Site } from "../../lib/web/site.ts";
import { folderWith } from "../cli/folder.ts";

const index = followIndex(SAMPLE_INDEX);

export const lines = (...decisions) => decisions.map((decision) => `${JSON.stringify(decision)}\n`).join("");

/** The routes of a review of `posts`, called in this process. `held` reads its decisions file. */
export function reviewing(files, options = {}, wikipedia?) {
  const folder = folderWith(files);
  const paths = [join(folder, "posts")];
  const decisionsFile = join(folder, "links.jsonl");
  const site = new Site({
    paths,
    findFiles: () => findSources(paths),
    decisionsFile,
    options: parseLinkOptions({ to: "ja", from: "en", minScore: 0.01, ...options }),
  });
  const routes = reviewRoutes(index, site, wikipedia);
  const call = async (path, body = {}) =>
    JSON.parse((await routes.get(path).handle(Buffer.from(JSON.stringify(body)))).body);
  return { folder, call, held: () => parseDecisions(readFileSync(decisionsFile, "utf8"), decisionsFile) };
}
