import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { type Json, REGION, type Resource, type Template } from "./template.ts";

const MAX_PAYLOAD_BYTES = 6 * 1024 * 1024;

/** An error as Step Functions sees a function's: named by its type, with JSON for its cause. */
export function lambdaError(errorType: string, errorMessage = errorType): Error {
  return Object.assign(new Error(JSON.stringify({ errorType, errorMessage })), { name: errorType });
}

interface Environment {
  worker: Worker;
  waiting: Map<number, PromiseWithResolvers<string>>;
  cpuSeconds: number;
}

/** Runs each function's deployed folder in a thread of its own, with its own environment and its role's access key. */
export class Lambdas {
  /** Runs around each invocation. It may wait, throw, or give its own result without calling `run`. */
  intercept?: (name: string, event: Json, run: () => Promise<Json>) => Promise<Json>;
  onLog: (line: string) => void = () => {};
  /** By function: invocations, and the CPU time of its thread. */
  usage: Record<string, { invocations: number; cpuSeconds: number }> = {};
  /** By the name of the file in functions/. */
  readonly functions: Map<string, Resource>;
  /** Milliseconds by which the functions' clocks are ahead. */
  readonly clock = new Float64Array(new SharedArrayBuffer(8));
  /** The account's limit on invocations at once. Those past it are refused, and counted in `throttled`. */
  concurrency = 1000;
  throttled = 0;
  busy = 0;
  mostBusy = 0;
  readonly #environments = new Map<string, Environment>();
  readonly #template: Template;
  readonly #endpoint: string;
  #invocations = 0;

  constructor(template: Template, endpoint: string) {
    this.#template = template;
    this.#endpoint = endpoint;
    const ours = template.resources("AWS::Lambda::Function").flatMap((lambda) => {
      const name = /^crosslinker (\S+)$/.exec(lambda.properties.Description)?.[1];
      return name ? [[name, lambda] as const] : [];
    });
    this.functions = new Map(ours);
  }

  /** `target` is a function's ARN or physical name. */
  nameOf(target: string): string {
    const found = [...this.functions].find(([, { arn, name }]) => target === arn || target === name);
    if (!found) throw new Error(`The template has no function ${target}.`);
    return found[0];
  }

  async invoke(name: string, event: Json, trace?: string): Promise<Json> {
    const run = async (): Promise<Json> => {
      const result = await this.#run(name, JSON.stringify(event), trace);
      if (Buffer.byteLength(result) > MAX_PAYLOAD_BYTES) throw lambdaError("Function.ResponseSizeTooLarge");
      return JSON.parse(result);
    };
    if (this.busy >= this.concurrency) {
      this.throttled++;
      throw lambdaError("Lambda.TooManyRequestsException");
    }
    this.mostBusy = Math.max(this.mostBusy, ++this.busy);
    try {
      return await (this.intercept ? this.intercept(name, event, run) : run());
    } finally {
      this.busy--;
    }
  }

  /** Ends a function's thread in the middle of whatever it is doing. The next invocation starts cold. */
  async kill(name: string): Promise<void> {
    const environment = this.#environments.get(name);
    this.#environments.delete(name);
    await environment?.worker.terminate();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#environments.keys()].map((name) => this.kill(name)));
  }

  environmentOf(name: string): Record<string, string> {
    const { Environment, Role } = (this.functions.get(name) as Resource).properties;
    return {
      ...Environment.Variables,
      AWS_LAMBDA_FUNCTION_NAME: name,
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: Role,
      AWS_SECRET_ACCESS_KEY: "local",
      AWS_ENDPOINT_URL: this.#endpoint,
      AWS_EC2_METADATA_DISABLED: "true",
    };
  }

  #run(name: string, payload: string, trace?: string): Promise<string> {
    if (Buffer.byteLength(payload) > MAX_PAYLOAD_BYTES) throw lambdaError("RequestTooLargeException");
    const { worker, waiting } = this.#environments.get(name) ?? this.#start(name);
    const id = this.#invocations++;
    const outcome = Promise.withResolvers<string>();
    waiting.set(id, outcome);
    worker.postMessage({ id, payload, trace });
    return outcome.promise;
  }

  #start(name: string): Environment {
    const lambda = this.functions.get(name) as Resource;
    const entry = pathToFileURL(join(this.#template.codeOf(lambda), "index.mjs")).href;
    const worker = new Worker(new URL("lambda-worker.ts", import.meta.url), {
      workerData: { entry, functionName: name, clock: this.clock, seconds: lambda.properties.Timeout },
      env: this.environmentOf(name),
      execArgv: [],
      stdout: true,
      stderr: true,
    });
    const environment: Environment = { worker, waiting: new Map(), cpuSeconds: 0 };
    for (const input of [worker.stdout, worker.stderr])
      createInterface({ input }).on("line", (line) => this.onLog(line));
    worker.on("message", ({ id, result, error, cpuSeconds }) => {
      this.usage[name] ??= { invocations: 0, cpuSeconds: 0 };
      this.usage[name].invocations++;
      this.usage[name].cpuSeconds += cpuSeconds - environment.cpuSeconds;
      environment.cpuSeconds = cpuSeconds;
      if (error) environment.waiting.get(id)?.reject(lambdaError(error.errorType, error.errorMessage));
      else environment.waiting.get(id)?.resolve(result);
      environment.waiting.delete(id);
    });
    let cause = "The function was killed.";
    worker.on("error", (error) => {
      cause = String(error);
    });
    worker.on("exit", () => {
      if (this.#environments.get(name) === environment) this.#environments.delete(name);
      for (const { reject } of environment.waiting.values()) reject(lambdaError("Runtime.ExitError", cause));
    });
    this.#environments.set(name, environment);
    return environment;
  }
}
