/** A recipe to start from, with every setting in it. */
export function writeStarter(year: number, seed: string): string {
  return `# Make it with: puzzlewright book --recipe THIS_FILE -o book.pdf --cover cover.pdf
title: My Puzzle Book
subtitle: Logic puzzles, from gentle to tricky
author: Your Name
year: ${year}
# publisher: Your Imprint
# isbn: 978-0-306-40615-7
# copyright: Your own notice, in place of the usual one.
introduction: |
  Write your own welcome here.

  A blank line starts a new paragraph.
blurb: This text goes on the back cover.

cover-design: cards   # or mosaic, or sunburst
# cover-color: "#14507a"     # default: the design's own
# cover-picture: front.jpg   # your own JPEG or PNG; take out cover-design to use it

paper: 6x9            # inches; or 170x240mm, a4, a5, b5, letter
ink: black            # or color
stock: white          # or cream, or premium; it sets the width of the spine
bleed: false
large-print: false
hints: true           # a hint for each puzzle, and its reason on a later page
answers: true
pieces: false         # pieces to cut out, for puzzles that have them
# per-page: 2         # default: as many as leave room for a pencil
# gutter: 8           # extra millimetres at the spine; default: it follows the page count
# font: MyFont.ttf
# bold-font: MyFont-Bold.ttf

# This seed is yours alone. The same seed gives the same puzzles, and another gives others.
seed: ${seed}
# exclude: [volume-1.jsonl]   # earlier volumes, as --save-puzzles wrote them

# A chapter takes any option of "puzzlewright generate FAMILY --help". It may also have
# an introduction, a per-page, and a technique to teach in place of the usual one for its stars.
chapters:
  - title: First Steps
    family: marupeke
    size: [6, 7, 8]
    stars: 1
    count: 18
  - title: Looking Ahead
    family: marupeke
    size: 8
    stars: 2
    count: 18
  - title: Following Through
    family: marupeke
    size: 8x11
    stars: 3
    count: 12
  - title: Pictures
    family: marupeke
    figure: [heart, fish, house, key]   # each gets its share, and its name is printed
    stars: 2
    uses: triangle                      # "puzzlewright list techniques" names them
    count: 4
  # - title: By the Author
  #   puzzles:                          # finished puzzles: files beside this one, or ids from the catalog
  #     - mine.txt
  #     - { from: kite.txt, name: The Kite, author: Your Name }
  #   reserved: winter                  # and all that the catalog has reserved under this name
  # - title: My Own Ideas
  #   family: marupeke
  #   draft: [first.txt, second.txt]    # files beside this one; or spell: [A, B, C]
  #   add: blocks
  #   avoids: nested
  #   count: 2

# Any wording can be replaced. "book --recipe THIS_FILE --phrases" lists it all.
# words:
#   Answers: Solutions
#   "Answer: page {1}": "Solution on page {1}"
`;
}
