export { fill } from "./calendar/fill.ts";
export { Catalog } from "./catalog.ts";
export { listContests, showContest } from "./contests/contests.ts";
export {
  cancelContest,
  closeContest,
  createContest,
  editContest,
  extendContest,
  giveExtraTime,
  removeEntry,
} from "./contests/editing.ts";
export { answerContest, enterContest, showEntry } from "./contests/entrants.ts";
export { listResults } from "./contests/results.ts";
export type { Contest, Standing } from "./contests/shapes.ts";
export { listStandings, showPublicStandings } from "./contests/standings.ts";
export { Refusal, type Status } from "./entry.ts";
export { PublicView } from "./public.ts";
export { makeRound, swapPuzzle } from "./sets/make.ts";
export { competitionSet } from "./sets/pick.ts";
export { editRound, showRound } from "./sets/round.ts";
export type { Dossier, Entry, PublicPuzzle, Round } from "./shapes.ts";
export { calibrate } from "./times/calibrate.ts";
export { recordSolveTime } from "./times/solve-times.ts";
export { exportCatalog } from "./transfer/export.ts";
export { importCatalog } from "./transfer/import.ts";
