import type { JSX } from "preact";
import { counted, listed } from "../../core/words.ts";
import { Button } from "../parts/buttons.tsx";
import { useStore, useStored } from "../state/storage.ts";
import { type Answer, dismiss, listAnswers } from "./outbox.ts";

/** What to say of the answers that have a status. It is given the first of them, and their puzzles in words. */
const TEXTS: Readonly<Record<Exclude<Answer["status"], "right">, (puzzles: string, first: Answer) => string>> = {
  refused: (puzzles, { problem }) => `Your answer to ${puzzles} gained no points, since ${problem}`,
  overdue: (puzzles) =>
    `Time ran out while your answer to ${puzzles} was waiting. It counts only if it reached the server in time.`,
  wrong: (puzzles, { cost }) => `Your answer to ${puzzles} was wrong, which cost ${counted(cost, "point")}.`,
  repeated: (puzzles) => `You gave this wrong answer to ${puzzles} before, so it cost nothing more.`,
  retrying: (puzzles, { problem }) =>
    `Your answer to ${puzzles} is saved but not counted yet: ${problem} It is sent again while this site is open.`,
  sending: (puzzles) => `Sending your answer to ${puzzles}…`,
};

/** For `ref`: scrolls a verdict into view when it appears. */
export function showInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** The answers that are on their way, and the bad news of others until the entrant has dismissed it. */
export function AnswerNotices(): JSX.Element {
  const store = useStore();
  const answers = useStored(store, () => listAnswers(store).filter(({ isDismissed }) => !isDismissed));
  const notices = Object.entries(TEXTS).flatMap(([status, describe]) => {
    const alike = answers.filter((answer) => answer.status === status).sort((a, b) => a.index - b.index);
    const isSettled = status !== "sending" && status !== "retrying";
    // Each wrong answer has its own cost.
    return (status === "wrong" ? alike.map((answer) => [answer]) : alike.length > 0 ? [alike] : []).map((group) => {
      const numbers = [...new Set(group.map(({ index }) => `${index + 1}`))];
      const puzzles = `contest puzzle${numbers.length > 1 ? "s" : ""} ${listed(numbers, "and")}`;
      return (
        <p
          key={`${status} ${group[0].id}`}
          class={`notice working ${isSettled ? "bad" : status === "retrying" ? "warning" : ""}`}
          role={isSettled ? "alert" : "status"}
          ref={isSettled ? showInView : undefined}
        >
          <span>{describe(puzzles, group[0])}</span>
          {isSettled && <Button onClick={() => group.map((answer) => dismiss(store, answer))}>OK</Button>}
        </p>
      );
    });
  });
  return <>{notices}</>;
}
