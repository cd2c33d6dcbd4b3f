import { useEffect, useState } from "preact/hooks";
import { askAsEntrant } from "./routes.ts";

interface Answer {
  readonly index: number;
  readonly solution: unknown;
}

export interface Outbox {
  /** Set while some answer has not reached the server. */
  readonly problem?: string;
  /** The last answer, if it was judged wrong. */
  readonly wrong?: Answer;
  send(answer: Answer): void;
}

const RETRY_MILLISECONDS = 2000;

/** Sends answers, and sends again any that fails. The server counts a repeated answer once. */
export function useOutbox(contest: string, token: string, onJudged: () => void): Outbox {
  const [failed, setFailed] = useState<readonly { answer: Answer; message: string }[]>([]);
  const [wrong, setWrong] = useState<Answer>();
  async function send(answer: Answer): Promise<void> {
    const failure = await askAsEntrant<{ correct: boolean }>(contest, token, "answers", answer).then(
      ({ correct }) => {
        setWrong(correct ? undefined : answer);
        onJudged();
        return [];
      },
      ({ message }) => [{ answer, message }],
    );
    setFailed((all) => [...all.filter((one) => one.answer !== answer), ...failure]);
  }
  useEffect(() => {
    const timer = setTimeout(() => failed.map(({ answer }) => send(answer)), RETRY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [failed]);
  const [first] = failed;
  const problem =
    first && `puzzle ${first.answer.index + 1} is not counted yet, and is being sent again: ${first.message}`;
  return { problem, wrong, send };
}
