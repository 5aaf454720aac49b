import { Aws, Duration, RemovalPolicy } from "aws-cdk-lib";
import { AttributeType, BillingMode, Table } from "aws-cdk-lib/aws-dynamodb";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { BlockPublicAccess, Bucket, BucketEncryption, type BucketProps } from "aws-cdk-lib/aws-s3";
import { Construct } from "constructs";
import { DUMPS, type ItemKind, RUNS, VERSIONS, WORK } from "../cloud/layout.ts";
import { except } from "./exceptions.ts";

const PRIVATE: BucketProps = {
  blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
  encryption: BucketEncryption.S3_MANAGED,
  enforceSSL: true,
};
const ABANDONED_UPLOADS = { abortIncompleteMultipartUploadAfter: Duration.days(2) };

/** Each is longer than the state machine that needs the files may run. Dumps stay for another try. */
const DAYS_KEPT = { [RUNS]: 2, [WORK]: 3, [DUMPS]: 7 };

const OBJECT_ACTIONS = {
  read: ["s3:GetObject"],
  write: ["s3:PutObject", "s3:AbortMultipartUpload"],
  delete: ["s3:DeleteObject"],
};
const ITEM_ACTIONS = {
  read: ["dynamodb:GetItem"],
  write: ["dynamodb:GetItem", "dynamodb:PutItem"],
  delete: ["dynamodb:DeleteItem"],
  list: ["dynamodb:Query"],
  count: ["dynamodb:UpdateItem"],
};

/** The buckets and the control table, and the narrow rights to them from which each function's role is made. */
export class Storage extends Construct {
  readonly documents: Bucket;
  readonly index: Bucket;
  readonly control: Table;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.documents = new Bucket(this, "Documents", {
      ...PRIVATE,
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
      lifecycleRules: [ABANDONED_UPLOADS],
    });
    // The bucket stays TLS-only after the stack is gone.
    this.documents.policy?.applyRemovalPolicy(RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE);
    this.index = new Bucket(this, "Index", {
      ...PRIVATE,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
      lifecycleRules: [
        ABANDONED_UPLOADS,
        ...Object.entries(DAYS_KEPT).map(([prefix, days]) => ({ prefix, expiration: Duration.days(days) })),
      ],
    });
    this.control = new Table(this, "Control", {
      partitionKey: { name: "kind", type: AttributeType.STRING },
      sortKey: { name: "id", type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      timeToLiveAttribute: "expiresAt",
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      removalPolicy: RemovalPolicy.DESTROY,
    });
    except(this.documents, {
      S1: "Access logs would outlive the stack and grow; CloudTrail data events can be added.",
    });
    except(this.index, { S1: "Only the stack's own functions use this bucket, and they log their work." });
  }

  objects(bucket: "documents" | "index", prefix: string, ...uses: (keyof typeof OBJECT_ACTIONS)[]): PolicyStatement {
    const actions = uses.flatMap((use) => OBJECT_ACTIONS[use]);
    return new PolicyStatement({ actions, resources: [this[bucket].arnForObjects(`${prefix}*`)] });
  }

  /** Also makes S3 answer 404 for a missing key, where it would answer 403. */
  listing(bucket: "documents" | "index"): PolicyStatement {
    return new PolicyStatement({ actions: ["s3:ListBucket"], resources: [this[bucket].bucketArn] });
  }

  items(kind: ItemKind, ...uses: (keyof typeof ITEM_ACTIONS)[]): PolicyStatement {
    return new PolicyStatement({
      actions: uses.flatMap((use) => ITEM_ACTIONS[use]),
      resources: [this.control.tableArn],
      conditions: { "ForAllValues:StringEquals": { "dynamodb:LeadingKeys": [kind] } },
    });
  }

  /** A version's table is made at run time, and named after the control table. */
  versionTables(...actions: string[]): PolicyStatement {
    const resources = [`${this.control.tableArn}-*`];
    return new PolicyStatement({ actions: actions.map((action) => `dynamodb:${action}`), resources });
  }

  /** A version's table is given the control table's tags. */
  #tagging(): PolicyStatement[] {
    const actions = ["dynamodb:DescribeTable", "dynamodb:ListTagsOfResource"];
    return [new PolicyStatement({ actions, resources: [this.control.tableArn] }), this.versionTables("TagResource")];
  }

  /** DynamoDB reads an import's files, and logs its errors, with the rights of whoever started it. */
  importing(): PolicyStatement[] {
    const logging = ["CreateLogGroup", "CreateLogStream", "DescribeLogStreams", "PutLogEvents", "PutRetentionPolicy"];
    const logGroups = `arn:${Aws.PARTITION}:logs:${Aws.REGION}:${Aws.ACCOUNT_ID}:log-group:`;
    return [
      ...this.#tagging(),
      this.versionTables("ImportTable", "DescribeImport"),
      this.listing("index"),
      this.objects("index", WORK, "read", "write"),
      new PolicyStatement({
        actions: logging.map((name) => `logs:${name}`),
        resources: [`${logGroups}/aws-dynamodb/*`],
      }),
      new PolicyStatement({ actions: ["logs:DescribeLogGroups"], resources: [`${logGroups}*`] }),
    ];
  }

  /** What it takes to send a small version and make it live. A large one needs `importing` too. */
  publishing(): PolicyStatement[] {
    return [
      this.items("pointer", "write"),
      this.listing("index"),
      this.objects("index", VERSIONS, "read", "write"),
      ...this.#tagging(),
      this.versionTables("CreateTable", "DescribeTable", "BatchWriteItem"),
    ];
  }

  versionFiles(): PolicyStatement {
    return this.objects("index", VERSIONS, "read");
  }
}
