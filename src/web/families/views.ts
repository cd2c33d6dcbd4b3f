import type { FamilyName, PuzzleOf } from "../../registry.ts";
import { marupekeView } from "./marupeke/view.tsx";
import { morajaiView } from "./morajai/view.tsx";
import type { FamilyView } from "./view.ts";
import { wangView } from "./wang/view.ts";

/** A built-in family that is missing here, or has the part of another, is a compile error. */
const BY_NAME: Record<FamilyName, object> = {
  marupeke: marupekeView,
  wang: wangView,
  morajai: morajaiView,
} satisfies { readonly [Name in FamilyName]: Pick<FamilyView<PuzzleOf<Name>>, "lessons"> };

/** A view for each family of the registry. Each is handed only its own family's puzzles. */
export const VIEWS = BY_NAME as Readonly<Record<string, FamilyView>>;
