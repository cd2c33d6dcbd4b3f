import { render } from "preact";
import { App } from "./app.tsx";
import { startOutbox } from "./contest/outbox.ts";
import { openStore } from "./state/records/open.ts";
import { StoreContext } from "./state/storage.ts";
import "./style/fonts.css";
import "./style/app.css";

const store = openStore(location.pathname, { shared: () => localStorage, overflow: () => sessionStorage });
// A page in the back-forward cache hears no storage events, so it catches up when it is shown again.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => store.refresh());
addEventListener("pagehide", () => store.handOver());
startOutbox(store);

document.getElementById("unloaded")?.remove();
render(
  <StoreContext.Provider value={store}>
    <App />
  </StoreContext.Provider>,
  document.body,
);

// Keeping the site for offline use can wait until the page is up. Without HTTPS a browser does not offer it.
addEventListener("load", () => navigator.serviceWorker?.register("offline.js").catch(() => {}));
