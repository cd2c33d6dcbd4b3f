import type { JSX } from "preact";
import type { Site } from "../../site/description.ts";
import { useSetting } from "../state/storage.ts";
import { moveFocus } from "./arrow-keys.ts";
import { Button } from "./buttons.tsx";
import { Icon } from "./icon.tsx";

/** Each group of links gives a label for each page. */
type Labels = Readonly<Record<string, string>>;

const DAILIES: Labels = { "": "Today", archive: "Archive", learn: "Learn" };
const OWN: Labels = { statistics: "Statistics", progress: "Your progress" };
const WORKSHOP: Labels = { boxes: "Boxes", solve: "Solve my box", studio: "Studio", atlas: "Atlas" };

function Links({ labels, current }: { labels: Labels; current: string }): JSX.Element {
  return (
    <>
      {Object.entries(labels).map(([page, label]) => (
        <a key={page} href={`#/${page}`} aria-current={page === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </>
  );
}

function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useSetting("theme", "");
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = theme;
  return (
    <Button onClick={() => setTheme(isDark ? "light" : "dark")}>{`Use the ${isDark ? "light" : "dark"} theme`}</Button>
  );
}

function closeOnLink({ target, currentTarget }: MouseEvent): void {
  if ((target as Element).closest("a")) (currentTarget as HTMLElement).hidePopover();
}

/** The top bar, with the player's pages, and a menu for all the others. `current` is the name of the page shown. */
export function Masthead({ site, current }: { site: Site; current: string }): JSX.Element {
  return (
    <header class="masthead">
      <a class="brand" href="#/">
        <Icon name="back" />
        <img src={new URL("../icon.svg", import.meta.url).href} alt="" width="28" height="28" />
        <span>{site.title}</span>
      </a>
      <nav class="tabs" aria-label="Dailies" onKeyDown={moveFocus}>
        <Links labels={DAILIES} current={current} />
      </nav>
      <a class="button quiet round" href="#/statistics" aria-label="Statistics" title="Statistics">
        <Icon name="bars" />
      </a>
      <button type="button" class="quiet round" popovertarget="menu" aria-label="Menu">
        <Icon name="menu" />
      </button>
      <nav id="menu" class="card" popover="auto" aria-label="All pages" onKeyDown={moveFocus} onClick={closeOnLink}>
        <div>
          <p class="eyebrow">Play</p>
          <Links labels={{ ...DAILIES, ...OWN }} current={current} />
        </div>
        {site.workshop !== false && (
          <div>
            <p class="eyebrow">Workshop</p>
            <Links
              labels={{ ...WORKSHOP, ...(site.takesSubmissions && { review: "Review desk" }) }}
              current={current}
            />
          </div>
        )}
        <ThemeButton />
      </nav>
    </header>
  );
}
