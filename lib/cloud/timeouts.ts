/**
 * A client's `requestHandler`. Left alone, the SDK waits on a silent connection for longer than a function may run, and
 * so never tries again. `socketTimeout` counts silence, so a long transfer that keeps moving is safe.
 */
export function timeouts(silentSeconds: number): { connectionTimeout: number; socketTimeout: number } {
  // The wait for a connection includes that for a free socket.
  return { connectionTimeout: silentSeconds * 1000, socketTimeout: silentSeconds * 1000 };
}
