import { Help, type HelpConfiguration } from "commander";

/** The headings of the flags that many commands share. They follow a command's own flags, in this order. */
export const SHARED_GROUPS = { work: "Time and machines:", reading: "Reading the input:" } as const;

const ORDER: readonly string[] = Object.values(SHARED_GROUPS);

export const HELP: HelpConfiguration = {
  groupItems(all, visible, findGroup) {
    const groups = Help.prototype.groupItems(all, visible, findGroup);
    const rank = (heading: string): number => (heading === "Options:" ? -2 : ORDER.indexOf(heading));
    return new Map([...groups].sort(([a], [b]) => rank(a) - rank(b)));
  },
};
