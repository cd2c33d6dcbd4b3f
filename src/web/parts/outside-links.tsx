import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Family } from "../../core/contract/family.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Budget } from "../../core/search/budget.ts";
import { familyNamed } from "../../registry.ts";
import { RELOAD_ADVICE, useLoaded } from "../state/loaded.ts";
import { Button, CopyButton } from "./buttons.tsx";
import { Problem } from "./messages.tsx";

const MAX_SECONDS = 5;

/** The link is made when it is asked for. That takes a moment, after which a browser lets no script open a tab. */
function OutsideLink({ puzzle, link }: { puzzle: Puzzle; link: NonNullable<Family["links"]>[number] }): JSX.Element {
  const [asks, setAsks] = useState(0);
  // A writer that cannot be fetched is a TypeError, in words that each browser chooses.
  const write = (): Promise<string> =>
    link.write(puzzle, new Budget({ seconds: MAX_SECONDS })).catch((error) => {
      throw error instanceof TypeError ? new Error(`the link could not be made. ${RELOAD_ADVICE}`) : error;
    });
  const { value: address, error } = useLoaded(async () => (asks > 0 ? write() : undefined), [puzzle, asks]);
  return address ? (
    <>
      <a class="button" href={address} target="_blank" rel="noopener noreferrer">
        Open in {link.title}
      </a>
      <CopyButton text={address}>{`Copy the ${link.title} link`}</CopyButton>
    </>
  ) : (
    <>
      <Button onClick={() => setAsks(asks + 1)}>{link.title}</Button>
      <Problem text={error} />
    </>
  );
}

/** A button for each other program that can play the puzzle from a link, such as Penpa+. */
export function OutsideLinks({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  return (
    <>
      {familyNamed(puzzle.family).links?.map((link) => (
        <OutsideLink key={link.name} puzzle={puzzle} link={link} />
      ))}
    </>
  );
}
