import type { Design } from "../book/design.ts";
import { MIN_TYPE } from "../book/kdp.ts";
import type { TextStyle } from "../pdf/typesetter.ts";

/** A book's type and inks. Lengths are in points. */
export interface Theme {
  readonly heading: TextStyle;
  readonly subheading: TextStyle;
  readonly body: TextStyle;
  readonly caption: TextStyle;
  /** Running heads, and what stands beside a puzzle. */
  readonly small: TextStyle;
  /** The number beside a caption. */
  readonly numeral: TextStyle;
  readonly accent: string;
  /** The least type in a picture. */
  readonly minType: number;
  /** The least cell that leaves room for a pencil. */
  readonly minCell: number;
}

export function makeTheme({ trim, isBlack, isLargePrint }: Design): Theme {
  const body = isLargePrint ? 16 : trim.width > 500 ? 12 : trim.width > 380 ? 10.5 : 10;
  const accent = isBlack ? "#000000" : "#14507a";
  const caption = { size: isLargePrint ? body : 0.9 * body, leading: 1.27 };
  return {
    heading: { size: Math.min(2.4 * body, 30), weight: "heavy", color: accent, leading: 1.1 },
    subheading: { size: 1.3 * body, weight: "bold", color: accent },
    body: { size: body, leading: 1.38 },
    caption,
    numeral: { ...caption, weight: "heavy", color: accent },
    small: { size: 0.82 * body, color: "#404040" },
    accent,
    minType: isLargePrint ? 11 : MIN_TYPE,
    minCell: isLargePrint ? 36 : 25,
  };
}
