// Some tests need a Redis server, a software Vulkan adapter, Chromium, Poppler to read PDFs, or git.
// As root on Debian this installs them. Elsewhere it says how, and the tests that need them are skipped.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const { env } = process;
const isInstalled = (program) => !spawnSync(program, ["--version"], { stdio: "ignore" }).error;
const hasSoftwareVulkan = () =>
  existsSync("/usr/lib/chromium/vk_swiftshader_icd.json") &&
  spawnSync("/sbin/ldconfig", ["-p"]).stdout?.includes("libvulkan.so.1");

/** Debian's packages, each with whether what it gives is here already. */
const PACKAGES = {
  "redis-server": isInstalled("redis-server") || isInstalled("valkey-server"),
  "chromium-common libvulkan1": env.VK_ICD_FILENAMES || hasSoftwareVulkan(),
  chromium: env.CHROMIUM || isInstalled("chromium"),
  "poppler-utils": isInstalled("pdftotext"),
  git: isInstalled("git"),
};

function install(packages) {
  const options = { env: { ...env, DEBIAN_FRONTEND: "noninteractive" }, stdio: ["ignore", "ignore", "inherit"] };
  const apt = (...words) => spawnSync("apt-get", ["-qq", ...words], options).status === 0;
  return process.getuid?.() === 0 && apt("update") && apt("install", "-y", "--no-install-recommends", ...packages);
}

const missing = Object.entries(PACKAGES).flatMap(([names, isHere]) => (isHere ? [] : names.split(" ")));
if (missing.length > 0 && !install(missing))
  console.error(`Some tests will be skipped. To run them on Debian: sudo apt-get install ${missing.join(" ")}`);
