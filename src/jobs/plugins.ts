import { existsSync } from "node:fs";
import nodeModule, { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../core/errors.ts";
import { isBuiltIn } from "../registry.ts";
import { builtFile } from "./built-file.ts";
import { FROM_WORKING_FOLDER, resolve as resolveHook } from "./plugin-hooks.ts";

const loaded = new Set<string>();
let hasHooks = false;

/** The URLs of the plugins that this thread has loaded, in order. */
export function listPlugins(): string[] {
  return [...loaded];
}

/** Node 26 deprecates `register`, and Node 20 has nothing else. */
function installHooks(): void {
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: object) => void };
  if (registerHooks) registerHooks({ resolve: resolveHook });
  else nodeModule.register(pathToFileURL(builtFile("plugin-hooks.js")));
}

function explainFailure(cause: unknown): string {
  const [reason] = (cause instanceof Error ? cause.message : String(cause)).split("\n");
  return /^Unknown file extension "\.[cm]?ts"/.test(reason)
    ? `Node ${process.versions.node} does not run TypeScript. Compile it to JavaScript, or use Node 22.18 or later`
    : reason.replace(/\.$/, "");
}

function resolvePlugin(name: string): string {
  if (name.startsWith("file:")) return name;
  if (existsSync(name)) return pathToFileURL(createRequire(import.meta.url).resolve(resolve(name))).href;
  if (/^[./\\]|^[a-z]:|^[^@]*\/.*\.[cm]?[jt]s$/i.test(name)) throw new Error("there is no such file");
  return import.meta.resolve(FROM_WORKING_FOLDER + encodeURIComponent(name));
}

/**
 * Imports modules that call `registerFamily`, here and on every thread that does a job from now on. Each is a file, a
 * folder, a file URL or a package installed in the working folder. Throws `InputError` for one that fails to load.
 */
export async function loadPlugins(modules: readonly (string | URL)[]): Promise<void> {
  for (const name of modules.map(String)) {
    if (loaded.has(name)) continue;
    if (!hasHooks) installHooks();
    hasHooks = true;
    try {
      const url = resolvePlugin(name);
      await import(url);
      loaded.add(url);
    } catch (cause) {
      throw Object.assign(new InputError(`cannot load the plugin ${name}: ${explainFailure(cause)}.`), { cause });
    }
  }
}

/** Refuses work on threads for a family that was registered on this thread alone. */
export function checkThreadsKnow(family: string): void {
  if (isBuiltIn(family) || loaded.size > 0) return;
  throw new InputError(`other threads do not know the family "${family}". Load its module with loadPlugins first.`);
}
