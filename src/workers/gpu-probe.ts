import { openGpu } from "../census/gpu/device.ts";

// A program that exits 0 if there is a real GPU. It runs apart, since a driver may print warnings or crash.

const { isSoftware } = await openGpu();
process.exit(isSoftware ? 1 : 0);
