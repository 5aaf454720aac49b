import { AccessLogFormat } from "aws-cdk-lib/aws-apigateway";
import {
  HttpApi,
  type HttpMethod,
  type HttpRoute,
  HttpStage,
  LogGroupLogDestination,
} from "aws-cdk-lib/aws-apigatewayv2";
import { HttpIamAuthorizer, HttpJwtAuthorizer } from "aws-cdk-lib/aws-apigatewayv2-authorizers";
import { HttpLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import { Construct } from "constructs";
import { JOBS_FOLDER, RESULTS, TOPICS } from "../cloud/layout.ts";
import { type Deployment, type HandlerProps, handler, taggers } from "./handler.ts";
import { vendedLogGroup } from "./logs.ts";
import { modelRights } from "./model.ts";

/** Just under API Gateway's 30. */
const SECONDS = 29;

const LOGGED = [
  "requestId",
  "requestTime",
  "routeKey",
  "status",
  "responseLatency",
  "identity.userArn",
  "error.message",
];

/** The HTTP API. Every route is authorized and throttled. */
export class Api extends Construct {
  readonly httpApi: HttpApi;
  readonly routes: HttpRoute[];

  constructor(scope: Construct, id: string, deployment: Deployment) {
    super(scope, id);
    const { storage, settings } = deployment;
    const { jwt, requestsPerSecond } = settings;
    this.httpApi = new HttpApi(this, "Http", {
      apiName: "crosslinker",
      createDefaultStage: false,
      defaultAuthorizer: jwt
        ? new HttpJwtAuthorizer("Jwt", jwt.issuer, { jwtAudience: jwt.audience })
        : new HttpIamAuthorizer(),
      defaultAuthorizationScopes: jwt?.scopes,
    });
    new HttpStage(this, "Stage", {
      httpApi: this.httpApi,
      autoDeploy: true,
      throttle: { rateLimit: requestsPerSecond, burstLimit: 2 * requestsPerSecond },
      accessLogSettings: {
        destination: new LogGroupLogDestination(vendedLogGroup(this, "AccessLogs")),
        format: AccessLogFormat.custom(
          JSON.stringify(Object.fromEntries(LOGGED.map((key) => [key, `$context.${key}`]))),
        ),
      },
    });

    const route = (
      keys: `${HttpMethod} ${string}`[],
      name: string,
      props: Omit<HandlerProps, "seconds">,
    ): HttpRoute[] => {
      const lambda = handler(this, name, deployment, { seconds: SECONDS, ...props });
      return keys.flatMap((key) => {
        const [method, path] = key.split(" ") as [HttpMethod, string];
        return this.httpApi.addRoutes({
          path,
          methods: [method],
          integration: new HttpLambdaIntegration(name, lambda),
        });
      });
    };
    const liveIndex = [storage.items("pointer", "read"), storage.versionFiles()];
    // A presigned URL carries the rights of the role that signed it.
    const ofJobs = `*/${JOBS_FOLDER}`;
    this.routes = [
      ...route(["POST /link", "POST /translate", "GET /lookup"], "api-link", {
        megabytes: settings.memoryMegabytes,
        rights: [...liveIndex, storage.versionTables("BatchGetItem"), ...modelRights(deployment)],
        beside: taggers(),
      }),
      ...route(["POST /jobs"], "api-create-job", {
        rights: [...liveIndex, storage.items("job", "write"), storage.objects("documents", TOPICS + ofJobs, "write")],
      }),
      ...route(["GET /jobs/{id}"], "api-get-job", {
        rights: [
          storage.items("job", "read"),
          storage.items("upload", "read"),
          storage.objects("documents", RESULTS + ofJobs, "read"),
        ],
      }),
      ...route(["GET /index"], "api-index", { rights: liveIndex }),
    ];
  }
}
