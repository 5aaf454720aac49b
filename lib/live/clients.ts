import { type LiveOptions, liveSettingsOf, takeLiveOptions } from "./options.ts";
import type { Wikipedia } from "./page.ts";

/** Gives the client that a call's options ask for, if any, and the options that are left. */
export type LiveClients = <Given extends object>(
  given: Given,
) => Promise<[Wikipedia | undefined, rest: Omit<Given, keyof LiveOptions>]>;

/** For the library, where a call's options lie over the linker's. Calls with equal options share a client. */
export function liveClients(defaults: LiveOptions, onWarning?: (message: string) => void): LiveClients {
  const clients = new Map<string, Promise<Wikipedia>>();
  return async (given) => {
    const [own, rest] = takeLiveOptions(given);
    const settings = liveSettingsOf({ ...defaults, ...own });
    if (!settings) return [undefined, rest];
    const key = JSON.stringify(settings);
    const client =
      clients.get(key) ??
      import("./wikipedia.ts").then(({ openWikipedia }) => openWikipedia({ ...settings, onWarning }));
    clients.set(key, client);
    return [await client, rest];
  };
}
