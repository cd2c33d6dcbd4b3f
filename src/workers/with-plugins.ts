import { pathToFileURL } from "node:url";
import { loadPlugins } from "../jobs/plugins.ts";
import type { JobWithPlugins } from "../jobs/threads.ts";

/** Does any kind of job, after loading the plugins of the thread that sent it. */
export default async function runWithPlugins({ plugins, filename, input }: JobWithPlugins): Promise<unknown> {
  await loadPlugins(plugins);
  return (await import(pathToFileURL(filename).href)).default(input);
}
