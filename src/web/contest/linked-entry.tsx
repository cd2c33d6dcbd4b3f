import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Question } from "../parts/buttons.tsx";
import { LoadFailure, Problem, Waiting } from "../parts/messages.tsx";
import { useLoaded } from "../state/loaded.ts";
import { Refused } from "../state/site.ts";
import { useStore } from "../state/storage.ts";
import { fetchEntry, refreshEntry } from "./entry.ts";
import { contestLink } from "./routes.ts";

interface Props {
  readonly contest: string;
  readonly token: string;
  /** The token that this browser has, or an empty text. */
  readonly ownToken: string;
  /** Called with the token that the browser is to have. */
  readonly onChosen: (token: string) => void;
}

/** Opens an entrant's link. It takes the place of this browser's own entry only if it is valid and the reader agrees. */
export function LinkedEntry({ contest, token, ownToken, onChosen }: Props): JSX.Element {
  const store = useStore();
  // Saving the browser's own entry is what leaves a way back to it.
  const { value, error, reload } = useLoaded(
    () => Promise.all([fetchEntry(contest, token), ownToken ? refreshEntry(store, contest, ownToken) : null]),
    [token, ownToken],
  );
  const [linked, own] = value?.map((entry) => (entry instanceof Refused ? null : entry)) ?? [];
  const reason = value?.[0] instanceof Refused ? value[0].message : "";
  const isChosen = (token !== "" && token === ownToken) || Boolean(linked && !own);
  useLayoutEffect(() => (isChosen ? onChosen(token) : undefined), [isChosen]);
  if (isChosen || !(value || error)) return <Waiting />;
  if (linked && own)
    return (
      <Question
        text={`This link opens the entry of ${linked.name}, and this browser has that of ${own.name}. Switch? You can switch back.`}
        action={`Switch to ${linked.name}`}
        onAnswer={(isConfirmed) => onChosen(isConfirmed ? token : ownToken)}
      />
    );
  return (
    <>
      {error ? (
        <LoadFailure what="the link's entry" error={error} onRetry={reload} />
      ) : (
        <Problem text={`${reason} Nothing in this browser has changed.`} />
      )}
      <a href={contestLink(contest)}>{ownToken ? "Go to your own entry" : "Go to the contest"}</a>
    </>
  );
}
