import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

/** Each release, Node and command has a file of about a megabyte. The oldest make way. */
const MOST_FILES = 24;
const WRITABLE_BY_OTHERS = 0o022;
const NEWLINE = 10;

export interface CompiledCode {
  /** What `Script.createCachedData` gave. */
  data: Uint8Array;
  /** The ways in which the program had been used by then. V8 compiles a function only once it is called. */
  uses: string[];
}

/**
 * V8 runs cached code unchecked, so a file holds a checksum, which covers its name too:
 *
 *   CRC-32 of the name and the rest | the uses, as a line of JSON | V8's data
 */
function checksumOf(name: string, content: Uint8Array): number {
  return crc32(content, crc32(name));
}

/** Undefined where the file is missing or damaged, or where someone else could have written it. */
export function readCode(folder: string, name: string): CompiledCode | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(join(folder, name), "r");
    const { uid, mode } = fstatSync(descriptor);
    // Windows has neither, and keeps each user's cache folder private.
    if (process.getuid && (uid !== process.getuid() || mode & WRITABLE_BY_OTHERS)) return undefined;
    const file = readFileSync(descriptor);
    const content = file.subarray(4);
    if (file.readUInt32LE() !== checksumOf(name, content)) return undefined;
    const end = content.indexOf(NEWLINE);
    return { uses: JSON.parse(content.toString("utf8", 0, end)), data: content.subarray(end + 1) };
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Makes the folder, and says whether code can be kept there. */
export function canKeepCode(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** A failure costs only the next start's speed, and a file that is half written fails its checksum. */
export function keepCode(folder: string, name: string, { data, uses }: CompiledCode): void {
  const line = JSON.stringify(uses);
  // V8 would copy data that does not start at a multiple of eight bytes.
  const padding = " ".repeat(-(4 + line.length + 1) & 7);
  const content = Buffer.concat([Buffer.from(`${line}${padding}\n`), data]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(checksumOf(name, content));
  try {
    rmSync(join(folder, name), { force: true });
    writeFileSync(join(folder, name), Buffer.concat([checksum, content]), { mode: 0o600, flag: "wx" });
    removeOldest(folder);
  } catch {
    // A full disk, or another process that is at the same work.
  }
}

function removeOldest(folder: string): void {
  const files = readdirSync(folder).map((name) => ({ name, time: statSync(join(folder, name)).mtimeMs }));
  for (const { name } of files.sort((a, b) => b.time - a.time).slice(MOST_FILES)) rmSync(join(folder, name));
}
