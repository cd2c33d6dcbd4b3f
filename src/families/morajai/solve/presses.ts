import { BLACK, BLUE, GRAY, ORANGE, RED, WHITE } from "../colors.ts";
import { listCycle, PLACES, SIDES } from "../rules.ts";

// The presses of many states at once, for the search. What a press adds to a state's number is a sum with a term for
// each tile. So three look-ups, one for each row of tiles, make any press, with no branch for the processor to
// mispredict. Orange is the exception: its terms add up to the votes of the tiles beside it.

/** The most states that `pressStates` takes at once. */
export const BATCH = 256;
/** What it gives: for each state in turn, the state after the press of each place. */
export const NEXTS = new Int32Array(9 * BATCH);

/** Votes are an octal digit for each colour. These are the bits that only a digit of 2 or more has. */
const TWO_VOTES = 0o6666666666;
const PLACE_VALUES = Int32Array.from(PLACES, (place) => 10 ** place);

/** What a press does, as the term of a tile of some colour at some place. */
type Action = (other: number, color: number) => number;

/** The action of a press that follows the rule of `acting`, with a name that all the presses which do the same share. */
function describePress(acting: number, own: number, place: number): [name: string, action: Action] {
  const recolor =
    (becomes: (color: number) => number, places = PLACES): Action =>
    (other, color) =>
      places.includes(other) ? (becomes(color) - color) * PLACE_VALUES[other] : 0;
  const darken = (color: number): number => (color === WHITE ? BLACK : color === BLACK ? own : color);
  const toggle = (color: number): number => (color === own ? GRAY : color === GRAY ? own : color);
  if (acting === RED) return [`red ${own}`, recolor(darken)];
  if (acting === WHITE) return [`white ${own} ${place}`, recolor(toggle, [place, ...SIDES[place]])];
  if (acting === ORANGE) return [`orange ${place}`, (other, color) => (SIDES[place].includes(other) ? 8 ** color : 0)];
  const cycle = listCycle(acting, place);
  const move: Action = (other, color) => {
    const at = cycle.indexOf(other);
    return at < 0 ? 0 : color * (PLACE_VALUES[cycle[(at + 1) % cycle.length]] - PLACE_VALUES[other]);
  };
  return [cycle.toSorted().join(), move];
}

/** How many different actions there are. Orange's are the last nine. */
const ACTION_COUNT = 52;
const FIRST_ORANGE = ACTION_COUNT - 9;

// The tables are filled as they are needed, so that a small search pays for little.

const actions: Action[] = [];
/** The number of a press's action, at the decimal digits of the centre's colour, the tile's colour and its place. */
const ACTION_NUMBERS = new Uint8Array(1000);
/** At ten times a place plus a colour, the term of that tile in each action. */
const tileTerms: Int32Array[] = new Array(90);
/** The same for whole rows: the 1000 top rows, then the middle rows, then the bottom rows. */
const ROW_TERMS = new Int32Array(3000 * ACTION_COUNT);
/** The colours of a row, as a hexadecimal digit each, or -1 until its terms are filled. */
const ROW_COLORS = new Int16Array(3000).fill(-1);

function numberActions(): void {
  const numbers = new Map<string, number>();
  const number = ([name, action]: [string, Action]): number => {
    if (!numbers.has(name)) numbers.set(name, actions.push(action) - 1);
    return numbers.get(name) as number;
  };
  for (let acting = GRAY; acting <= ORANGE; acting++) {
    for (const place of PLACES) {
      const [ofOwn, ofBlue] = [acting, BLUE].map((own) => number(describePress(acting, own, place)));
      for (let centre = 0; centre < 10 && acting !== BLUE; centre++)
        ACTION_NUMBERS[100 * centre + 10 * acting + place] = ofOwn;
      ACTION_NUMBERS[100 * acting + 10 * BLUE + place] = ofBlue;
    }
  }
}

function listTileTerms(place: number, color: number): Int32Array {
  if (actions.length === 0) numberActions();
  tileTerms[10 * place + color] ??= Int32Array.from(actions, (action) => action(place, color));
  return tileTerms[10 * place + color];
}

function fillRow(row: number): void {
  if (ROW_COLORS[row] >= 0) return;
  ROW_COLORS[row] = 0;
  for (let k = 0, rest = row; k < 3; k++, rest = (rest / 10) | 0) {
    const terms = listTileTerms(3 * ((row / 1000) | 0) + k, rest % 10);
    for (let action = 0; action < ACTION_COUNT; action++) ROW_TERMS[row * ACTION_COUNT + action] += terms[action];
    ROW_COLORS[row] |= (rest % 10) << (4 * k);
  }
}

/** What orange adds to the state's number. Of at most four voters, a colour wins if it alone has two votes or more. */
function followVotes(votes: number, own: number, place: number): number {
  const twice = votes & TWO_VOTES;
  const hasWinner = Number(twice !== 0) & Number((twice & (twice - 1)) === 0);
  return Math.imul((((31 - Math.clz32(twice)) / 3) | 0) - own, PLACE_VALUES[place]) & -hasWinner;
}

/**
 * Stops at the first state that has a row to fill, and returns its index. It is shaped for V8, which compiles a loop
 * best if it makes no calls, has its tables in local names, and cuts its sums to 32 bits.
 */
function pressWhileFilled(states: Int32Array, first: number): number {
  const numbers = ACTION_NUMBERS;
  const terms = ROW_TERMS;
  const rowColors = ROW_COLORS;
  const nexts = NEXTS;
  let at = first | 0;
  for (; at < states.length; at++) {
    const state = states[at];
    const thousands = (state / 1000) | 0;
    const millions = (state / 1_000_000) | 0;
    const top = (state - Math.imul(thousands, 1000)) | 0;
    const middle = (1000 + thousands - Math.imul(millions, 1000)) | 0;
    const bottom = (2000 + millions) | 0;
    if ((rowColors[top] | rowColors[middle] | rowColors[bottom]) < 0) break;
    // The ninth colour does not fit, and comes in as the others are shifted out.
    let colors = rowColors[top] | (rowColors[middle] << 12) | (rowColors[bottom] << 24);
    const ninth = (rowColors[bottom] >> 8) << 28;
    const ofCentre = Math.imul((colors >> 16) & 15, 100);
    const ofTop = Math.imul(top, ACTION_COUNT);
    const ofMiddle = Math.imul(middle, ACTION_COUNT);
    const ofBottom = Math.imul(bottom, ACTION_COUNT);
    for (let place = 0; place < 9; place++, colors = (colors >>> 4) | ninth) {
      const action = numbers[ofCentre + 10 * (colors & 15) + place];
      const sum = (terms[(ofTop + action) | 0] + terms[(ofMiddle + action) | 0] + terms[(ofBottom + action) | 0]) | 0;
      nexts[(9 * at + place) | 0] = state + (action < FIRST_ORANGE ? sum : followVotes(sum, colors & 15, place));
    }
  }
  return at;
}

/** Writes the states after their presses into `NEXTS`. */
export function pressStates(states: Int32Array): void {
  for (let at = pressWhileFilled(states, 0); at < states.length; at = pressWhileFilled(states, at))
    for (let row = 0, rest = states[at]; row < 3000; row += 1000, rest = (rest / 1000) | 0)
      fillRow(row + (rest % 1000));
}
