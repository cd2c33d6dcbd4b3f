import { useEffect, useState } from "preact/hooks";

/** What to do about a script that did not load. A site that was published again may have it under another name. */
export const RELOAD_ADVICE = "Check your connection, and then reload the page.";

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: string;
  /** Loads again. The last value stays until there is a new one, even if the attempt fails. */
  reload(): void;
}

/**
 * The outcome of `load`. When the inputs change it runs again, and value and error are missing until it ends. When
 * `revision` changes it runs again as for `reload`.
 */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[], revision?: unknown): Loaded<T> {
  const key = JSON.stringify(inputs);
  const [outcome, setOutcome] = useState<{ key?: string; value?: T; error?: string }>({});
  const [attempts, setAttempts] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setOutcome({ key, value }),
      ({ message }) => isWanted && setOutcome((last) => ({ ...(last.key === key && last), key, error: message })),
    );
    return () => {
      isWanted = false;
    };
  }, [key, attempts, revision]);
  const { value, error } = outcome.key === key ? outcome : {};
  return { value, error, reload: () => setAttempts((count) => count + 1) };
}
