import type { Line } from "../reading/text.ts";
import type { Alphabet } from "./alphabet.ts";
import {
  type CutLine,
  cut,
  isBlank,
  isHeader,
  isRow,
  isRule,
  isSequence,
  isWordy,
  joinTyped,
  rowsOfLine,
  rowsOfList,
} from "./lines.ts";
import { MAX_SIDE } from "./rows.ts";

/** Lines that are meant as one grid, perhaps with slips in them. */
export interface Found {
  readonly lines: readonly CutLine[];
  /** The remarks that touch it, above and below. */
  readonly beside: readonly CutLine[];
  /** Set if one line held all the rows. */
  readonly isWhole?: true;
  /** Set if a blank line parts it from a grid of its shape, and the two would make a square. */
  readonly isHalf?: true;
}

const MAX_LINE_LENGTH = 40 * MAX_SIDE;

/** Whether a line is mostly cell symbols, and so a mistyped row rather than a remark, next to a row of this width. */
function isSlip({ fields, parting }: CutLine, neighbour: CutLine | undefined, alphabet: Alphabet): boolean {
  const written = fields.filter(Boolean);
  const symbols = written.filter((field) => alphabet.read(field) || field === "0");
  const sameWidth = fields.length === neighbour?.fields.length && parting === neighbour.parting;
  if (written.some((field) => field.length > 2)) return symbols.length > 1 && symbols.length >= fields.length / 2;
  if (parting === "pipes" || parting === "separators") return sameWidth || symbols.length > written.length / 2;
  const isWord = /^\p{L}[\p{Ll}\d]*[.:]?$/u.test(written.join("")) || /^#+\d+$/.test(written.join(""));
  if (sameWidth)
    return (
      symbols.length > written.length / 2 ||
      (!isWord && symbols.length >= (/[\p{L}\d]/u.test(written.join("")) ? written.length / 2 : 1))
    );
  return !isWord && written.length > 2 && symbols.length > written.length * 0.7;
}

/** Takes off a header of column labels, and the labels of rows. */
function withoutLabels(lines: readonly CutLine[], alphabet: Alphabet): CutLine[] {
  const bare = lines.filter((line, k) => !(isHeader(line) && lines[k + 1] && !/^\d+$/.test(joinTyped([lines[k + 1]]))));
  for (let start = 0, end = 1; start < bare.length; start = end++) {
    const labelOf = ({ fields, parting }: CutLine): string => (parting === "none" ? "" : fields[0]);
    while (end < bare.length && end - start <= MAX_SIDE && isSequence(bare.slice(start, end + 1).map(labelOf))) end++;
    const unlabelled = bare.slice(start, end).map((line) => ({ ...line, fields: line.fields.slice(1) }));
    if (end - start > 1 && unlabelled.some((line) => isRow(line, alphabet)))
      bare.splice(start, end - start, ...unlabelled);
  }
  return bare;
}

/** A row may have a remark after it. */
function withoutRemark(line: CutLine, neighbour: CutLine | undefined, alphabet: Alphabet): CutLine {
  const width = neighbour?.fields.length ?? 0;
  if (!neighbour || isRow(line, alphabet) || width < 2 || line.fields.length <= width) return line;
  const start = { ...line, fields: line.fields.slice(0, width) };
  const remark = line.fields.slice(width).join(" ");
  const isApart =
    line.parting === "spaces" && /\p{L}{2}/u.test(remark) && remark[0] !== "." && !alphabet.hasMark(remark[0]);
  return isApart && isRow(start, alphabet) && /[^#-]/.test(joinTyped([start])) && !/^\p{L}\p{Ll}+ /u.test(line.text)
    ? start
    : line;
}

/** The grids among a passage's titles, rules and remarks. */
export function findGrids(passage: readonly Line[], alphabet: Alphabet): Found[] {
  const lines = withoutLabels(
    passage.flatMap(({ number, text }, k) => {
      const isAfterGap = k > 0 && number > passage[k - 1].number + 1;
      return isRule(text) ? [] : { ...cut({ number, text: text.slice(0, MAX_LINE_LENGTH) }, alphabet), isAfterGap };
    }),
    alphabet,
  );
  const found: Found[] = [];
  let open: { lines: CutLine[]; beside: CutLine[] } | undefined;
  const isAlone = (k: number): boolean =>
    [lines[k - 1], lines[k + 1]].every(
      (other) => !other || Math.abs(other.number - lines[k].number) > 1 || !isRow(other, alphabet),
    );
  lines.forEach((whole, k) => {
    const own = rowsOfLine(whole, alphabet) ?? (isAlone(k) ? rowsOfList(whole, alphabet) : undefined);
    const [above, below] = [
      open?.lines.at(-1),
      lines[k + 1] && isRow(lines[k + 1], alphabet) ? lines[k + 1] : undefined,
    ];
    const line = withoutRemark(whole, above ?? below, alphabet);
    const widthOf = (other?: CutLine): boolean =>
      other?.fields.length === line.fields.length && other.parting === line.parting;
    const isWedged =
      widthOf(above) && widthOf(below) && /[^\p{L}\d:\s]/u.test(joinTyped([line])) && !/^#+\d+$/.test(line.text);
    const isTitle =
      isWordy(line, alphabet) &&
      ![above, below].some((row) => widthOf(row) && Math.abs((row?.number ?? 0) - line.number) === 1) &&
      !(widthOf(above) && widthOf(below));
    const isDigits =
      /^[0-3]{2,}$/.test(joinTyped([line])) &&
      [lines[k - 1], lines[k + 1]].some((other) => widthOf(other) && /^[0-3]+$/.test(joinTyped([other])));
    if (own) found.push({ lines: own, beside: [], isWhole: true });
    if (own || isTitle || !(isRow(line, alphabet) || isDigits || isWedged || isSlip(line, above ?? below, alphabet))) {
      if (!own) open?.beside.push(line);
      open = undefined;
    } else if (open) open.lines.push(line);
    else {
      open = { lines: [line], beside: lines.slice(Math.max(0, k - 1), k) };
      found.push(open);
    }
  });
  return found.flatMap((one) =>
    one.isWhole
      ? one
      : withoutDividers(one)
          .filter((part) => isMeant(part, alphabet))
          .flatMap(splitAtGaps),
  );
}

/** Lines of dashes, underscores or hashes of another length than the rows underline titles and part grids. */
function withoutDividers({ lines, beside }: Found): Found[] {
  const isDivider = ({ text, fields }: CutLine): boolean =>
    /^(-{3,}|_{3,}|#{3,}|#|(- ){2,}-)$/.test(text) &&
    lines.every((other) => other.fields.length !== fields.length || other.text === text);
  if (lines.every(({ text }) => text === lines[0].text) && lines.length > 1) return [{ lines, beside }];
  const parts: CutLine[][] = [[]];
  for (const line of lines) isDivider(line) ? parts.push([]) : parts[parts.length - 1].push(line);
  return parts.filter((part) => part.length > 0).map((part) => ({ lines: part, beside }));
}

/** The indexes of the lines that follow a blank line, unless all do. */
export function gapsIn(lines: readonly CutLine[]): number[] {
  const gaps = [...lines.keys()].filter((k) => lines[k].isAfterGap && k > 0);
  return gaps.length === lines.length - 1 ? [] : gaps;
}

/** A blank line parts two grids. Where it is more likely a slip, the lines stay together, to be refused. */
function splitAtGaps(found: Found): Found[] {
  const { lines } = found;
  const [gap, ...more] = gapsIn(lines);
  if (gap === undefined || gap === 1 || gap === lines.length - 1 || more.length > 0) return [found];
  const isSquare = lines.length === lines[0].fields.length;
  if (isSquare && 2 * gap !== lines.length) return [found];
  return [
    { ...found, lines: lines.slice(0, gap) },
    { ...found, lines: lines.slice(gap), ...(isSquare ? { isHalf: true } : {}) },
  ];
}

function isMeant({ lines }: Found, alphabet: Alphabet): boolean {
  const [first, second] = lines;
  if (second && second.number > first.number + 1 && lines.every(({ text }) => /^(-+|#+)$/.test(text))) return false;
  if (second)
    return (
      lines.some((line) => isRow(line, alphabet)) ||
      /^[0-3]+$/.test(joinTyped(lines)) ||
      lines.some(({ fields }) => fields.includes(".") || fields.includes(""))
    );
  return isRow(first, alphabet) && !(isBlank(first) && first.parting !== "pipes") && !/^[-#•]+$/.test(first.text);
}
