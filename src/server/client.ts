import ipaddr from "ipaddr.js";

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
