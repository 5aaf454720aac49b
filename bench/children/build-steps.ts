// Arguments: CONFIG-AS-JSON FOLDER [STEP SHARD]. Runs a build and keeps its scratch files, or runs one shard of it again.
import { runSteps } from "../../lib/indexing/local.ts";
import runShard from "../../lib/indexing/worker.ts";

const [json, folder, step, shard] = process.argv.slice(2);
const config = JSON.parse(json);
if (step === undefined) await runSteps(config, folder, { threads: 2 });
else {
  const { failure } = await runShard({ config, folder, step: Number(step), shard: Number(shard) });
  if (failure) throw new Error(failure.message);
}
