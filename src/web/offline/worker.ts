import { clientsClaim, type WorkboxPlugin } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst, NetworkOnly } from "workbox-strategies";
import type { OfflinePlan } from "../../site/app-files.ts";
import { syncDays } from "./days.ts";

// The service worker. Whatever can change comes from the network while that works, so that a retraction is seen.

/** `publish` and `serve` define this in a line that they put before the built script. */
declare const OFFLINE: OfflinePlan;

/** The project is compiled with a page's types, which lack these parts of a service worker's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
};

/** After this long without an answer, a copy is shown. */
const PATIENCE_SECONDS = 3;

const { scope } = self.registration;
const PREFIX = `puzzlewright ${scope} `;
const [DAYS_CACHE, ATLAS_CACHE] = [`${PREFIX}days`, `${PREFIX}atlas ${OFFLINE.atlas}`];

function matchPath(pattern: RegExp): (options: { url: URL }) => boolean {
  return ({ url: { origin, pathname } }) => {
    const address = origin + pathname;
    return address.startsWith(scope) && pattern.test(address.slice(scope.length));
  };
}

/** Makes a host that is down or overloaded count as no network. */
const rejectHostErrors: WorkboxPlugin = {
  async fetchDidSucceed({ response }) {
    if (response.status >= 500 || response.status === 429) throw new Error(`status ${response.status}`);
    return response;
  },
};

const followChanges: WorkboxPlugin = {
  async fetchDidSucceed({ request, response, event }) {
    if (response.status === 404) await (await caches.open(DAYS_CACHE)).delete(request, { ignoreVary: true });
    else if (request.url === `${scope}api/site`)
      event.waitUntil(syncDays(DAYS_CACHE, response.clone(), OFFLINE.edition).catch(() => {}));
    return response;
  },
};

const markCopy: WorkboxPlugin = {
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
    cachedResponse && request.url === `${scope}api/site`
      ? new Response(JSON.stringify({ ...(await cachedResponse.json()), isCopy: true }))
      : cachedResponse,
};

/** A day's page is never kept. Without a network, a shared link to one opens that day in the app. */
const openDayInApp: WorkboxPlugin = {
  handlerDidError: async ({ request }) =>
    Response.redirect(`${scope}#/day/${new URL(request.url).pathname.split("/").at(-2)}`),
};

// The browser's own request is passed on, so it follows a redirect itself, also to a site's new address. The copy of
// the page is the one that was installed with its assets.
registerRoute(
  matchPath(/^(index\.html)?$/),
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [rejectHostErrors, { handlerDidError: () => matchPrecache("./") }],
  }),
);
registerRoute(matchPath(/^day\/[\d-]{10}\/$/), new NetworkOnly({ plugins: [openDayInApp] }));
registerRoute(
  matchPath(/^api\/(site|daily\/.+)$/),
  new NetworkFirst({
    cacheName: DAYS_CACHE,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    matchOptions: { ignoreVary: true },
    plugins: [rejectHostErrors, followChanges, markCopy],
  }),
);
registerRoute(
  matchPath(/^atlas\.msgpack$/),
  new CacheFirst({ cacheName: ATLAS_CACHE, fetchOptions: { cache: "no-cache" }, matchOptions: { ignoreVary: true } }),
);
precacheAndRoute([...OFFLINE.files]);
clientsClaim();

self.addEventListener("install", (event) => {
  const install = async (): Promise<void> => {
    // Days that fail to load now are fetched at the next visit.
    await syncDays(DAYS_CACHE, await fetch("api/site", { cache: "no-cache" }), OFFLINE.edition).catch(() => {});
    await self.skipWaiting();
  };
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  const isStale = (name: string): boolean => name.startsWith(PREFIX) && name !== DAYS_CACHE && name !== ATLAS_CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name)))));
});
