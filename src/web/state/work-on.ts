import { useLayoutEffect, useState } from "preact/hooks";
import type { TASKS } from "../work/tasks.ts";
import { useWork, type Work } from "../work/work.ts";

/** A search whose outcome belongs to `subject`. When that changes, in any tab, the search ends and its outcome goes. */
export function useWorkOn<Name extends keyof typeof TASKS>(name: Name, subject: unknown): Work<Name> {
  const [work, key] = [useWork(name), JSON.stringify(subject)];
  const [startedOn, setStartedOn] = useState<string>();
  useLayoutEffect(work.clear, [key]);
  const start: Work<Name>["start"] = (...inputs) => {
    setStartedOn(key);
    work.start(...inputs);
  };
  return startedOn === key ? { ...work, start } : { start, clear: work.clear, cancel: work.cancel };
}
