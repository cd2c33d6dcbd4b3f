import type { ResolveHook } from "node:module";
import { pathToFileURL } from "node:url";

// Node's module resolution hooks, in force once a plugin is loaded.

/** Put before a package's name, this looks for the package from the working folder. */
export const FROM_WORKING_FOLDER = "puzzlewright-plugin:";

/**
 * Gives a plugin the running copy of Puzzlewright, whatever is installed beside it. Another copy would have a registry
 * of its own, and error classes that `instanceof` does not know.
 */
export const resolve: ResolveHook = (specifier, context, next) => {
  if (/^puzzlewright(\/|$)/.test(specifier)) return next(specifier, { ...context, parentURL: import.meta.url });
  if (!specifier.startsWith(FROM_WORKING_FOLDER)) return next(specifier, context);
  const name = decodeURIComponent(specifier.slice(FROM_WORKING_FOLDER.length));
  return next(name, { ...context, parentURL: pathToFileURL("./").href });
};
