import { BLOCK, type Grid, O, type Shape, X } from "../grid.ts";

// The brick pattern, OOXXOO over XXOOXX, fills any layout. Shifted or transposed it comes in 8 forms: the 4 here, and
// each with O and X exchanged.

export function brickMark(form: number, x: number, y: number): number {
  const [along, across] = form & 2 ? [y, x] : [x, y];
  return ((((along + (form & 1)) >> 1) + across + (form >> 2)) & 1) === 0 ? O : X;
}

/** The form that an answer agrees with most, and on what share of its open cells. */
export function nearestBrick({ width, height, places }: Shape, answer: Grid): { form: number; share: number } {
  // Every form repeats after 4 cells each way, so counts for the 16 residues are enough.
  const excess: number[] = new Array(16).fill(0);
  let open = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = answer[places[y * width + x]];
      if (value === BLOCK) continue;
      excess[(y & 3) * 4 + (x & 3)] += value === O ? 1 : -1;
      open++;
    }
  }
  const leads = SIGNS.map((signs) => signs.reduce((lead, sign, residue) => lead + sign * excess[residue], 0));
  const lead = Math.max(...leads);
  return { form: leads.indexOf(lead), share: open === 0 ? 1 : (open + lead) / (2 * open) };
}

const SIGNS = Array.from({ length: 8 }, (_, form) =>
  Array.from({ length: 16 }, (_, residue) => (brickMark(form, residue & 3, residue >> 2) === O ? 1 : -1)),
);
