import type { Dispatcher } from "undici";
import { UsageError } from "../errors.ts";

/** One for each setting of the proxies, so that connections are kept between requests. */
const dispatchers = new Map<string, Dispatcher>();

/** The address in a proxy variable, or "". As in curl, the lower-case name wins, and `host:port` means HTTP. */
function proxyIn(name: "HTTP_PROXY" | "HTTPS_PROXY"): string {
  const value = (process.env[name.toLowerCase()] || process.env[name] || "").trim();
  const address = value === "" || value.includes("://") ? value : `http://${value}`;
  if (address === "" || /^(?:https?|socks5?):$/.test(URL.parse(address)?.protocol ?? "")) return address;
  // The value is not shown, since it may hold a password.
  throw new UsageError(`${name} must be the address of a proxy, such as http://proxy.example.org:3128.`);
}

/** Servers print `0.0.0.0` or `[::]` as their address, and those reach this machine too. `URL` has one spelling of each. */
const THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::(?:1|ffff:7f[\da-f]{2}:[\da-f]+)?\])$/;

export function isOnThisMachine(url: string | URL): boolean {
  return THIS_MACHINE.test(new URL(url).hostname);
}

/** `fetch`, through the proxy that HTTPS_PROXY or HTTP_PROXY names, except to this machine and the hosts in NO_PROXY. */
export async function httpFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const proxies = { httpProxy: proxyIn("HTTP_PROXY"), httpsProxy: proxyIn("HTTPS_PROXY") };
  if (!proxies.httpProxy && !proxies.httpsProxy) return fetch(url, init);
  // This takes a tenth of a second to load. Its own `fetch` is used, because each Node has another undici inside.
  const undici = (await import("undici")).default;
  const key = JSON.stringify(proxies);
  let dispatcher = dispatchers.get(key);
  if (!dispatcher) {
    const direct = new undici.Agent();
    // Many proxies open a tunnel only to port 443, so plain HTTP is handed to the proxy as it is.
    dispatcher = new undici.EnvHttpProxyAgent({ ...proxies, proxyTunnel: false }).compose(
      // The way is chosen here, so that it is chosen again after a redirect.
      (proxied) => (request, handler) =>
        isOnThisMachine(`${request.origin}`) ? direct.dispatch(request, handler) : proxied(request, handler),
    );
    dispatchers.set(key, dispatcher);
  }
  return (undici.fetch as unknown as typeof fetch)(url, { ...init, dispatcher } as unknown as RequestInit);
}

/** Why a request failed, without a full stop. `fetch` hides the reason, such as ECONNREFUSED, in a chain of causes. */
export function reasonOfFailure(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  if (cause instanceof Error) return reasonOfFailure(cause);
  // Where a name has several addresses and all of them fail, there is only a code.
  return (message || `${code}`).replace(/\.$/, "");
}
