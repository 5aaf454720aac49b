import { workerData } from "node:worker_threads";

import type { Index } from "../index/index.ts";
import type { LinkOptions } from "../link/options.ts";
import { linkDocument } from "../link/pipeline.ts";
import { openVersion } from "../pack/open.ts";
import { type Outcome, runTask, type Task } from "./link-task.ts";

export interface WorkerSettings {
  /** One version, so that a build that ends during the batch changes nothing. */
  versionFolder: string;
  options: LinkOptions;
}

const { versionFolder, options }: WorkerSettings = workerData;
let opened: Promise<Index> | undefined;

export default async function work(task: Task): Promise<Outcome[]> {
  opened ??= openVersion(versionFolder);
  const index = await opened;
  return runTask(task, options, (input) => linkDocument(index, input, options));
}
