import { createHash, createHmac } from "node:crypto";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Answer } from "./http.ts";
import type { Lambdas } from "./lambdas.ts";
import type { Template } from "./template.ts";

/** The statuses for Lambda's own refusals. */
const REFUSALS: Record<string, number> = { RequestTooLargeException: 413, "Lambda.TooManyRequestsException": 503 };

const sha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

const escapeStrictly = (text: string): string =>
  encodeURIComponent(text).replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

function gatewayAnswer(status: number): Answer {
  const message = STATUS_CODES[status];
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify({ message }) };
}

/** Signature Version 4, worked out apart from the SDK that signs. Every access key has the secret `local`. */
function isSigned({ method, headers }: IncomingMessage, url: URL, body: Buffer): boolean {
  const parts = /Credential=[^/]+\/(\S+\/execute-api\/aws4_request), ?SignedHeaders=(\S+), ?Signature=(\w+)/;
  const [, scope, names, signature] = parts.exec(headers.authorization ?? "") ?? [];
  if (!scope) return false;
  const lines = names.split(";").map((name) => `${name}:${headers[name]}\n`);
  const query = [...url.searchParams].map((pair) => pair.map(escapeStrictly).join("=")).sort();
  const canonical = [method, url.pathname, query.join("&"), lines.join(""), names, sha256(body)].join("\n");
  const toSign = ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha256(canonical)].join("\n");
  const sign = (key: Buffer, text: string): Buffer => createHmac("sha256", key).update(text).digest();
  return [...scope.split("/"), toSign].reduce(sign, Buffer.from("AWS4local")).toString("hex") === signature;
}

/** API Gateway: the template's routes, each passed to its function as an event of payload format 2.0. */
export function httpApi(
  template: Template,
  lambdas: Lambdas,
): (request: IncomingMessage, body: Buffer) => Promise<Answer> {
  const integrations = template.resources("AWS::ApiGatewayV2::Integration");
  const routes = template.resources("AWS::ApiGatewayV2::Route").map(({ properties }) => {
    const { RouteKey: routeKey, Target, AuthorizationType } = properties;
    if (AuthorizationType !== "AWS_IAM") throw new Error("The local cloud supports only IAM authorization.");
    const integration = integrations.find(({ name }) => Target === `integrations/${name}`);
    const pattern = new RegExp(`^${routeKey.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`);
    return { routeKey, pattern, target: lambdas.nameOf(integration?.properties.IntegrationUri) };
  });

  return async (request, body) => {
    const url = new URL(request.url ?? "", "http://127.0.0.1");
    const line = `${request.method} ${url.pathname}`;
    const route = routes.find(({ pattern }) => pattern.test(line));
    if (!route) return gatewayAnswer(404);
    if (!isSigned(request, url, body)) return gatewayAnswer(403);
    const isBase64Encoded = !/json|^text/.test(request.headers["content-type"] ?? "");
    const event = {
      version: "2.0",
      routeKey: route.routeKey,
      rawQueryString: url.search.slice(1),
      headers: request.headers,
      pathParameters: route.pattern.exec(line)?.groups,
      body: body.length > 0 ? body.toString(isBase64Encoded ? "base64" : "utf8") : undefined,
      isBase64Encoded,
    };
    return lambdas.invoke(route.target, event).then(
      ({ statusCode, headers, body }) => ({ status: statusCode, headers, body }),
      ({ name }) => gatewayAnswer(REFUSALS[name] ?? 500),
    );
  };
}
