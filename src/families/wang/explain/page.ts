import type { WangSketch } from "../render/count-marks.ts";

/** A sentence or two, and what to draw with them. */
export interface Page extends WangSketch {
  readonly text: string;
}
