import { constants, getPriority, setPriority } from "node:os";

/** Makes this process give way to others, such as a server that has readers, as `nice` does. It cannot be undone. */
export function lowerPriority(steps: number): void {
  setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + steps));
}
