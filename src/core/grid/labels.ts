import type { Alphabet } from "./alphabet.ts";
import { type CutLine, isRow, joinTyped } from "./lines.ts";

/** How many of `count` labels follow on from the first: as A, B, C, or as 0, 1, 2, or as 1, 2, 3. */
function measureSequence(count: number, labelAt: (k: number) => string): number {
  const bare = (k: number): string => labelAt(k).replace(/^[rc](?=\d)|(?<=\d)[.:)]$/gi, "");
  const first = count > 1 && labelAt(0) ? bare(0).toUpperCase() : "";
  if (first !== "A" && first !== "0" && first !== "1") return 0;
  const expected = (k: number): string => (first === "A" ? String.fromCharCode(65 + k) : `${Number(first) + k}`);
  let length = 1;
  while (length < count && bare(length).toUpperCase() === expected(length)) length++;
  return length;
}

/** Whether a line's fields number columns, perhaps after a blank corner. */
function isHeader({ fields, parting }: CutLine): boolean {
  const corner = fields[0] === "" ? 1 : 0;
  const count = fields.length - corner;
  return parting !== "none" && count > 1 && measureSequence(count, (k) => fields[corner + k]) === count;
}

/** Takes off a header of column labels, and the labels of rows. */
export function removeLabels(lines: readonly CutLine[], alphabet: Alphabet): CutLine[] {
  const isWholeRow = (line: CutLine): boolean => isRow(line, alphabet);
  const bare = lines.filter(
    (line, k) => !(isHeader(line) && !isWholeRow(line) && lines[k + 1] && !/^\d+$/.test(joinTyped([lines[k + 1]]))),
  );
  const labelOf = ({ fields, parting }: CutLine): string => (parting === "none" ? "" : fields[0]);
  for (let start = 0; start < bare.length; start++) {
    const length = measureSequence(bare.length - start, (k) => labelOf(bare[start + k]));
    if (length < 2) continue;
    const labelled = bare.slice(start, start + length);
    const unlabelled = labelled.map((line) => ({ ...line, fields: line.fields.slice(1) }));
    // Where digits are marks, rows that start with 0 and 1 are whole as they stand.
    if (unlabelled.some(isWholeRow) && !labelled.every(isWholeRow))
      for (const [k, line] of unlabelled.entries()) bare[start + k] = line;
    start += length - 1;
  }
  return bare;
}
