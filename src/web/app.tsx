import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Site } from "../site/description.ts";
import { Today } from "./pages/today.tsx";
import { Masthead } from "./parts/masthead.tsx";
import { sentence, Trouble, Waiting } from "./parts/messages.tsx";
import { SaveNotice } from "./parts/save-notice.tsx";
import { useLoaded } from "./state/loaded.ts";
import { usePlace } from "./state/place.ts";
import { useRoute } from "./state/route.ts";
import { type PageProps, useSite } from "./state/site.ts";

type Page = ComponentType<PageProps>;

interface Route {
  readonly Page: Page;
  /** The page is of use even if the site's description does not load. */
  readonly standsAlone?: boolean;
  /** The page keeps some of its state in its path, so a new path is not a new page. */
  readonly followsPath?: boolean;
}

/** A page whose code is fetched when it is first opened. */
function lazy(load: () => Promise<Page>): Page {
  let Loaded: Page | undefined;
  return (props) => {
    const { value, error } = useLoaded(load, []);
    Loaded ??= value;
    // A browser remembers that a module failed until the page is reloaded.
    if (error)
      return (
        <Trouble title="This page did not load" onRetry={() => location.reload()}>
          Check your connection.
        </Trouble>
      );
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  };
}

const ROUTES = new Map<string, Route>([
  ["", { Page: Today }],
  ["day", { Page: Today }],
  ["archive", { Page: lazy(async () => (await import("./pages/archive.tsx")).Archive) }],
  ["daily", { Page: lazy(async () => (await import("./pages/play.tsx")).DailyPlay) }],
  ["play", { Page: lazy(async () => (await import("./pages/play.tsx")).LinkedPlay), standsAlone: true }],
  ["learn", { Page: lazy(async () => (await import("./pages/learn.tsx")).Learn), standsAlone: true }],
  [
    "boxes",
    { Page: lazy(async () => (await import("./pages/boxes.tsx")).Boxes), standsAlone: true, followsPath: true },
  ],
  ["challenge", { Page: lazy(async () => (await import("./pages/challenge.tsx")).ChallengePage), standsAlone: true }],
  ["solve", { Page: lazy(async () => (await import("./pages/solve-box.tsx")).SolveBox), standsAlone: true }],
  [
    "studio",
    { Page: lazy(async () => (await import("./studio/studio.tsx")).Studio), standsAlone: true, followsPath: true },
  ],
  [
    "atlas",
    { Page: lazy(async () => (await import("./pages/atlas.tsx")).Atlas), standsAlone: true, followsPath: true },
  ],
  ["progress", { Page: lazy(async () => (await import("./pages/progress.tsx")).Progress), standsAlone: true }],
  ["receipt", { Page: lazy(async () => (await import("./pages/receipts.tsx")).Receipts) }],
  ["contest", { Page: lazy(async () => (await import("./contest/page.tsx")).ContestPage), followsPath: true }],
  ["review", { Page: lazy(async () => (await import("./desk/desk.tsx")).Desk) }],
]);

/** What a page that stands alone is given until the site's description is there. */
const UNKNOWN_SITE: Site = { title: document.title, days: [], takesSubmissions: false };

function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? <Trouble title="This page cannot be shown">{String(error.message ?? error)}</Trouble> : children;
}

export function App(): JSX.Element {
  const [name, ...path] = useRoute();
  const { value: site, error, reload } = useSite();
  const route = ROUTES.get(name);
  const page = route?.followsPath ? name : [name, ...path].join("/");
  const main = usePlace(page);
  return (
    <>
      <SaveNotice />
      <Masthead title={(site ?? UNKNOWN_SITE).title} current={name} />
      <main ref={main} tabIndex={-1}>
        <Boundary key={page}>
          {!route ? (
            <Trouble title="There is no such page">The link may be cut short.</Trouble>
          ) : site || route.standsAlone ? (
            <route.Page site={site ?? UNKNOWN_SITE} path={path} />
          ) : error ? (
            <Trouble title="This page did not load" onRetry={reload}>
              {sentence(error)}
            </Trouble>
          ) : (
            <Waiting />
          )}
        </Boundary>
      </main>
      <footer>
        <p>
          Marupeke is by Naoki Inaba, Wang tiles by Hao Wang, and Mora Jai boxes are from Blue Prince. Stars and times
          come from a model.
        </p>
        <p class="row">
          <a href="#/progress">Your progress</a>
          {site?.takesSubmissions && <a href="#/receipt">Your submissions</a>}
          {site?.takesSubmissions && <a href="#/review">Review desk</a>}
        </p>
      </footer>
    </>
  );
}
