import { openStore } from "../../src/web/state/records/open.ts";

/** The Web Storage interface over a map. `admit` may refuse a write, and `tell` hears of each that changes something. */
function makeStorage(items = new Map(), admit = () => {}, tell = () => {}) {
  return {
    get length() {
      return items.size;
    },
    key: (k) => [...items.keys()][k] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (items.get(key) === value) return;
      admit(key, value);
      items.set(key, value);
      tell(key, value);
    },
    removeItem(key) {
      if (items.delete(key)) tell(key, undefined);
    },
  };
}

/**
 * Storage as Chromium has it. Each tab works on a copy of localStorage, and its writes reach the disk and the other tabs
 * later. Until its own write to a key is confirmed, a tab ignores others' writes to that key. So two tabs can read, change
 * and write one key at once, and the first write is lost.
 */
export class BrowserModel {
  /** While it is set, a write that needs more room fails. */
  isFull = false;
  tabs = [];
  #disk;
  #writes = [];

  constructor(items = {}) {
    this.#disk = new Map(Object.entries(items));
  }

  /** A tab's `store` is replaced when it reloads. Its sessionStorage stays. */
  openTab() {
    const items = new Map(this.#disk);
    const admit = (key, value) => {
      if (this.isFull && value.length > (items.get(key)?.length ?? 0)) throw new DOMException("", "QuotaExceededError");
    };
    const shared = makeStorage(items, admit, (key, value) => this.#writes.push({ tab, key, value }));
    const overflow = makeStorage();
    const load = () => openStore("/", { shared: () => shared, overflow: () => overflow });
    const tab = { items, reload: () => (tab.store = load()) };
    this.tabs.push(tab);
    tab.reload();
    return tab;
  }

  /** Lets the oldest write arrive, with its storage event. */
  deliver() {
    const { tab: writer, key, value } = this.#writes.shift() ?? {};
    const others = this.tabs.filter(
      (tab) => tab !== writer && !this.#writes.some((w) => w.tab === tab && w.key === key),
    );
    if (!writer) return;
    for (const items of [this.#disk, ...others.map((tab) => tab.items)]) {
      if (value === undefined) items.delete(key);
      else items.set(key, value);
    }
    for (const tab of others) tab.store.refresh();
  }

  settle() {
    for (let k = 0; this.#writes.length > 0; k++) {
      if (k > 2000) throw new Error("the tabs never stop writing");
      this.deliver();
    }
  }
}
