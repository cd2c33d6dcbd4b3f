import type { Command } from "commander";
import { EXIT } from "../../exit.ts";
import { examples } from "../../flags.ts";
import { note, print } from "../../output.ts";

/** Real commands, run one after another. The census keeps out of the user's database. */
const TOUR = [
  ["solve", "Trading Post", "--explain"],
  ["verify", "Trading Post", "--solution", "146848444"],
  ["solve", "YYY/YYY/YYY:P"],
  ["count", "O.B/RVR/KWY:Y.OK"],
  ["generate", "marupeke", "--size", "8", "--level", "hard"],
  ["generate", "wang", "--size", "3"],
  ["census", "--colors", "gray,black,white,pink,yellow", "--db", ":memory:"],
];

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("take a short tour: solve real boxes, make puzzles and compute a census")
    .addHelpText("after", examples("demo"))
    .action(async () => {
      for (const words of TOUR) {
        await print(`$ puzzlewright ${words.map((word) => (word.includes(" ") ? `"${word}"` : word)).join(" ")}\n`);
        await program.parseAsync(words, { from: "user" });
        await print("");
        // The tour shows an unsolvable box on purpose, and that answer is no failure of the tour.
        if (process.exitCode === EXIT.no) process.exitCode = EXIT.done;
        if (process.exitCode) return;
      }
      note("Next: npx puzzlewright --help");
    });
}
