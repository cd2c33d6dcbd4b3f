import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

// The system programs that some tests need. Without one, its tests are skipped, but never in CI.

const findProgram = (...names) => names.find((name) => !spawnSync(name, ["-v"], { stdio: "ignore" }).error);
const findFile = (...files) => files.find((file) => file && existsSync(file));

function findAdapter() {
  const hasLoader = spawnSync("/sbin/ldconfig", ["-p"]).stdout?.includes("libvulkan.so.1");
  return findFile(process.env.VK_ICD_FILENAMES, hasLoader && "/usr/lib/chromium/vk_swiftshader_icd.json");
}

/** For each program: how to find it, what it tests, and Debian's packages for it. */
const PROGRAMS = {
  Redis: [() => findProgram("redis-server", "valkey-server"), "the queue", "redis-server"],
  OpenSSL: [() => findProgram("openssl"), "TLS", "openssl"],
  "A software Vulkan adapter": [findAdapter, "the GPU engine", "chromium-common libvulkan1"],
  Chromium: [
    () => findFile(process.env.CHROMIUM, "/usr/bin/chromium-headless-shell", "/usr/bin/chromium"),
    "the web app",
    "chromium-headless-shell",
  ],
  Poppler: [() => findProgram("pdftotext"), "printed books", "poppler-utils"],
};

function finder(name) {
  const [find, , packages] = PROGRAMS[name];
  return () => {
    const found = find();
    if (!found && process.env.CI) throw new Error(`${name} is missing. On Debian: sudo apt-get install ${packages}`);
    return found;
  };
}

export const redisServer = finder("Redis");
export const hasOpenSsl = finder("OpenSSL");
/** The Vulkan driver file of a software adapter. */
export const softwareAdapter = finder("A software Vulkan adapter");
export const chromiumPath = finder("Chromium");
export const hasPoppler = finder("Poppler");

/** Says, after the summary of a run, which tests were skipped and how to add what they need. */
export function reportMissing(files) {
  if (files.every(({ project }) => project.name === "source")) return;
  const missing = Object.entries(PROGRAMS).filter(([, [find]]) => !find());
  if (missing.length === 0) return;
  for (const [name, [, tested]] of missing) console.error(`${name} is missing, so the tests of ${tested} are skipped.`);
  console.error(`To run them on Debian: sudo apt-get install ${missing.map(([, [, , names]]) => names).join(" ")}`);
}
