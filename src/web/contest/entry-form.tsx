import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Contest, ContestEntry } from "../../catalog/contests/shapes.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { Field } from "../parts/controls.tsx";
import { Problem } from "../parts/messages.tsx";
import { makeRepeatKey } from "../state/secret.ts";
import { useSetting } from "../state/storage.ts";
import { askContest } from "./routes.ts";
import { describeWithholding } from "./schedule.ts";

/** The key is saved before it is sent, so an entry whose answer was lost is found again, even after a reload. */
export function useRepeatKey(contest: string): readonly [string, (key: string) => void] {
  return useSetting(`contest-key ${contest}`, "");
}

export function ContestRules({ contest }: { contest: Contest }): JSX.Element {
  const withholding = describeWithholding(contest);
  return (
    <ul class="rules">
      <li>Your clock starts when you do, and cannot be paused. Solve in any order, without hints.</li>
      <li>Hand in each board when it is done. A wrong one costs a tenth of its points, and you may try again.</li>
      <li>
        A longer puzzle gives more points. In Mora Jai, fewer presses give more. A tie goes to the earlier finish.
      </li>
      <li>Your name and score are public. Your solve times help the editor to estimate how long puzzles take.</li>
      {withholding && <li>{withholding}</li>}
      <li>It runs on trust: any solver program would win it. Please enter once, and solve by yourself.</li>
    </ul>
  );
}

export function EntryForm({
  contest,
  onEntered,
}: {
  contest: Contest;
  onEntered(entry: ContestEntry): void;
}): JSX.Element {
  const [name, setName] = useState("");
  const [{ isSending, problem }, setState] = useState<{ isSending?: boolean; problem?: string }>({});
  const [savedKey, saveKey] = useRepeatKey(contest.name);
  const minutesLeft = (Date.parse(contest.closes) - Date.parse(contest.now)) / 60_000;
  const enter = (event: Event): void => {
    event.preventDefault();
    const key = savedKey || makeRepeatKey();
    saveKey(key);
    setState({ isSending: true });
    const asked = { headers: { "Idempotency-Key": key }, body: { name } };
    askContest<ContestEntry>(contest.name, "entries", asked).then(onEntered, ({ message }) =>
      setState({ problem: message }),
    );
  };
  return (
    <form onSubmit={enter}>
      {minutesLeft < contest.minutes && (
        <p class="notice warning">
          ⚠ Every clock stops when the contest closes, so you would have less than {Math.ceil(minutesLeft)} min.
        </p>
      )}
      <div class="row ends">
        <Field label="Your name" value={name} onChange={setName} maxLength={MAX_NAME} />
        <button type="submit" class="primary" disabled={!name.trim()}>
          Start my clock
        </button>
      </div>
      {isSending && <p role="status">Starting your clock…</p>}
      <Problem text={problem} />
      <p class="faint small">Started on another device? Copy your own link there, and open it here.</p>
    </form>
  );
}
