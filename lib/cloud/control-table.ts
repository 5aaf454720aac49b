import { randomUUID } from "node:crypto";
import {
  ConditionalCheckFailedException,
  DeleteItemCommand,
  DescribeTableCommand,
  type DynamoDBClient,
  GetItemCommand,
  ListTagsOfResourceCommand,
  PutItemCommand,
  paginateQuery,
  type Tag,
  UpdateItemCommand,
} from "@aws-sdk/client-dynamodb";
import type { ItemKind } from "./layout.ts";

/** Longer than a queue can hold an event, so that a late repeat still finds its upload's item. */
const LIFE_SECONDS = 30 * 24 * 3600;
const EXPIRING: ItemKind[] = ["upload", "job"];

const expiry = (): { N: string } => ({ N: String(Math.floor(Date.now() / 1000) + LIFE_SECONDS) });

/** The stack's tags, as CloudFormation has put them on its control table, less those that only AWS may set. */
export async function stackTags(dynamodb: DynamoDBClient, controlTable: string): Promise<Tag[]> {
  const { Table } = await dynamodb.send(new DescribeTableCommand({ TableName: controlTable }));
  const tags: Tag[] = [];
  let NextToken: string | undefined;
  do {
    const page = await dynamodb.send(new ListTagsOfResourceCommand({ ResourceArn: Table?.TableArn, NextToken }));
    tags.push(...(page.Tags ?? []));
    NextToken = page.NextToken;
  } while (NextToken);
  return tags.filter(({ Key }) => !Key?.startsWith("aws:"));
}

/** The control table's items of one kind, as JSON values. Every read is strongly consistent. */
export class Items<Value> {
  readonly #dynamodb: DynamoDBClient;
  readonly #table: string;
  readonly #kind: ItemKind;

  constructor(dynamodb: DynamoDBClient, table: string, kind: ItemKind) {
    this.#dynamodb = dynamodb;
    this.#kind = kind;
    this.#table = table;
  }

  async get(id: string): Promise<Value | undefined> {
    return (await this.#read(id)).value;
  }

  async list(): Promise<Value[]> {
    const values: Value[] = [];
    const query = {
      TableName: this.#table,
      KeyConditionExpression: "kind = :kind",
      ExpressionAttributeValues: { ":kind": { S: this.#kind } },
      ConsistentRead: true,
    };
    for await (const page of paginateQuery({ client: this.#dynamodb }, query)) {
      for (const item of page.Items ?? []) values.push(JSON.parse(item.json.S as string));
    }
    return values;
  }

  /**
   * Compare and swap. `change` returns its argument to write nothing. It is called again after a conflict, even one
   * with its own write whose answer was lost, so applying it twice must equal applying it once.
   */
  async update<Next extends Value | undefined>(id: string, change: (value: Value | undefined) => Next): Promise<Next> {
    for (;;) {
      const { value, revision } = await this.#read(id);
      const next = change(value);
      if (next === value) return next;
      const fields = { json: { S: JSON.stringify(next) }, revision: { S: randomUUID() } };
      const Item = { ...this.#key(id), ...fields, ...(EXPIRING.includes(this.#kind) && { expiresAt: expiry() }) };
      const condition = revision
        ? { ConditionExpression: "revision = :seen", ExpressionAttributeValues: { ":seen": { S: revision } } }
        : { ConditionExpression: "attribute_not_exists(revision)" };
      try {
        await this.#dynamodb.send(new PutItemCommand({ TableName: this.#table, Item, ...condition }));
        return next;
      } catch (error) {
        if (!(error instanceof ConditionalCheckFailedException)) throw error;
      }
    }
  }

  /**
   * Adds to a counter that starts at 0, unless it would pass `most`, and says whether it did. Any number of functions may
   * do so at once. If DynamoDB's answer is lost, the amount may be added twice.
   */
  async add(id: string, amount: number, most: number = Number.MAX_SAFE_INTEGER): Promise<boolean> {
    const values = {
      ":amount": { N: String(amount) },
      ":room": { N: String(most - Math.max(0, amount)) },
      ":expiry": expiry(),
    };
    const request = {
      TableName: this.#table,
      Key: this.#key(id),
      UpdateExpression: "ADD used :amount SET expiresAt = :expiry",
      ConditionExpression: "attribute_not_exists(used) OR used <= :room",
      ExpressionAttributeValues: values,
    };
    try {
      await this.#dynamodb.send(new UpdateItemCommand(request));
      return true;
    } catch (error) {
      if (error instanceof ConditionalCheckFailedException) return false;
      throw error;
    }
  }

  async remove(id: string): Promise<void> {
    await this.#dynamodb.send(new DeleteItemCommand({ TableName: this.#table, Key: this.#key(id) }));
  }

  async #read(id: string): Promise<{ value?: Value; revision?: string }> {
    const request = { TableName: this.#table, Key: this.#key(id), ConsistentRead: true };
    const { Item } = await this.#dynamodb.send(new GetItemCommand(request));
    return Item ? { value: JSON.parse(Item.json.S as string), revision: Item.revision.S } : {};
  }

  #key(id: string): Record<"kind" | "id", { S: string }> {
    return { kind: { S: this.#kind }, id: { S: id } };
  }
}
