import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import ipaddr from "ipaddr.js";
import { InputError } from "../core/errors.ts";

const PROXY_HEADERS = ["X-Forwarded-For", "X-Real-IP", "Forwarded"];

/** Some proxies add the client's port, as in `192.0.2.1:5000` or `[2001:db8::1]:5000`. */
const WITH_PORT = /^(?:\[(.*)\]|([^:]*))(?::\d+)?$/;

/**
 * The key under which an address is rate-limited, or undefined if it is no address. An IPv6 client is known by its
 * /64 network, since it may use any address in that.
 */
export function identifyClient(text: string | undefined = ""): string | undefined {
  const bare = text.trim().replace(WITH_PORT, "$1$2");
  if (!ipaddr.isValid(bare)) return undefined;
  const address = ipaddr.process(bare);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** A proxy hides who the clients are. One rate limit for them all would let any of them shut out the rest. */
export class HiddenClient extends InputError {}

/**
 * The key under which a request is rate-limited, or undefined if a declared proxy has named no client. A proxy on this
 * machine that was not declared is refused: it may pass on headers that its clients have made up.
 */
export function findClient(context: Context, isBehindProxy = false): string | undefined {
  if (isBehindProxy) return identifyClient(context.req.header("X-Forwarded-For")?.split(",").at(-1));
  const { address = "" } = getConnInfo(context).remote;
  const isLocal = ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
  if (isLocal && PROXY_HEADERS.some((name) => context.req.header(name)))
    throw new HiddenClient("this request came through a proxy, so the server must be started with --behind-proxy.");
  return identifyClient(address) ?? "";
}
