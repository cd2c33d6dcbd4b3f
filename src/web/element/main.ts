import { defineBoard } from "./define.tsx";
import "../style/base.css";
import "../style/playing.css";
import "./element.css";

/** vite.element.config.ts puts the text of all imported style sheets here. */
declare const BUNDLED_STYLES: string;

// A server that renders pages has no registry of elements, and a page may load this script twice.
if (globalThis.customElements && !customElements.get("puzzle-board")) defineBoard("puzzle-board", BUNDLED_STYLES);
