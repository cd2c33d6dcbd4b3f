import { type Command, Option } from "commander";
import { examples, puzzleCommand, threadsOption, timeoutOption } from "../../flags.ts";
import { OutputOption } from "../../targets.ts";

/** The flags that mean nothing for the papers of a round. */
const BOOK_ONLY = [
  ...["recipe", "init", "phrases", "savePuzzles", "sort", "cover"],
  ...["bleed", "stock", "perPage", "hints", "answers"],
];

export function addBook(program: Command): void {
  puzzleCommand(program, "book", "make a print-ready PDF book of verified puzzles", "[input...]")
    .addOption(new OutputOption("-o, --output <file>", "the PDF to write the book's pages to"))
    .addOption(new OutputOption("--cover <file>", "also write a wrap-around cover as a PDF"))
    .option("--reserved <name>", "take the catalog's puzzles that are reserved under this name, in their round's order")
    .addOption(
      new Option("--as <paper>", "with --reserved: print the round's instructions, booklet or key, and not a book")
        .choices(["instructions", "booklet", "key"])
        .conflicts(BOOK_ONLY),
    )
    .option("--title <text>", "the book's title (default: Puzzles, or the name given to --reserved)")
    .option("--author <text>", "the author's name, for the title page and the cover")
    .option("--sort", "order the puzzles by stars and then by time, with a section for each number of stars")
    .optionsGroup("A book from a recipe:")
    .addOption(
      new Option("--recipe <file>", "make the book that a recipe file describes; other flags override it").conflicts([
        "reserved",
        "sort",
      ]),
    )
    .option("--init", "print a recipe to start from")
    .option("--seed <seed>", "any text, in place of the recipe's seed; another seed gives other puzzles")
    .option(
      "--exclude <file>",
      "leave out the puzzles in this file; repeat the flag for each file",
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .addOption(
      new OutputOption(
        "--save-puzzles <file>",
        "write the book's puzzles as JSON Lines, for a later volume to exclude",
      ),
    )
    .option("--phrases", "print the book's wording, to translate in a recipe")
    .optionsGroup("The design:")
    .option(
      "--paper <size>",
      "the size of a page: a4, a5, b5, letter, or any size such as 6x9 or 170x240mm (default: a4)",
    )
    .option("--bleed", "add 0.125 inches for the printer to cut off, so that chapter tabs can reach the edge")
    .option("--gutter <mm>", "extra margin at the spine, in millimetres (default: as the page count needs)")
    .option("--ink <ink>", "print the pages in color or in black (default: color)")
    .option(
      "--stock <paper>",
      "the kind of paper, which sets the width of the spine: white, cream or premium (default: white)",
    )
    .option(
      "--per-page <n>",
      "puzzles on a page, up to 12 (default: 2 on a4 and letter, otherwise 1; in a recipe, as many as fit)",
    )
    .option("--large-print", "use 16-point type and larger cells")
    .option("--font <file>", "a .ttf or .otf font for all text")
    .option("--bold-font <file>", "a second font, for headings (default: --font)")
    .option("--hints", "add a section with a hint for each puzzle, and another that explains them")
    .option("--no-answers", "leave the answers out")
    .option("--no-pieces", "leave out the pages of Wang pieces to cut out")
    .option(
      "--cover-design <name>",
      "the cover's design: cards, mosaic, sunburst, picture or picture-only (default: cards, or picture with --cover-picture)",
    )
    .option("--cover-picture <file>", "your own JPEG or PNG for the front cover")
    .addOption(threadsOption())
    .addOption(timeoutOption())
    .addHelpText(
      "after",
      examples(
        "book --init > book.yaml",
        "book --recipe book.yaml -o book.pdf --cover cover.pdf",
        'book puzzles.jsonl -o book.pdf --title "Winter Grids" --paper 6x9',
        "book --reserved winter -o winter.pdf",
        "book --reserved final --as booklet -o booklet.pdf",
      ),
    )
    .action(async (inputs, flags) => (await import("./run.ts")).runBook(inputs, flags));
}
