/**
 * Where an index version's records are kept: its own files, or a DynamoDB table. A key is a whole number below 2^53.
 * A record is at most 4,000 bytes, one read unit, and carries its own checksum.
 */
export interface RecordSource {
  /** One round of reads, of distinct keys. The answer has an entry for each, in order, valid until the next is taken. */
  read(keys: readonly number[]): Promise<Iterable<Uint8Array | undefined>>;
}
