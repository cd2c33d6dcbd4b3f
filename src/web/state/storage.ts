import { type Context, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Store } from "./store.ts";

/** The site's store. A board on someone else's page has none. */
export const StoreContext: Context<Store | undefined> = createContext<Store | undefined>(undefined);

/** The site's store, or else one of the component's own that saves nothing. */
export function useStore(isKept = true): Store {
  const [site, [own]] = [useContext(StoreContext), useState(() => new Store())];
  return (isKept && site) || own;
}

/** What `select` reads from the store. The component is drawn again when that changes, in this tab or another. */
export function useStored<T>(store: Store, select: () => T): T {
  const [, redraw] = useState({});
  const value = select();
  const latest = useRef({ select, value });
  latest.current = { select, value };
  useLayoutEffect(() => {
    const check = (): void => {
      if (JSON.stringify(latest.current.select()) !== JSON.stringify(latest.current.value)) redraw({});
    };
    // A child's effect runs before this one, and may have written already.
    check();
    return store.subscribe(check);
  }, [store]);
  return value;
}

/** A preference. The last one to be set stands. */
export function useSetting<T>(name: string, usual: T): [T, (value: T) => void] {
  const store = useStore();
  return [useStored(store, () => store.read<T>({ name })) ?? usual, (value) => store.write({ name }, undefined, value)];
}
