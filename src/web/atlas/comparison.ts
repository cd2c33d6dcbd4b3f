import { navigate } from "../state/route.ts";

/** What the page shows. The address holds it, as in `#/atlas/7777+6666/7-12/by=leaves`. */
export interface Comparison {
  readonly box: string;
  readonly other?: string;
  /** The first and last depth. */
  readonly zoom?: readonly [number, number];
  /** The ranking's options. */
  readonly query: string;
}

/** Mail and chat programs escape the signs of a link, or turn its plus into a space. */
function unescapeWord(word: string): string {
  return word.replace(/%([0-7][0-9a-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function readComparison(path: readonly string[]): Comparison {
  const words = path.flatMap((word) => unescapeWord(word).split("/"));
  const [boxes = "", depths = ""] = words;
  const [, box = "7777", other] = /^(\d{4})(?:[+ ](\d{4}))?$/.exec(boxes) ?? [];
  const [, from, to] = /^(\d+)-(\d+)$/.exec(depths)?.map(Number) ?? [];
  return {
    box,
    other,
    zoom: from < to ? [from, to] : undefined,
    query: words.find((word) => word.includes("=")) ?? "",
  };
}

export function writeComparison({ box, other, zoom, query }: Comparison): string {
  const path = [other ? `${box}+${other}` : box, zoom?.join("-"), query];
  return `#/atlas/${path.filter(Boolean).join("/")}`;
}

/** A slider takes many steps, so with `replaces` a change leaves no entry for Back. */
export function showComparison(comparison: Comparison, replaces = false): void {
  navigate(writeComparison(comparison), { replaces });
  // The state tells the page that the reader is already on it, and is not to be taken to the chart.
  if (history.state === null) history.replaceState({}, "");
}
