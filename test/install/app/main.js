import "puzzlewright/element";
import { makeAndVerify } from "./make.js";

globalThis.makeAndVerify = makeAndVerify;
