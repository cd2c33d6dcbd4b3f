import type { FamilyName, PuzzleOf } from "../../registry.ts";
import type { Editor } from "./editor.ts";
import { marupekeEditor } from "./marupeke/editor.ts";
import { morajaiEditor } from "./morajai/editor.ts";
import { wangEditor } from "./wang/editor.ts";

/** A built-in family that is missing here, or has the part of another, is a compile error. */
const BY_NAME: Record<FamilyName, object> = {
  marupeke: marupekeEditor,
  wang: wangEditor,
  morajai: morajaiEditor,
} satisfies { readonly [Name in FamilyName]: Editor<PuzzleOf<Name>> };

/** An editor for each family of the registry. Each is handed only its own family's puzzles. */
export const EDITORS = BY_NAME as Readonly<Record<string, Editor>>;
