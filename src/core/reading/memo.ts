const MAX_REMEMBERED = 64;

/** Memoises a function of a line for the latest few lines. A reader asks several questions of each line in turn. */
export function rememberLatest<T extends object>(split: (text: string) => T): (text: string) => T {
  let known = new Map<string, T>();
  return (text) => {
    let parts = known.get(text);
    if (!parts) {
      if (known.size === MAX_REMEMBERED) known = new Map();
      parts = split(text);
      known.set(text, parts);
    }
    return parts;
  };
}
