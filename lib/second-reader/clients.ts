import type { Model } from "./model.ts";
import { type ModelOptions, modelSettingsOf, takeModelOptions } from "./options.ts";

/** Gives the model that a call's options ask for, if any, and the options that are left. */
export type ModelClients = <Given extends object>(
  given: Given,
) => Promise<[Model | undefined, rest: Omit<Given, keyof ModelOptions>]>;

/** For the library, where a call's options lie over the linker's. Calls with equal options share a client, and its limits. */
export function modelClients(defaults: ModelOptions): ModelClients {
  const clients = new Map<string, Promise<Model>>();
  return async (given) => {
    const [own, rest] = takeModelOptions(given);
    const settings = modelSettingsOf({ ...defaults, ...own });
    if (!settings) return [undefined, rest];
    const key = JSON.stringify(settings);
    const client = clients.get(key) ?? import("./open.ts").then(({ openModel }) => openModel(settings));
    clients.set(key, client);
    return [await client, rest];
  };
}
