/** The `format` of each kind of line in an export. It is the line's first field. */
export const FORMATS = {
  start: "puzzlewright-export/1",
  entry: "puzzlewright-catalog/1",
  contest: "puzzlewright-contest/1",
  entrant: "puzzlewright-entrant/1",
  removal: "puzzlewright-removal/1",
  times: "puzzlewright-times/1",
  fit: "puzzlewright-fit/1",
  disclosure: "puzzlewright-disclosure/1",
  week: "puzzlewright-week/1",
  round: "puzzlewright-round/1",
  end: "puzzlewright-end/1",
} as const;

/** Whether a file that starts with these bytes, a character each, is an export. One of a version up to 0.4 starts with an entry. */
export function isExport(header: string): boolean {
  const [, format] = /^(?:\xef\xbb\xbf)?\{"format":"([^"]+)"/.exec(header) ?? [];
  return format === FORMATS.start || format === FORMATS.entry;
}

/** The id of the first entry in the start of an export. */
export function findFirstId(header: string): string | undefined {
  return new RegExp(`"format":"${FORMATS.entry}","id":"([^"]+)"`).exec(header)?.[1];
}
