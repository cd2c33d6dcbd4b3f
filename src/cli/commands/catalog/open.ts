import { Catalog } from "../../../catalog/catalog.ts";
import { EXIT, raiseExit } from "../../exit.ts";
import { complain, note } from "../../output.ts";

function onDamage(text: string): void {
  complain(text);
  raiseExit(EXIT.no);
}

/** The catalog that `--db` names. Only a command that adds puzzles or sets the time zone may make one. */
export function openCatalog(db: string | undefined, mayCreate = false): Catalog {
  return new Catalog(db, { mustExist: !mayCreate, onNote: note, onDamage });
}
