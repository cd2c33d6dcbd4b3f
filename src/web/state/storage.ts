import { useState } from "preact/hooks";
import { makeFingerprint } from "../../core/contract/grade.ts";

// Each value is stored after a hash of itself, so that damage is noticed. Sites that share a host keep apart by path.

const HASH_LENGTH = 8;

function makeStorageKey(name: string): string {
  return `puzzlewright/1 ${location.pathname.replace(/index\.html$/, "")} ${name}`;
}

function sealText(text: string): string {
  return makeFingerprint("saved", text).slice(0, HASH_LENGTH) + text;
}

export function recall<T>(name: string): { readonly value?: T; readonly isDamaged?: boolean } {
  let stored: string | null;
  try {
    stored = localStorage.getItem(makeStorageKey(name));
  } catch {
    return {};
  }
  if (stored === null) return {};
  const text = stored.slice(HASH_LENGTH);
  return stored === sealText(text) ? { value: JSON.parse(text) } : { isDamaged: true };
}

/** False if the browser has no room, or allows no storage. */
export function keep(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(makeStorageKey(name), sealText(JSON.stringify(value)));
    return true;
  } catch {
    return false;
  }
}

export function useSetting<T>(name: string, usual: T, isKept = true): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (isKept ? recall<T>(name).value : undefined) ?? usual);
  const change = (next: T): void => {
    if (isKept) keep(name, next);
    setValue(next);
  };
  return [value, change];
}
