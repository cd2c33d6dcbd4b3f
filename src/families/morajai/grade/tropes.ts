/** Each trope, a named pattern, and what a solution that has it does. data/grades.msgpack depends on their order. */
export const TROPES = {
  loop: "makes a round of presses three or more times over",
  reprise: "plays five or more earlier presses again",
  conveyor: "ferries tiles a step at a time by row shifts and vertical swaps",
  shuttle: "cycles the middle column with green to change the centre",
  carousel: "turns tiles round and round with pink",
  grind: "only moves tiles about for 16 presses or more",
  flood: "spreads a colour",
  conversion: "turns a white tile black, and then red or blue",
  mimic: "makes blue play several roles",
  detour: "gives up a matched corner",
  trap: "passes presses that lose for good",
  minefield: "passes two different losing presses at half of its steps or more",
  bait: "passes a press that matches more corners, and loses for good",
  setback: "has to give up a corner when three are matched",
  teardown: "has two corners matched, and later none",
  treadmill: "makes a round of two effects or more, three times over",
  whirl: "turns tiles with pink in a third of its presses or more",
  tour: "takes one tile to all nine places",
  forge: "makes a goal's colour that no tile has at the start",
  clone: "presses a tile that orange's rule has recoloured",
  bloom: "gains blue tiles by copying white",
  finale: "matches two corners or more with its last press",
} as const;

export type Trope = keyof typeof TROPES;
export const TROPE_NAMES = Object.keys(TROPES) as Trope[];
