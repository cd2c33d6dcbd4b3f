import type { Settings } from "../../core/contract/options.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { readDraft } from "../state/records/drafts.ts";
import { addCompletion, stampStrip } from "../state/records/strips.ts";
import { type Kind, Store } from "../state/store.ts";
import type { Reply } from "../work/serve.ts";
import type { Found } from "../work/studio-tasks.ts";
import { chooseSheet, identifySheet, paintDraft } from "./draft-edits.ts";

/** How many completions one search looks for. */
export const COMPLETIONS_A_SEARCH = 6;

export interface Search {
  /** Stands for the draft and the settings. An error is true only while they stay the same. */
  readonly subject: string;
  readonly found: number;
  /** Set while it runs. */
  readonly progress?: string;
  readonly error?: string;
}

/** By the id of its draft. */
export const SEARCH: Kind<Search> = { name: "search" };

/**
 * The searches for completions, at most one to a draft and each in a worker. They belong to no page, and they put what
 * they find straight into the store, so they go on while the setter works on another draft or plays.
 */
export class Searches {
  /** How each search stands. It lives in memory alone. */
  readonly states: Store = new Store();
  readonly #store: Store;
  readonly #open: () => Worker;
  readonly #isSetterBusy: () => boolean;
  readonly #workers = new Map<string, Worker>();
  #spare?: Worker;

  constructor(store: Store, open: () => Worker, isSetterBusy: () => boolean) {
    [this.#store, this.#open, this.#isSetterBusy] = [store, open, isSetterBusy];
  }

  /** Loads a worker, so that the next search does not wait for one. */
  prepare(): void {
    if (this.#spare) return;
    this.#spare = this.#open();
    this.#spare.onerror = () => (this.#spare = undefined);
  }

  /** Finishes `draft`. The first completion also goes on the board, unless the setter has gone on working there. */
  start(id: string, draft: Puzzle, requests: readonly Settings[], subject: string): void {
    const store = this.#store;
    this.stop(id);
    if (!readDraft(store, id)) paintDraft(store, id, { puzzle: draft });
    const [worker, search, untouched] = [
      this.#spare ?? this.#open(),
      stampStrip(store, id),
      readDraft(store, id)?.stamp,
    ];
    this.#spare = undefined;
    this.#workers.set(id, worker);
    let found = 0;
    const report = (state: Partial<Search>): void => this.states.write(SEARCH, id, { subject, found, ...state });
    const receive = ({ puzzle, techniques }: Found): void => {
      addCompletion(store, id, identifySheet({ puzzle, draft }), { search, puzzle, draft, techniques });
      if (found++ === 0 && readDraft(store, id)?.stamp === untouched && !this.#isSetterBusy())
        chooseSheet(store, id, { puzzle, draft });
    };
    const end = (error?: string): void => {
      this.#release(id, !error);
      report({ error });
    };
    worker.onerror = () => end("the solver did not load. Check your connection.");
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (this.#workers.get(id) !== worker) return;
      if (!readDraft(store, id)) return this.stop(id);
      if (!("progress" in data)) return end("error" in data ? data.error : undefined);
      if (data.value) receive(data.value as Found);
      report({ progress: data.progress });
    };
    report({ progress: "" });
    worker.postMessage(["finish", draft.family, requests.map((one) => ({ ...one, count: COMPLETIONS_A_SEARCH }))]);
  }

  /** What the search has found stays. */
  stop(id: string): void {
    this.#release(id, false);
    this.states.remove(SEARCH, id);
  }

  #release(id: string, isReusable: boolean): void {
    const worker = this.#workers.get(id);
    this.#workers.delete(id);
    if (isReusable && !this.#spare) this.#spare = worker;
    else worker?.terminate();
  }
}
