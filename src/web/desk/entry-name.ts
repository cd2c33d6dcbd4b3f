import type { Entry } from "../../catalog/entry.ts";
import { familyNamed } from "../../registry.ts";
import { creditOf } from "../parts/preview.tsx";

export function titleOf({ family, puzzle }: Entry): string {
  return [familyNamed(family).title, creditOf(puzzle)].filter(Boolean).join(": ");
}
