/**
 * The resources that hold data, have an address that users know, or are called by a running execution. Each type lists
 * the properties whose change makes CloudFormation replace the resource, or makes a custom resource act.
 */
const REPLACED_BY = {
  "AWS::S3::Bucket": ["BucketName", "ObjectLockEnabled"],
  "AWS::DynamoDB::Table": ["TableName", "KeySchema", "AttributeDefinitions", "LocalSecondaryIndexes"],
  "AWS::SQS::Queue": ["QueueName", "FifoQueue"],
  "AWS::SNS::Topic": ["TopicName", "FifoTopic"],
  "AWS::Logs::LogGroup": ["LogGroupName", "LogGroupClass"],
  "AWS::Lambda::Function": ["FunctionName", "PackageType"],
  "AWS::StepFunctions::StateMachine": ["StateMachineName", "StateMachineType"],
  "AWS::ApiGatewayV2::Api": ["ProtocolType"],
  "AWS::ApiGatewayV2::Stage": ["ApiId", "StageName"],
  "AWS::ApiGatewayV2::Route": ["ApiId", "RouteKey"],
  "Custom::CrosslinkerIndexes": ["ServiceToken"],
  "Custom::S3AutoDeleteObjects": ["ServiceToken", "BucketName"],
  "Custom::S3BucketNotifications": ["ServiceToken", "BucketName", "NotificationConfiguration"],
};

/** What an upgrade must leave as it is, by logical id. released.json is this, for release 0.2.0, which kept all of 0.1.0's. */
export function lastingPartsOf({ Resources }) {
  const parts = Object.entries(Resources).flatMap(([id, { Type, DeletionPolicy, Properties = {} }]) => {
    const fixed = REPLACED_BY[Type]?.map((name) => [name, Properties[name]]);
    return fixed ? [[id, { Type, DeletionPolicy, ...Object.fromEntries(fixed) }]] : [];
  });
  return Object.fromEntries(parts);
}
