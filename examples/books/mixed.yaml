# puzzlewright book --recipe examples/books/mixed.yaml -o mixed.pdf --cover mixed-cover.pdf
title: Grids, Tiles and Boxes
subtitle: Three kinds of logic puzzle, taught from the first move
author: Your Name
publisher: Your Imprint
year: 2026
introduction: |
  This book has three kinds of puzzle, and each asks for a different kind of thinking. In Marupeke you rule marks out.
  In Wang you fit tiles together. In Mora Jai you plan a journey.

  Start with whichever you like. The rules of each come just before its first chapter.
blurb: |
  Tired of the same old grid? Here are three puzzles that you may never have met: noughts and crosses that must not
  line up, tiles that fit in only one way, and a box whose colours each have a mind of their own.

  Each is taught with pictures, one idea at a time.
cover-design: mosaic
cover-color: "#0f5c63"

paper: 8.5x11
ink: black
bleed: true

chapters:
  - { title: Noughts and Crosses, family: marupeke, size: [7x9, 8x10], stars: 1, count: 12 }
  - { title: Three in a Line, family: marupeke, size: [9, 10], stars: 2, keys: 2, count: 12 }
  - { title: Edge to Edge, family: wang, size: [3, 4x3, 4], stars: 1, count: 12 }
  - { title: Heads and Tails, family: wang, size: 4, stars: 2, keys: 2, mates: true, count: 6 }
  - { title: Little Boxes, family: morajai, stars: 1, count: 10 }
  - { title: Round and Round, family: morajai, stars: 2, count: 10 }
