import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { SignatureV4 } from "@smithy/signature-v4";
import pRetry from "p-retry";
import { HttpError } from "../api/reply.ts";
import { CrosslinkerError, UsageError } from "../errors.ts";
import { httpFetch, isOnThisMachine, reasonOfFailure } from "../http/fetch.ts";

/** The handlers themselves answer with 429, 502 and 504 only about the model, and asking again would not help. */
const GATEWAY_BUSY = [429, 502, 504];

class BusyError extends HttpError {}

const RETRY_WHEN_BUSY = {
  retries: 5,
  minTimeout: 150,
  randomize: true,
  shouldRetry: ({ error }: { error: Error }): boolean => error instanceof BusyError,
};

/**
 * Calls a deployed API, or `crosslinker serve`. Requests carry CROSSLINKER_TOKEN where that is set, and are otherwise
 * signed with the AWS credentials that the AWS CLI would use.
 */
export class ApiClient {
  readonly #base: URL;
  #signer?: SignatureV4;

  constructor(url: string) {
    if (!URL.canParse(url)) throw new UsageError(`"${url}" is not a URL. Give the stack's ApiUrl output.`);
    this.#base = new URL(url.endsWith("/") ? url : `${url}/`);
    if (this.#base.protocol !== "https:" && !isOnThisMachine(this.#base)) {
      throw new UsageError(`The API's URL must start with https://, or the credentials would travel in the clear.`);
    }
  }

  /** `route` is such as `link` or `jobs/<id>`. With a body it is a POST. A refusal throws an HttpError. */
  async call<Answer>(route: string, body?: object): Promise<Answer> {
    const url = new URL(route, this.#base);
    const request = { method: body ? "POST" : "GET", body: body && JSON.stringify(body) };
    const unreachable = (error: Error): never => {
      throw new CrosslinkerError(`Cannot reach ${url}: ${reasonOfFailure(error)}. Check the address and the network.`);
    };
    return pRetry(async () => {
      const headers = await this.#headers(url, request);
      const response = await httpFetch(url, { ...request, headers, redirect: "error" }).catch(unreachable);
      const text = await response.text().catch(unreachable);
      const isJson = response.headers.get("content-type")?.includes("json");
      if (response.ok && isJson) return JSON.parse(text);
      const { status } = response;
      const said = isJson ? JSON.parse(text) : {};
      const isBusy = status === 503 || (GATEWAY_BUSY.includes(status) && !said.detail);
      throw new (isBusy ? BusyError : HttpError)(status, refusal(url, status, said));
    }, RETRY_WHEN_BUSY);
  }

  async #headers(url: URL, request: { method: string; body?: string }): Promise<Record<string, string>> {
    const headers = { "content-type": "application/json" };
    const { CROSSLINKER_TOKEN: token, AWS_ACCESS_KEY_ID: key } = process.env;
    if (token) return { ...headers, authorization: `Bearer ${token}` };
    // A server on this machine needs no signature, so no credentials are searched for.
    if (isOnThisMachine(url) && !key) return headers;
    this.#signer ??= signerFor(url);
    const { protocol, hostname, pathname: path } = url;
    const unsigned = { ...request, protocol, hostname, path, headers: { ...headers, host: url.host } };
    const signed = await this.#signer.sign(unsigned).catch((error: Error) => {
      throw new UsageError(
        `Cannot sign the request: ${error.message}. Set AWS_PROFILE and AWS_REGION, or CROSSLINKER_TOKEN.`,
      );
    });
    return signed.headers;
  }
}

function signerFor(url: URL): SignatureV4 {
  // Any client's configuration holds the SDK's own search for credentials and a region.
  const { credentials, region, sha256 } = new DynamoDBClient({
    region: /\.execute-api\.([a-z0-9-]+)\.amazonaws\./.exec(url.hostname)?.[1],
  }).config;
  return new SignatureV4({ service: "execute-api", credentials, region, sha256 });
}

/** The handlers answer with `detail`, and API Gateway itself with `message`. */
function refusal(url: URL, status: number, { detail, message }: { detail?: string; message?: string }): string {
  if (detail) return detail;
  const hint = [401, 403].includes(status) ? " Check the token, or that you are allowed execute-api:Invoke." : "";
  return `${url} answered ${status}${message ? ` ${message}` : ", and not with JSON"}.${hint}`;
}
