import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// The system programs that some tests need. Without one, its tests are skipped, but never in CI.

function needed(what, found) {
  if (!found && process.env.CI) throw new Error(`${what} is missing. Run scripts/test-programs.js as root.`);
  return found;
}

export const redisServer = () =>
  needed(
    "Redis",
    ["redis-server", "valkey-server"].find((name) => !spawnSync(name, ["--version"]).error),
  );

/** The Vulkan driver file of a software adapter. */
export const softwareAdapter = () =>
  needed(
    "A software adapter",
    [process.env.VK_ICD_FILENAMES, "/usr/lib/chromium/vk_swiftshader_icd.json"].find(
      (file) => file && existsSync(file),
    ),
  );

export const chromiumPath = () =>
  needed(
    "Chromium",
    [process.env.CHROMIUM, "/usr/bin/chromium"].find((file) => file && existsSync(file)),
  );

export const hasPoppler = () => needed("Poppler", !spawnSync("pdftotext", ["-v"]).error);
