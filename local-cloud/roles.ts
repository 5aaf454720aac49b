/// <reference lib="es2025.regexp" />
import type { Json, Template } from "./template.ts";

/** One thing that IAM must allow. */
export interface Need {
  action: string;
  resource: string;
  /** The partition key of a DynamoDB item. */
  leadingKey?: string;
  /** The inference profile through which a model is asked. */
  profile?: string;
}

const list = (value: Json): Json[] => [value ?? []].flat();

const compiled: Record<string, RegExp> = {};

function matches(pattern: string, value: string): boolean {
  compiled[pattern] ??= new RegExp(`^${pattern.split("*").map(RegExp.escape).join(".*")}$`, "s");
  return compiled[pattern].test(value);
}

function permits(
  { Effect, Action, Resource, Condition }: Json,
  { action, resource, leadingKey, profile }: Need,
): boolean {
  if (!list(Action).some((pattern) => matches(pattern, action))) return false;
  const keys = Condition?.["ForAllValues:StringEquals"]?.["dynamodb:LeadingKeys"];
  const onlyProfile = Condition?.StringEquals?.["bedrock:InferenceProfileArn"];
  if (Effect !== "Allow" || (Condition && !keys && !onlyProfile))
    throw new Error(`The local cloud cannot judge a statement on ${action}.`);
  if ((keys && !keys.includes(leadingKey)) || (onlyProfile && onlyProfile !== profile)) return false;
  return list(Resource).some((pattern) => matches(pattern, resource));
}

/** Judges calls by the template's roles. A role's name serves as its access key. */
export class Roles {
  readonly #statements = new Map<string, Json[]>();

  constructor(template: Template) {
    for (const { name, properties } of template.resources("AWS::IAM::Role")) {
      this.#statements.set(
        name,
        list(properties.Policies).flatMap(({ PolicyDocument }) => PolicyDocument.Statement),
      );
    }
    for (const { properties } of template.resources("AWS::IAM::Policy")) {
      for (const role of properties.Roles) this.#statements.get(role)?.push(...properties.PolicyDocument.Statement);
    }
  }

  /** Any other access key is the account's owner. */
  isRole(caller: string): boolean {
    return this.#statements.has(caller);
  }

  allows(caller: string, need: Need): boolean {
    return this.#statements.get(caller)?.some((statement) => permits(statement, need)) ?? true;
  }
}
