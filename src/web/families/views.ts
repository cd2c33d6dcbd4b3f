import { marupekeView } from "./marupeke/view.tsx";
import { morajaiView } from "./morajai/view.tsx";
import type { FamilyView } from "./view.ts";
import { wangView } from "./wang/view.ts";

/** A view for each family of the registry. Each is handed only its own family's puzzles. */
export const VIEWS = { marupeke: marupekeView, wang: wangView, morajai: morajaiView } as unknown as Readonly<
  Record<string, FamilyView>
>;
