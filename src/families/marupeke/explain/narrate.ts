import { opposite, type Shape, SYMBOLS } from "../grid.ts";
import { namePlace, namePlaces } from "../rules.ts";
import type { Link, Proof } from "../solve/proof.ts";

/** A mark that is drawn and not made. */
export interface Ghost {
  readonly place: number;
  readonly mark: number;
  readonly isSupposed?: boolean;
}

/** One short text of an argument, and what to draw for it. Every place that the text names is among `places`. */
export interface Page {
  readonly text: string;
  readonly places: readonly number[];
  readonly ghosts?: readonly Ghost[];
  readonly deadEnd?: readonly number[];
}

/** "r1c1, r1c2 and r1c3 are three O in a row". */
export function describeRun(shape: Shape, run: readonly number[], mark: number): string {
  const step = run[1] - run[0];
  const line = step === 1 ? "row" : step === shape.stride ? "column" : "diagonal";
  return `${namePlaces(shape, run)} are three ${SYMBOLS[mark]} in a ${line}`;
}

/** "r1c1 and r1c2 are O, so r1c3 must be X". */
export function describeForce(shape: Shape, { place, mark, from }: Link): string {
  return `${namePlaces(shape, from)} are ${SYMBOLS[opposite(mark)]}, so ${namePlace(shape, place)} must be ${SYMBOLS[mark]}`;
}

/** An inner supposition, from its start to the mark that takes its place once its own marks are taken back. */
function narrateLemma(shape: Shape, lemma: Proof, outer: readonly Ghost[]): Page[] {
  const { place, mark } = lemma;
  const [name, places] = [namePlace(shape, place), [place]];
  return [
    {
      text: `For a moment, suppose also that ${name} is ${SYMBOLS[mark]}.`,
      places,
      ghosts: [...outer, { place, mark, isSupposed: true }],
    },
    ...narrateProof(shape, lemma, outer),
    {
      text: `That rules out ${SYMBOLS[mark]} in ${name}, so go back and make it ${SYMBOLS[opposite(mark)]}.`,
      places,
      ghosts: [...outer, { place, mark: opposite(mark) }],
    },
  ];
}

/** What follows once a proof's mark is supposed: a page for each link, and one for the dead end. */
export function narrateProof(shape: Shape, proof: Proof, outer: readonly Ghost[] = []): Page[] {
  const { links, run, runMark } = proof;
  const pages: Page[] = [];
  let ghosts: readonly Ghost[] = [...outer, { place: proof.place, mark: proof.mark, isSupposed: true }];
  for (const link of links) {
    const { place, mark, from, lemma } = link;
    if (lemma) pages.push(...narrateLemma(shape, lemma, ghosts));
    ghosts = [...ghosts, { place, mark }];
    if (!lemma) pages.push({ text: `Then ${describeForce(shape, link)}.`, places: [place, ...from], ghosts });
  }
  const text = `${links.length > 0 ? "But now " : ""}${describeRun(shape, run, runMark)}.`;
  return [...pages, { text, places: run, ghosts, deadEnd: run }];
}
