import { type LiveOptions, type LiveSettings, liveSettingsOf, takeLiveOptions } from "./live/options.ts";
import type { Wikipedia } from "./live/page.ts";
import type { Model } from "./second-reader/model.ts";
import { type ModelOptions, type ModelSettings, modelSettingsOf, takeModelOptions } from "./second-reader/options.ts";

/** Opens one client for each distinct setting, and none where there is no setting. */
function shared<Settings, Client>(
  open: (settings: Settings) => Promise<Client>,
): (settings: Settings | undefined) => Promise<Client> | undefined {
  const clients = new Map<string, Promise<Client>>();
  return (settings) => {
    if (!settings) return undefined;
    const key = JSON.stringify(settings);
    if (!clients.has(key)) clients.set(key, open(settings));
    return clients.get(key);
  };
}

/** Each gives the client that a call's options ask for, if any, and the options that are left. */
export interface LibraryClients {
  live<Given extends object>(given: Given): Promise<[Wikipedia | undefined, rest: Omit<Given, keyof LiveOptions>]>;
  model<Given extends object>(given: Given): Promise<[Model | undefined, rest: Omit<Given, keyof ModelOptions>]>;
}

/** A call's options lie over the linker's. Calls with equal options share a client, with its batches and its limits. */
export function libraryClients(
  defaults: { live: LiveOptions; model: ModelOptions },
  onWarning?: (message: string) => void,
): LibraryClients {
  const wikipediaFor = shared(async (settings: LiveSettings) =>
    (await import("./live/wikipedia.ts")).openWikipedia({ ...settings, onWarning }),
  );
  const modelFor = shared(async (settings: ModelSettings) =>
    (await import("./second-reader/open.ts")).openModel(settings),
  );
  return {
    async live(given) {
      const [own, rest] = takeLiveOptions(given);
      return [await wikipediaFor(liveSettingsOf({ ...defaults.live, ...own })), rest];
    },
    async model(given) {
      const [own, rest] = takeModelOptions(given);
      return [await modelFor(modelSettingsOf({ ...defaults.model, ...own })), rest];
    },
  };
}
