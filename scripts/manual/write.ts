import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { toSvg } from "../../src/core/picture.ts";
import { writeCommandPages } from "./commands.ts";
import { drawDifficulty } from "./pictures.ts";
import { drawTropes } from "./tropes.ts";

// Writes the parts of the manual that come from the code. With the argument `pictures`, it draws those too.

const files = writeCommandPages();
rmSync("docs/reference/commands", { recursive: true, force: true });
if (process.argv.includes("pictures")) {
  for (const [name, picture] of [...(await drawDifficulty()), ...(await drawTropes())])
    files.set(`docs/images/difficulty/${name}.svg`, toSvg(picture));
}
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
