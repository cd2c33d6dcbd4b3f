import type { JSX } from "preact";
import challenges from "../../../data/challenges.jsonl?raw";
import { plainName } from "../../core/reading/names.ts";
import { RATED_GAME_BOXES, type RatedBox } from "../../families/morajai/game-ratings.ts";
import { BoxLinks } from "../parts/box-links.tsx";
import { Choices, Field } from "../parts/controls.tsx";
import { navigate } from "../state/route.ts";
import type { PageProps } from "../state/site.ts";
import { useSetting } from "../state/storage.ts";

const CHALLENGES: readonly RatedBox[] = challenges
  .trim()
  .split("\n")
  .reverse()
  .map((line) => JSON.parse(line))
  .map((puzzle, k) => ({ ...puzzle.grade, puzzle: { ...puzzle, name: `Challenge ${k + 1}` } }));

export function Boxes({ path: [shelf] }: PageProps): JSX.Element {
  const [typed, setTyped] = useSetting("room", "");
  const rooms = RATED_GAME_BOXES.filter(({ puzzle: { name = "" } }) =>
    typed.split(" ").every((word) => plainName(name).includes(plainName(word))),
  );
  return (
    <>
      <h1>Mora Jai boxes</h1>
      <Choices
        label="Collection"
        value={shelf ?? "rooms"}
        onChange={(next) => navigate(`#/boxes/${next}`)}
        choices={[
          ["rooms", "From the game"],
          ["challenges", "Challenges"],
        ]}
      />
      {shelf === "challenges" ? (
        <>
          <p class="lead">
            These were picked from the census of every box for being clever rather than long. They get harder as they
            go.
          </p>
          <BoxLinks boxes={CHALLENGES} />
        </>
      ) : (
        <>
          <p class="lead">
            The {RATED_GAME_BOXES.length} boxes of Blue Prince, by room. The names may spoil places that you have not
            found.
          </p>
          <Field label="Find a room" type="search" value={typed} onChange={setTyped} />
          {rooms.length > 0 ? <BoxLinks boxes={rooms} /> : <p role="status">No room has that in its name.</p>}
        </>
      )}
    </>
  );
}
