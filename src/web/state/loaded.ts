import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: string;
}

/** The outcome of `load`, which runs again when the inputs change. Until it is there, both fields are missing. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const key = JSON.stringify(inputs);
  const [outcome, setOutcome] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setOutcome({ key, value }),
      (error) => isWanted && setOutcome({ key, error: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return outcome.key === key ? outcome : {};
}
