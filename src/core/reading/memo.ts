/** Memoises a function for its `most` latest arguments. The importer asks several questions of each line in turn. */
export function rememberLatest<T extends object, Key = string>(compute: (key: Key) => T, most = 64): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    if (known.size === most && !known.has(key)) known.clear();
    known.set(key, value);
    return value;
  };
}
