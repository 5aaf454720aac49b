import { randomUUID } from "node:crypto";
import { parentPort, workerData } from "node:worker_threads";
import { InvokeStore, InvokeStoreBase } from "@aws/lambda-invoke-store";

// One Lambda execution environment. Unlike a real one, it takes many invocations at once.

const { entry, functionName, clock, seconds } = workerData;
const realNow = Date.now;
Date.now = () => realNow() + clock[0];
// The SDK and the handlers use it only to draw the wait before a retry, which is thereby cut short.
const realRandom = Math.random;
Math.random = () => realRandom() / 20;

// As in Lambda's runtime, the SDK finds here the trace header of the invocation that calls it.
const invocations = await InvokeStore.getInstanceAsync(true);
const { handler } = await import(entry);

parentPort?.on("message", async ({ id, payload, trace }) => {
  const end = Date.now() + seconds * 1000;
  const context = { functionName, awsRequestId: randomUUID(), getRemainingTimeInMillis: () => end - Date.now() };
  let outcome: object;
  try {
    const traced = { [InvokeStoreBase.PROTECTED_KEYS.X_RAY_TRACE_ID]: trace };
    const result = await invocations.run(traced, () => handler(JSON.parse(payload), context));
    outcome = { result: JSON.stringify(result ?? null) };
  } catch (error) {
    const { name: errorType, message: errorMessage, stack } = error as Error;
    console.error(JSON.stringify({ level: "ERROR", functionName, errorType, errorMessage, stack }));
    outcome = { error: { errorType, errorMessage } };
  }
  const { user, system } = process.threadCpuUsage();
  parentPort?.postMessage({ id, ...outcome, cpuSeconds: (user + system) / 1e6 });
});
