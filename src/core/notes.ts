/** A function that passes each note on to `onNote`, the first time only. */
export function skipRepeats(onNote?: (text: string) => void): (text: string) => void {
  const told = new Set<string>();
  return (text) => {
    if (told.has(text)) return;
    told.add(text);
    onNote?.(text);
  };
}
