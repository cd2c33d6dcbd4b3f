export type { Check } from "../core/contract/review.ts";
export { Catalog, type CatalogOptions, type ListQuery, type WorkOptions } from "./catalog.ts";
export { type CompetitionSet, competitionSet, type SetOptions } from "./competition.ts";
export {
  type Decided,
  type Decision,
  type Dossier,
  type Entry,
  Refusal,
  type Signature,
  type Status,
  type Twin,
} from "./entry.ts";
export { type FillOptions, fill, type Slot } from "./fill.ts";
export { type PublicPuzzle, PublicView } from "./public.ts";
export type { Upgrade } from "./regrader.ts";
export { exportCatalog, importCatalog } from "./transfer.ts";
