import { resolve } from "node:path";
import envPaths from "env-paths";

/** The folder for one kind of thing in the user's cache, which CROSSLINKER_CACHE moves. */
export function cacheFolder(name: string): string {
  return resolve(process.env.CROSSLINKER_CACHE || envPaths("crosslinker", { suffix: "" }).cache, name);
}
