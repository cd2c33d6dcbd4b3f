import { constants, getPriority, setPriority } from "node:os";

/** The process may hold the catalog's write lock, so it must not starve on a busy machine. This leaves it a third of a share. */
const NICENESS = 5;

/** Makes this process give way to others, such as a server that has readers, as `nice` does. It cannot be undone. */
export function lowerPriority(): void {
  setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + NICENESS));
}
