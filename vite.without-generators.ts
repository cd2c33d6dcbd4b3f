import type { Plugin } from "vite";

/**
 * Leaves the generators and repairs out of a script that never runs them. The app generates in its worker, which is
 * bundled apart, and a page needs only the generators' options. A bundler cannot drop them itself, since they are
 * members of their family's object.
 */
export const withoutGenerators: Plugin = {
  name: "without-generators",
  enforce: "pre",
  load(id) {
    if (/families\/\w+\/generate\/generate\.ts$/.test(id))
      return 'import { OPTIONS } from "./request.ts"; export const generator = { options: OPTIONS };';
    if (/families\/\w+\/\w+\/repair\.ts$/.test(id)) return "export const [repair, REPAIR_OPTIONS] = [];";
    return undefined;
  },
};
