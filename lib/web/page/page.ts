import type { Setup } from "../routes.ts";
import { counted } from "../words.ts";
import { byId } from "./dom.ts";
import { attempt, call } from "./requests.ts";
import { SiteHost } from "./site-host.ts";
import { TabHost } from "./tab-host.ts";

attempt(async () => {
  const setup = await call<Setup>("/reader/setup");
  const { concepts, decisionsFile } = setup;
  byId("index-summary").textContent = `${counted(concepts, "concept")} in this index`;
  byId("search-live").hidden = !setup.isLive;
  const command = decisionsFile === undefined ? "serve" : "review";
  for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) part.hidden = part.dataset.for !== command;
  await (decisionsFile === undefined ? new TabHost(setup) : new SiteHost(decisionsFile)).start();
});
