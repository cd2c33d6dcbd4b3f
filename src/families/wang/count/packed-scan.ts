import { pushTo } from "../../../core/lists.ts";
import { SIDES } from "../geometry.ts";
import type { Model } from "../solve/model.ts";
import { listKeys, type Palette } from "../solve/palette.ts";
import { type Counters, type Field, takeField, WORDS } from "./counters.ts";
import { type Machine, ROUND } from "./machine.ts";

// A scan over single tiles in a fixed order of cells, compiled so that a partial board is 128 bits and laying a tile
// is one addition. The bits hold the counters and the colours of the edges between laid tiles and empty cells. Two
// partial boards with the same bits can be finished in the same ways.

/** A table has a list for each combination of the colours that a cell touches. */
const MAX_KEY_BITS = 12;
const MAX_KEY_BITS_ON_SEAM = 16;
/** The bytes of a step's record. */
const RECORD = 80;

/** Sides, each as cell * 4 + side, whose colours are chosen outside the scan. A tile shows that colour, or `meets` it. */
interface Seam {
  readonly sides: readonly number[];
  readonly meets: boolean;
}

const NO_SEAM: Seam = { sides: [], meets: false };

type Edge = Field & { readonly side: number };

/** One cell of the scan, with the edges that it closes and those that it opens. */
interface Step {
  readonly cell: number;
  readonly closing: Edge[];
  readonly opening: Edge[];
  readonly seamSides: readonly number[];
}

/** Gives each edge a field, which is used again once the edge is closed. Undefined if they do not fit in a state. */
function packEdges(
  { neighbours, palette }: Model,
  order: readonly number[],
  counters: Counters,
  seam: Seam,
): Step[] | undefined {
  const steps = order.map(
    (cell): Step => ({
      cell,
      closing: [],
      opening: [],
      seamSides: seam.sides.filter((at) => at >> 2 === cell).map((at) => at & 3),
    }),
  );
  const [filled, free] = [[...counters.filled], [] as Field[]];
  for (const [step, { cell, closing, opening, seamSides }] of steps.entries()) {
    if (closing.length * palette.bits > MAX_KEY_BITS) return undefined;
    if ((closing.length + seamSides.length) * palette.bits > MAX_KEY_BITS_ON_SEAM) return undefined;
    free.push(...closing);
    for (const side of SIDES) {
      const later = order.indexOf(neighbours[4 * cell + side]);
      if (later <= step) continue;
      const field = free.pop() ?? takeField(filled, palette.bits);
      if (!field) return undefined;
      opening.push({ word: field.word, shift: field.shift, side });
      steps[later].closing.push({ word: field.word, shift: field.shift, side: side ^ 2 });
    }
  }
  return steps;
}

/**
 * Writes a step's tables and record as the kernel reads them, and returns the record's address. A step on a seam has a
 * variant of both for each colouring of its sides there.
 */
function loadStep(
  machine: Machine,
  { palette }: Model,
  { cell, closing, opening, seamSides }: Step,
  seam: Seam,
): number {
  const [{ guards, singles, poison, cells }, { bits }] = [machine.counters, palette];
  const { faces, additions } = cells[cell];
  const [keyBits, variants] = [closing.length * bits, 1 << (seamSides.length * bits)];
  const seamPalette = { ...palette, hasWilds: palette.hasWilds && seam.meets };
  const candidates = new Map<number, number[]>();
  for (const [k, face] of faces.entries()) {
    const contacts = closing.map(({ side }) => palette.sides[face][side]);
    const onSeam = seamSides.map((side) => palette.sides[face][side]);
    for (const variant of listKeys(onSeam, seamPalette, bits))
      for (const key of listKeys(contacts, palette, bits)) pushTo(candidates, (variant << keyBits) | key, k);
  }
  const lengths = Array.from(candidates.values(), ({ length }) => ROUND * Math.ceil(length / ROUND));
  const [listWords, tableWords] = [
    WORDS * lengths.reduce((sum, length) => sum + length, ROUND),
    (2 * variants) << keyBits,
  ];
  const [listsAt, tableAt] = [machine.allocate(4 * listWords), machine.allocate(4 * tableWords)];
  const [lists, table] = [machine.viewWords(listsAt, listWords), machine.viewWords(tableAt, tableWords)];
  machine.longestList = Math.max(machine.longestList, ...lengths);
  // Lists are padded with poison, and a key without candidates gets one round of it.
  table.fill(listsAt);
  for (let word = 0; word < listWords; word++) lists[word] = poison[word % WORDS];
  let at = ROUND * WORDS;
  candidates.forEach((list, key) => {
    table[2 * key] = listsAt + 4 * at;
    for (const k of list) {
      for (let word = 0; word < WORDS; word++) lists[at + word] = additions[WORDS * k + word];
      // Opening an edge puts its colour into the state, and closing one takes it out.
      for (const { word, shift, side } of opening) lists[at + word] += palette.sides[faces[k]][side] << shift;
      for (let contact = 0; contact < closing.length; contact++)
        lists[at + closing[contact].word] -= ((key >> (contact * bits)) & ((1 << bits) - 1)) << closing[contact].shift;
      at += WORDS;
    }
    at += WORDS * (-list.length & (ROUND - 1));
    table[2 * key + 1] = listsAt + 4 * at;
  });
  const fields = SIDES.flatMap((k) => [4 * (closing[k]?.word ?? 0), closing[k]?.shift ?? 0]);
  const address = machine.allocate(RECORD * variants);
  for (let variant = 0; variant < variants; variant++) {
    const record = [...guards, ...singles, ...fields, closing.length, bits, tableAt + ((8 * variant) << keyBits)];
    machine.viewWords(address + RECORD * variant, record.length).set(record);
  }
  return address;
}

/** The address of a step's variant for some colours of its sides on the seam. */
export function chooseVariant(step: number, colors: readonly number[], { bits }: Palette): number {
  return colors.reduce((address, color, k) => address + RECORD * (color << (k * bits)), step);
}

/** The addresses of a scan's steps. Undefined if its open edges do not fit in a state. */
export function loadScan(
  machine: Machine,
  model: Model,
  order: readonly number[],
  seam = NO_SEAM,
): number[] | undefined {
  machine.budget.spend(order.length * model.faces.length);
  return packEdges(model, order, machine.counters, seam)?.map((step) => loadStep(machine, model, step, seam));
}
