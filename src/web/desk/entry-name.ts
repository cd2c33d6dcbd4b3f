import type { Entry } from "../../catalog/entry.ts";
import { findFamily } from "../../registry.ts";
import { writeCredit } from "../parts/preview.tsx";

export function nameEntry({ family, puzzle }: Entry): string {
  return [findFamily(family)?.title ?? family, writeCredit(puzzle)].filter(Boolean).join(": ");
}
