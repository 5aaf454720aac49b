import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { type FileHandle, mkdir, open, realpath, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { rename } from "./rename.ts";

/** The end of a draft's name. Only a process that was killed leaves one behind. */
export const UNFINISHED = ".unfinished";

/** A file that is written under a hidden name, and takes its real one only once it is whole. */
export class Draft {
  private readonly path: string;
  private readonly draftPath: string;
  private readonly file: FileHandle;

  private constructor(path: string, draftPath: string, file: FileHandle) {
    this.path = path;
    this.draftPath = draftPath;
    this.file = file;
  }

  /** A file that is already there keeps its permissions, and a symbolic link stays one. */
  static async open(name: string): Promise<Draft> {
    const existing = await stat(name).catch(() => undefined);
    const path = existing ? await realpath(name) : name;
    await mkdir(dirname(path), { recursive: true });
    const draftPath = join(dirname(path), `.${randomUUID()}${UNFINISHED}`);
    return new Draft(path, draftPath, await open(draftPath, "wx", existing?.mode));
  }

  append(content: string | Uint8Array): Promise<void> {
    return this.file.appendFile(content);
  }

  /** Waits until the content is on the disk, so that it outlasts a power cut too. */
  sync(): Promise<void> {
    return this.file.sync();
  }

  async finish(): Promise<void> {
    await this.file.close();
    await rename(this.draftPath, this.path);
  }

  /** Leaves nothing of an unfinished draft, at once, so that an exiting process can call it. After `finish` it does nothing. */
  discard(): void {
    this.file.close().catch(() => {});
    rmSync(this.draftPath, { force: true });
  }
}

/** Writes a file whole, or leaves it untouched. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  const draft = await Draft.open(path);
  try {
    await draft.append(content);
    await draft.finish();
  } catch (error) {
    draft.discard();
    throw error;
  }
}
