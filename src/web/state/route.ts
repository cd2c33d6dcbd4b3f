import { useLayoutEffect, useState } from "preact/hooks";

/** Goes to an address within the app. With `replaces`, Back skips the address that is left. */
export function navigate(hash: string, { replaces = false } = {}): void {
  if (replaces) location.replace(hash);
  else location.assign(hash);
  // The browser's own event comes later, perhaps after the next keystroke.
  dispatchEvent(new Event("hashchange"));
}

/** The words of the address: the page's name, and then its path. */
export function useRoute(): string[] {
  const [, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return location.hash.replace(/^#\/?/, "").split("/");
}
