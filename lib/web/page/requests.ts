import { USE_JOBS } from "../../api/limits.ts";
import type { Problem } from "../../api/responses.ts";
import { byId } from "./dom.ts";

/** The server's refusal of a request. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Calls the server, and throws its problem's detail. Without a body the request is a GET. */
export async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const request = body && { method: "POST", body: body instanceof ArrayBuffer ? body : JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => {
    throw new Error("The server does not answer. Start crosslinker again in your terminal.");
  });
  if (response.ok) return response.json();
  const { detail }: Problem = await response.json();
  const message = detail.includes(USE_JOBS) ? "The document is too large. Split it into smaller ones." : detail;
  throw new RequestError(response.status, message);
}

/** Runs what the user asked for, and shows why it failed if it does. */
export async function attempt(action: () => Promise<void>): Promise<void> {
  byId("problem").textContent = "";
  await action().catch(showProblem);
}

export function showProblem({ message }: Error): void {
  byId("problem").textContent = message;
}
