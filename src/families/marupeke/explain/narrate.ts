import type { HintPage } from "../../../core/contract/sketch.ts";
import { cellOf, opposite, type Shape, SYMBOLS } from "../grid.ts";
import { namePlace, namePlaces } from "../rules.ts";
import type { Link, Proof } from "../solve/proof.ts";
import type { Mark, MarupekeGhost } from "../types.ts";

export type Page = HintPage<MarupekeGhost>;

/** A mark that is drawn and not made. */
export function makeGhost(shape: Shape, place: number, mark: number): MarupekeGhost {
  return { cell: cellOf(shape, place), mark: SYMBOLS[mark] as Mark };
}

/** Every place that the text names must be among `places`. */
export function makePage(shape: Shape, text: string, places: readonly number[], ghosts?: Page["ghosts"]): Page {
  return { text, cells: places.map((place) => cellOf(shape, place)), ...(ghosts && { ghosts }) };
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

/**
 * A page that supposes a proof's mark, in the words of `opening`, then one for each link, and one for the dead end.
 * `outer` are the ghosts of the suppositions that it lies within.
 */
export function narrateProof(
  shape: Shape,
  proof: Proof,
  opening: string,
  outer: readonly MarupekeGhost[] = [],
): Page[] {
  const { links, run, runMark } = proof;
  let ghosts = [...outer, { ...makeGhost(shape, proof.place, proof.mark), isSupposed: true }];
  const pages = [makePage(shape, opening, [proof.place], ghosts)];
  for (const link of links) {
    const { place, mark, from, lemma } = link;
    const [name, wrong] = [namePlace(shape, place), SYMBOLS[opposite(mark)]];
    if (lemma)
      pages.push(...narrateProof(shape, lemma, `For a moment, suppose also that ${name} is ${wrong}.`, ghosts));
    ghosts = [...ghosts, makeGhost(shape, place, mark)];
    pages.push(
      lemma
        ? makePage(
            shape,
            `That rules out ${wrong} in ${name}, so go back and make it ${SYMBOLS[mark]}.`,
            [place],
            ghosts,
          )
        : makePage(shape, `Then ${describeForce(shape, link)}.`, [place, ...from], ghosts),
    );
  }
  const last = makePage(
    shape,
    `${links.length > 0 ? "But now " : ""}${describeRun(shape, run, runMark)}.`,
    run,
    ghosts,
  );
  return [...pages, { ...last, deadEnd: last.cells }];
}
