import { printable, shorten } from "./words.ts";

/** Colours a piece of terminal text, or leaves it alone. Colours are `#rrggbb`. */
export type Paint = (text: string, ink: string, paper?: string) => string;

export const noPaint: Paint = (text) => text;

/** SVG markup that fills a rectangle from the origin. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** What it shows, for a screen reader. */
  readonly description: string;
  readonly markup: string;
}

export const INK = "#1c1b1f";
export const BLACK = "#000000";
export const WHITE = "#ffffff";

type Attributes = Readonly<Record<string, string | number>>;

export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Lengths keep two decimals, in a path too. */
function writeValue(key: string, value: string | number): string | number {
  if (typeof value === "number") return Number(value.toFixed(2));
  return escapeXml(key === "d" ? value.replace(/(\.\d\d)\d+/g, "$1") : value);
}

/** An XML element as text. Attribute values are escaped; children are markup. */
export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${writeValue(key, value)}"`)
    .join("");
  return children.length > 0 ? `<${name}${written}>${children.join("")}</${name}>` : `<${name}${written}/>`;
}

/** Text centred on a point. */
export function label(text: string, x: number, y: number, size: number, attributes: Attributes = {}): string {
  const placed = { x, y: y + size * 0.36, "font-size": size, "text-anchor": "middle", fill: INK };
  return element("text", { ...placed, ...attributes }, escapeXml(text));
}

/** A line along a path. */
export function stroke(path: string, color: string, width: number, attributes: Attributes = {}): string {
  return element("path", { d: path, fill: "none", stroke: color, "stroke-width": width, ...attributes });
}

export function placePicture(picture: Picture, x: number, y: number): string {
  return element("g", { transform: `translate(${x} ${y})` }, picture.markup);
}

export function addMargin(picture: Picture, margin = 12): Picture {
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side + 2 * margin));
  return { ...picture, width, height, markup: placePicture(picture, margin, margin) };
}

/** The picture with a caption above it. A long caption is set smaller, and is cut short if it still does not fit. */
export function addCaption(picture: Picture, caption: string): Picture {
  const room = 32;
  const letterWidth = 0.62;
  const text = shorten(caption, Math.floor(picture.width / (9 * letterWidth)));
  const size = Math.min(16, picture.width / ([...text].length * letterWidth));
  return {
    width: picture.width,
    height: picture.height + room,
    description: `${caption}. ${picture.description}`,
    markup: label(text, picture.width / 2, room * 0.6, size) + placePicture(picture, 0, room),
  };
}

/** Pictures in rows, on a sheet that is about square. */
export function sheet(pictures: readonly Picture[]): Picture {
  if (pictures.length === 1) return pictures[0];
  const gap = 16;
  const across = Math.ceil(Math.sqrt(pictures.length));
  const width = Math.max(...pictures.map((picture) => picture.width)) + gap;
  const height = Math.max(...pictures.map((picture) => picture.height)) + gap;
  return {
    width: across * width - gap,
    height: Math.ceil(pictures.length / across) * height - gap,
    description: pictures.map((picture) => picture.description).join(" "),
    markup: pictures
      .map((picture, k) => placePicture(picture, (k % across) * width, Math.floor(k / across) * height))
      .join(""),
  };
}

/** A whole SVG file. */
export function toSvg({ width, height, description, markup }: Picture): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    "font-family": "DejaVu Sans, Verdana, sans-serif",
  };
  const paper = element("rect", { width, height, fill: WHITE });
  return `${element("svg", root, element("title", {}, escapeXml(description)), paper, markup)}\n`;
}
