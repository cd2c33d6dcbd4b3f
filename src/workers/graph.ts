export { prepareGraph as default } from "../census/gpu/graph.ts";
