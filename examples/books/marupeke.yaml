# puzzlewright book --recipe examples/books/marupeke.yaml -o marupeke.pdf --cover marupeke-cover.pdf
title: Marupeke
subtitle: Noughts, crosses, and never three in a line
author: Your Name
publisher: Your Imprint
year: 2026
introduction: |
  Marupeke has one rule, and you will know it within a minute. The rest of this book is about how much can follow
  from it.

  There are four chapters. Each opens with one new way of thinking, shown on a real grid, and then gives you
  twenty-five puzzles to make it your own. They get a little longer as you go. You never have to guess.

  Bring a pencil and an eraser.
blurb: |
  One rule. Two marks. No arithmetic, and no guessing.

  Fill each grid with noughts and crosses, and never let three of a kind line up. It starts as a two-minute pleasure,
  and by the last chapter you will be thinking ten moves ahead. Every technique is taught with pictures, and every
  puzzle has a hint and an answer.
cover-color: "#b5281e"

paper: 6x9
ink: black
hints: true

chapters:
  - { title: First Steps, family: marupeke, size: [6, 7, 8], stars: 1, count: 25 }
  - { title: Looking Ahead, family: marupeke, size: [7, 8], stars: 2, keys: 2, count: 25 }
  - { title: One Thing Leads to Another, family: marupeke, size: 8x11, stars: 3, count: 25 }
  - { title: The Long Way Round, family: marupeke, size: 10x13, stars: 4, count: 25 }
