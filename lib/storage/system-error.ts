import { getSystemErrorMap } from "node:util";

export function isSystemError(error: unknown): error is NodeJS.ErrnoException & { errno: number } {
  return error instanceof Error && "errno" in error && "syscall" in error;
}

/** Why a file could not be used, without the name of the system call: "no such file or directory". */
export function reasonOf(error: unknown): string {
  return (isSystemError(error) && getSystemErrorMap().get(error.errno)?.[1]) || (error as Error).message;
}
