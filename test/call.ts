import { Readable } from "node:stream";
import { vi } from "vitest";
import { runCommand } from "../src/cli/program.ts";
import { describeRun, scratch } from "./command.ts";

/** Runs the command in this process, in the scratch folder. It is far quicker than `run`, but takes one call at a time. */
export async function call(args, input = "", env = {}) {
  const output = { stdout: "", stderr: "" };
  const folder = process.cwd();
  const spies = [
    ...["stdout", "stderr"].map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        output[name] += text;
        return true;
      }),
    ),
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)], { objectMode: false })),
  ];
  for (const [name, value] of Object.entries({ HOME: scratch, XDG_DATA_HOME: scratch, ...env }))
    vi.stubEnv(name, value);
  process.chdir(scratch);
  try {
    await runCommand(typeof args === "string" ? args.split(" ") : args);
    return describeRun({ status: process.exitCode ?? 0, ...output });
  } finally {
    process.exitCode = undefined;
    process.chdir(folder);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
