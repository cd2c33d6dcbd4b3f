import type { JSX } from "preact";
import { useSetting } from "../state/storage.ts";
import { moveFocus } from "./arrow-keys.ts";

const MENU = {
  "": "Today",
  archive: "Archive",
  boxes: "Boxes",
  solve: "Solve my box",
  studio: "Studio",
  atlas: "Atlas",
};

function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useSetting("theme", "");
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = theme;
  return (
    <button
      type="button"
      class="quiet theme"
      aria-label={`Use the ${isDark ? "light" : "dark"} theme`}
      onClick={() => setTheme(isDark ? "light" : "dark")}
    >
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}

/** `current` is the name of the page that is shown. */
export function Masthead({ title, current }: { title: string; current: string }): JSX.Element {
  return (
    <header class="masthead">
      <a class="brand" href="#/">
        <img src={new URL("../icon.svg", import.meta.url).href} alt="" width="28" height="28" />
        <span>{title}</span>
      </a>
      <nav aria-label="Pages" onKeyDown={moveFocus}>
        {Object.entries(MENU).map(([page, label]) => (
          <a key={page} href={`#/${page}`} aria-current={page === current ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <ThemeButton />
    </header>
  );
}
