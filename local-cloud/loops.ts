import type { Call } from "./calls.ts";

/** Lambda stops a chain of invocations and messages that has come to one function this many times. */
export const MAX_LOOP_CALLS = 16;

/** The `X-Amzn-Trace-Id` of a chain's `calls`th invocation. The SDK copies it into the calls that the function makes. */
export const traceOf = (calls: number): string => `Root=local;Lineage=local:${calls}`;

/** Lambda's detection of recursive loops: how many invocations each message in the queue has behind it. */
export class Lineages {
  readonly #byBody = new Map<string, number>();

  note({ operation, input, trace = "" }: Call): void {
    if (operation === "SendMessage") this.#byBody.set(input.MessageBody, Number(/local:(\d+)/.exec(trace)?.[1] ?? 0));
  }

  callsBehind(body: string): number {
    return this.#byBody.get(body) ?? 0;
  }
}
