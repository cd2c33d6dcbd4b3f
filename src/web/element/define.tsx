import { render } from "preact";
import { EmbeddedTable } from "./embedded-table.tsx";
import type { PuzzleBoardElement, SolvedDetail } from "./types.ts";

/** The class is made in here, since `HTMLElement` exists only in a browser. */
export function defineBoard(tag: string, styles: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class PuzzleBoard extends HTMLElement implements PuzzleBoardElement {
    static readonly observedAttributes = ["puzzle"];
    readonly #root = this.attachShadow({ mode: "open" });

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
    }

    get puzzle(): string {
      return this.getAttribute("puzzle") ?? "";
    }

    set puzzle(text: string) {
      this.setAttribute("puzzle", text);
    }

    connectedCallback(): void {
      // A property that was set before this script ran hides the accessor.
      if (Object.hasOwn(this, "puzzle")) {
        const { puzzle } = this;
        Reflect.deleteProperty(this, "puzzle");
        this.puzzle = puzzle;
      }
      this.#render();
    }

    disconnectedCallback(): void {
      // A board that is only being moved is connected again by then, and keeps its game.
      queueMicrotask(() => this.#render());
    }

    attributeChangedCallback(): void {
      this.#render();
    }

    /** Rendering nothing stops the clock and ends the worker. */
    #render(): void {
      const onSolved = (detail: SolvedDetail): void => {
        this.dispatchEvent(new CustomEvent("solved", { detail, bubbles: true, composed: true }));
      };
      render(this.isConnected ? <EmbeddedTable text={this.puzzle} onSolved={onSolved} /> : null, this.#root);
    }
  }
  customElements.define(tag, PuzzleBoard);
}
