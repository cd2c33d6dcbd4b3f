import type { Editor } from "./editor.ts";
import { marupekeEditor } from "./marupeke/editor.tsx";
import { morajaiEditor } from "./morajai/editor.tsx";
import { wangEditor } from "./wang/editor.tsx";

/** An editor for each family of the registry. Each is handed only its own family's puzzles. */
export const EDITORS = { marupeke: marupekeEditor, wang: wangEditor, morajai: morajaiEditor } as unknown as Readonly<
  Record<string, Editor>
>;
