import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where the system keeps this user's caches. */
export const USERS_CACHE: string = envPaths("crosslinker", { suffix: "" }).cache;

/** The folder for one kind of thing in the user's cache, which CROSSLINKER_CACHE moves. */
export function cacheFolder(name: string): string {
  return resolve(process.env.CROSSLINKER_CACHE || USERS_CACHE, name);
}
