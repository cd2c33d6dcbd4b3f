/** The browser reads the file after the click has returned, so its address must last a while. */
const KEPT_MILLISECONDS = 10_000;

export function download(name: string, contents: string | Blob): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
}
