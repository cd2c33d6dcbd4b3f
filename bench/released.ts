import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** The commit of the last release, which is the baseline where no outside program does the same work. */
export const RELEASED = "7e31d87";

/** The path of a file of the last release. The first call takes that commit from git and builds it in a cache folder. */
export function releasedFile(path: string): string {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const folder = join(root, "node_modules/.cache", RELEASED);
  if (!existsSync(join(folder, "dist/element.js"))) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync("git", ["archive", RELEASED], { cwd: root, maxBuffer: 2 ** 28 });
    execFileSync("tar", ["-x", "--no-same-owner"], { cwd: folder, input });
    execFileSync("npm", ["ci"], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  }
  return join(folder, path);
}

/** A module of the last release. */
export function importReleased<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(releasedFile(path)).href);
}
