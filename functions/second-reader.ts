import { lambda } from "../lib/cloud/telemetry.ts";
import type { BatchTask } from "../lib/cloud/uploads/batch.ts";
import { secondReader } from "../lib/cloud/uploads/second-reader.ts";

export const handler = lambda((task: BatchTask, context) =>
  secondReader(task, () => context.getRemainingTimeInMillis()),
);
