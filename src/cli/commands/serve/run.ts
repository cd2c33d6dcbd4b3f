import { Catalog } from "../../../catalog/catalog.ts";
import { type ServeOptions, type Server, serve } from "../../../server/serve.ts";
import { complain, note, print } from "../../output.ts";

export function startServer(catalog: Catalog, flags: Omit<ServeOptions, "onFault">): Promise<Server> {
  return serve(catalog, {
    ...flags,
    token: process.env.PUZZLEWRIGHT_TOKEN,
    onFault: (error) => complain(`a request failed: ${error}`),
  });
}

/** Says where a server is, and closes it on Ctrl-C or SIGTERM. */
export async function untilStopped(server: Server): Promise<void> {
  const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  await print(`Serving ${server.url}`);
  if (server.token !== process.env.PUZZLEWRIGHT_TOKEN?.trim()) await print(`Review token: ${server.token}`);
  note("Ctrl-C stops it.");
  await stopped;
  await server.close();
}

export async function runServe(flags: Omit<ServeOptions, "onFault"> & { db?: string }): Promise<void> {
  const catalog = new Catalog(flags.db, { onNote: note });
  try {
    const server = await startServer(catalog, flags);
    // Outdated entries are graded again in the background, until the catalog closes.
    catalog.upgrade({ threads: 1, timeout: flags.timeout }).catch((error) => complain(`upgrading failed: ${error}`));
    await untilStopped(server);
  } finally {
    await catalog.close();
  }
}
