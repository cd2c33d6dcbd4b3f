import type { Entry } from "../../catalog/entry.ts";
import { familyNamed } from "../../registry.ts";
import { writeCredit } from "../parts/preview.tsx";

export function nameEntry({ family, puzzle }: Entry): string {
  return [familyNamed(family).title, writeCredit(puzzle)].filter(Boolean).join(": ");
}
