import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { CREDITS, type Site } from "../site/description.ts";
import { AnswerNotices } from "./contest/answer-notices.tsx";
import { Today } from "./pages/today.tsx";
import { BackupOffer } from "./parts/backup-offer.tsx";
import { Masthead } from "./parts/masthead.tsx";
import { sentence, Trouble, Waiting } from "./parts/messages.tsx";
import { SaveNotice } from "./parts/save-notice.tsx";
import { useLoaded } from "./state/loaded.ts";
import { usePlace } from "./state/place.ts";
import { useRoute } from "./state/route.ts";
import { type PageProps, useSite } from "./state/site.ts";

type Page = ComponentType<PageProps>;

/** A page whose code is fetched when it is first opened. */
function lazy<Name extends string>(load: () => Promise<Record<Name, Page>>, name: Name): Page {
  let Loaded: Page | undefined;
  return (props) => {
    const { value, error } = useLoaded(load, []);
    Loaded ??= value?.[name];
    // A browser remembers that a module failed until the page is reloaded.
    if (error)
      return (
        <Trouble title="This page did not load" onRetry={() => location.reload()}>
          Either the connection failed, or the site has been updated since you opened it.
        </Trouble>
      );
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  };
}

const PAGES = new Map<string, Page>([
  ["", Today],
  ["day", Today],
  ["archive", lazy(() => import("./pages/archive.tsx"), "Archive")],
  ["statistics", lazy(() => import("./pages/statistics.tsx"), "Statistics")],
  ["daily", lazy(() => import("./pages/play.tsx"), "DailyPlay")],
  ["play", lazy(() => import("./pages/play.tsx"), "LinkedPlay")],
  ["learn", lazy(() => import("./pages/learn.tsx"), "Learn")],
  ["boxes", lazy(() => import("./pages/boxes.tsx"), "Boxes")],
  ["challenge", lazy(() => import("./pages/challenge.tsx"), "ChallengePage")],
  ["room", lazy(() => import("./pages/challenge.tsx"), "RoomPage")],
  ["solve", lazy(() => import("./pages/solve-box.tsx"), "SolveBox")],
  ["studio", lazy(() => import("./studio/studio.tsx"), "Studio")],
  ["atlas", lazy(() => import("./pages/atlas.tsx"), "Atlas")],
  ["progress", lazy(() => import("./pages/progress.tsx"), "Progress")],
  ["receipt", lazy(() => import("./studio/receipts.tsx"), "Receipts")],
  ["contest", lazy(() => import("./contest/page.tsx"), "ContestPage")],
  ["review", lazy(() => import("./desk/desk.tsx"), "Desk")],
]);

/** The pages for setters and researchers that need no server. A site's owner can leave them out, with the desk. */
const WORKSHOP = ["boxes", "challenge", "room", "solve", "studio", "atlas"];
/** The pages that are of use even if the site's description does not load. */
const STANDS_ALONE = ["play", "learn", "progress", "statistics", "contest", ...WORKSHOP];
/** The pages that keep some of their state in their path, so that a new path is not a new page. */
const FOLLOWS_PATH = ["boxes", "studio", "atlas", "contest"];
/** The lists, on which the export is offered at the top. Elsewhere the offer would push a board aside. */
const LISTS = ["", "day", "archive", "boxes"];

/** What a page that stands alone is given until the site's description is there. */
const UNKNOWN_SITE: Site = { title: document.title, timeZone: "UTC", days: [], takesSubmissions: false };

function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? (
    <Trouble title="This page cannot be shown">{sentence(String(error.message ?? error))}</Trouble>
  ) : (
    children
  );
}

export function App(): JSX.Element {
  const [name, ...path] = useRoute();
  const { value: site, error, reload } = useSite();
  const hasWorkshop = site?.workshop !== false;
  const Shown = hasWorkshop || ![...WORKSHOP, "review"].includes(name) ? PAGES.get(name) : undefined;
  const page = FOLLOWS_PATH.includes(name) ? name : [name, ...path].join("/");
  const main = usePlace(page);
  return (
    <>
      <SaveNotice />
      <Masthead site={site ?? UNKNOWN_SITE} current={name} />
      <main ref={main} tabIndex={-1}>
        {LISTS.includes(name) && <BackupOffer />}
        {/* A contest's page shows these in its own place. */}
        {name !== "contest" && <AnswerNotices />}
        <Boundary key={page}>
          {!Shown ? (
            <Trouble title="There is no such page">The link may be cut short.</Trouble>
          ) : site || STANDS_ALONE.includes(name) ? (
            <Shown site={site ?? UNKNOWN_SITE} path={path} />
          ) : error ? (
            <Trouble title="This page did not load" onRetry={reload}>
              {sentence(error)}
            </Trouble>
          ) : (
            <Waiting />
          )}
        </Boundary>
        {!LISTS.includes(name) && name !== "progress" && <BackupOffer />}
      </main>
      <footer>
        <p>{CREDITS}</p>
        <p class="row">
          <a href="#/progress">Your progress</a>
          {site?.takesSubmissions && hasWorkshop && <a href="#/receipt">Your submissions</a>}
          {site?.takesSubmissions && hasWorkshop && <a href="#/review">Review desk</a>}
        </p>
      </footer>
    </>
  );
}
