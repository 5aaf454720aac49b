import { readPartition, recordFileCount } from "../../index/record-file.ts";
import { putJson } from "../../storage/blob-store.ts";
import { stackTags } from "../control-table.ts";
import { applyGate } from "../gate.ts";
import { aws, pointer } from "../resources.ts";
import { TableImport } from "../table-import.ts";
import { filesOf, manifestOf } from "../version.ts";
import type { Rebuilding } from "./order.ts";

/** Among a rebuild's notes: the import's ARN, and the number of records that it loaded. */
const IMPORT_KEY = "import.txt";
export const IMPORTED_KEY = "imported.json";

/** Gives the number of record files. The gate is applied first, since the load is most of a rebuild's cost. */
export async function planLoad({ slot, settings, force }: Rebuilding): Promise<number> {
  const [manifest, { live }] = await Promise.all([manifestOf(aws, slot), pointer.read()]);
  // The sample's score, on a few written examples, says nothing of what a real wiki should reach.
  const rival = live && live.origin !== "sample" && !force ? await manifestOf(aws, live) : undefined;
  applyGate(manifest, rival, settings.gate, 'If that is meant, change "rebuild.gate" or start a rebuild with "force".');
  return recordFileCount(manifest);
}

/** Rewrites one record file in the form that DynamoDB imports. */
export async function loadShard({ slot }: Rebuilding, partition: number): Promise<void> {
  const records = await readPartition(filesOf(aws, slot), await manifestOf(aws, slot), partition);
  await new TableImport(aws, slot).add(partition, [...records]);
}

/** Starts the import unless it has been started, and says whether it is done. */
export async function advanceImport({ slot, notes }: Rebuilding): Promise<boolean> {
  const tableImport = new TableImport(aws, slot);
  let arn = await notes.find(IMPORT_KEY);
  if (!arn) {
    arn = Buffer.from(await tableImport.start());
    await notes.put(IMPORT_KEY, arn);
  }
  const imported = await tableImport.finish(Buffer.from(arn).toString(), () => stackTags(aws.dynamodb, pointer.table));
  if (imported !== undefined) await putJson(notes, IMPORTED_KEY, imported);
  return imported !== undefined;
}
