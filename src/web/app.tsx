import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import type { Site } from "../site/site.ts";
import { Archive } from "./pages/archive.tsx";
import { Learn } from "./pages/learn.tsx";
import { DailyPlay, LinkedPlay } from "./pages/play.tsx";
import { Today } from "./pages/today.tsx";
import { Trouble, Waiting } from "./parts/messages.tsx";
import { useLoaded } from "./state/loaded.ts";
import { loadSite, type PageProps } from "./state/site.ts";
import { useSetting } from "./state/storage.ts";

type Page = ComponentType<PageProps>;

function lazy(load: () => Promise<Page>): Page {
  return (props) => {
    const { value: Loaded, error } = useLoaded(load, []);
    if (error) return <Trouble title="This page did not load">Check your connection, and reload.</Trouble>;
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  };
}

const PAGES = new Map<string, Page>([
  ["", Today],
  ["day", Today],
  ["archive", Archive],
  ["daily", DailyPlay],
  ["play", LinkedPlay],
  ["learn", Learn],
  ["boxes", lazy(async () => (await import("./pages/boxes.tsx")).Boxes)],
  ["solve", lazy(async () => (await import("./pages/solve-box.tsx")).SolveBox)],
  ["studio", lazy(async () => (await import("./studio/studio.tsx")).Studio)],
  ["atlas", lazy(async () => (await import("./pages/atlas.tsx")).Atlas)],
  ["review", lazy(async () => (await import("./desk/desk.tsx")).Desk)],
]);

const MENU = {
  "": "Today",
  archive: "Archive",
  boxes: "Boxes",
  solve: "Solve my box",
  studio: "Studio",
  atlas: "Atlas",
};

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}

function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? <Trouble title="This page cannot be shown">{String(error.message ?? error)}</Trouble> : children;
}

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

export function App(): JSX.Element {
  const hash = useHash();
  const [name, ...path] = hash.replace(/^#\/?/, "").split("/");
  const { value, error } = useLoaded(loadSite, []);
  const site: Site | undefined =
    value ?? (error ? { title: document.title, days: [], takesSubmissions: false } : undefined);
  const [main, first] = [useRef<HTMLElement>(null), useRef(hash)];
  useEffect(() => {
    if (hash === first.current) return;
    first.current = "left";
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [hash]);
  const Shown = PAGES.get(name);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src={new URL("./icon.svg", import.meta.url).href} alt="" width="28" height="28" />
          <span>{site?.title ?? document.title}</span>
        </a>
        <nav aria-label="Pages">
          {Object.entries(MENU).map(([page, label]) => (
            <a key={page} href={`#/${page}`} aria-current={page === name ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main ref={main} tabIndex={-1}>
        {error && (
          <p class="notice bad" role="alert">
            The daily puzzles did not load. Check your connection, and reload.
          </p>
        )}
        <Boundary key={hash}>
          {!site ? (
            <Waiting />
          ) : Shown ? (
            <Shown site={site} path={path} />
          ) : (
            <Trouble title="There is no such page">The link may be cut short.</Trouble>
          )}
        </Boundary>
      </main>
      <footer>
        <p>
          Marupeke is by Naoki Inaba, Wang tiles by Hao Wang, and Mora Jai boxes are from Blue Prince. Stars and times
          come from a model.
        </p>
        {site?.takesSubmissions && <a href="#/review">Review desk</a>}
      </footer>
    </>
  );
}
