import type { Family } from "./family.ts";

// An outside family is one that `registerFamily` added. Wherever it competes with a built-in family for a name, a
// field or a piece of text, the built-in one comes first, so adding a family changes nothing that worked before.

const outsiders = new WeakSet<Family>();

export function markOutside(family: Family): void {
  outsiders.add(family);
}

export function isOutside(family: Family): boolean {
  return outsiders.has(family);
}

/** The built-in families among these, or all of them if none is built in. */
export function preferBuiltIn<F extends Family>(families: readonly F[]): readonly F[] {
  return families.every(isOutside) ? families : families.filter((family) => !isOutside(family));
}
