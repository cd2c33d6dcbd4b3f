import type { Budget } from "../../../core/search/budget.ts";

/** Something that has colours in a fixed order, such as a tile in one orientation. A colour below 0 stays as it is. */
export interface Tuple {
  /** All about it that no renaming of colours changes. */
  readonly kind: string;
  readonly colors: readonly number[];
}

export interface Labelling {
  /** The new number of each colour. */
  readonly labels: readonly number[];
  /** The renamed tuples, sorted. It is the same for two sets exactly when a renaming turns one into the other. */
  readonly certificate: string;
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + 1;
}

/**
 * Canonical labelling by individualisation-refinement, as in nauty. Refinement sorts the colours into classes by the
 * tuples that they are in. Where a class will not split, each member in turn is set apart, and the least outcome wins.
 * Two equal outcomes reveal an automorphism, which prunes the branches that it maps onto each other.
 */
class Labeller {
  readonly #tuples: readonly Tuple[];
  readonly #kinds: readonly number[];
  readonly #budget: Budget;
  readonly #symmetries: number[][] = [];
  readonly #leaves = new Map<string, { labels: readonly number[]; path: readonly number[] }>();

  constructor(tuples: readonly Tuple[], budget: Budget) {
    [this.#tuples, this.#budget] = [tuples, budget];
    this.#kinds = tuples.map(({ kind }) => [...kind].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 0));
  }

  best(colors: number): Labelling {
    this.#search(new Array(colors).fill(0), []);
    const certificate = [...this.#leaves.keys()].sort()[0];
    return { certificate, labels: this.#leaves.get(certificate)?.labels ?? [] };
  }

  /** A colour's class is the number of colours that sort before it. A clash of hashes only makes a split come later. */
  #refine(start: readonly number[]): readonly number[] {
    for (let classes = start; ; ) {
      const uses = new Int32Array(classes.length);
      this.#tuples.forEach(({ colors }, k) => {
        const hash = colors.reduce((so, color) => mix(so, classes[color] ?? -1), this.#kinds[k]);
        for (let at = 0; at < colors.length; at++) if (colors[at] >= 0) uses[colors[at]] += mix(hash, at);
      });
      this.#budget.spend(this.#tuples.length + classes.length);
      const compare = (a: number, b: number): number => classes[a] - classes[b] || uses[a] - uses[b];
      const order = [...classes.keys()].sort(compare);
      const next = [...classes];
      for (const [rank, color] of order.entries())
        next[color] = rank > 0 && compare(order[rank - 1], color) === 0 ? next[order[rank - 1]] : rank;
      if (next.every((value, color) => value === classes[color])) return classes;
      classes = next;
    }
  }

  /** Returns the depth at which the search goes on: a lower one if an automorphism makes the rest of this branch a repeat. */
  #search(start: readonly number[], path: readonly number[]): number {
    const classes = this.#refine(start);
    const ranks = new Set(classes);
    const tied = [...classes.keys()].find((rank) => !ranks.has(rank));
    if (tied === undefined) return this.#leaf(classes, path);
    const tried: number[] = [];
    for (const color of [...classes.keys()].filter((color) => classes[color] === tied - 1)) {
      if (this.#findOrbit(tried, path).has(color)) continue;
      tried.push(color);
      const depth = this.#search(
        classes.map((value, other) => (value === tied - 1 && other !== color ? tied : value)),
        [...path, color],
      );
      if (depth < path.length) return depth;
    }
    return path.length;
  }

  #findOrbit(colors: readonly number[], path: readonly number[]): Set<number> {
    const keeping = this.#symmetries.filter((symmetry) => path.every((color) => symmetry[color] === color));
    const orbit = new Set(colors);
    for (const color of orbit) for (const symmetry of keeping) orbit.add(symmetry[color]);
    this.#budget.spend(this.#symmetries.length * (orbit.size + 1));
    return orbit;
  }

  #leaf(labels: readonly number[], path: readonly number[]): number {
    const certificate = this.#tuples
      .map(({ kind, colors }) => `${kind}:${colors.map((color) => labels[color] ?? color)}`)
      .sort()
      .join(" ");
    const twin = this.#leaves.get(certificate);
    if (!twin) {
      this.#leaves.set(certificate, { labels, path });
      return path.length;
    }
    const colorOf = [...labels.keys()].sort((a, b) => twin.labels[a] - twin.labels[b]);
    this.#symmetries.push(labels.map((label) => colorOf[label]));
    return path.findIndex((color, depth) => color !== twin.path[depth]);
  }
}

/** The tuples' colours are 0 to `colors` - 1. */
export function canonicalLabelling(tuples: readonly Tuple[], colors: number, budget: Budget): Labelling {
  return new Labeller(tuples, budget).best(colors);
}
