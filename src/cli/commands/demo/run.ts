import { dirname, join } from "node:path";
import { Catalog, fill, PublicView } from "../../../catalog/index.ts";
import { describeMinutes } from "../../../core/contract/difficulty.ts";
import { familyNamed } from "../../../registry.ts";
import { PortInUse, type ServeOptions } from "../../../server/serve.ts";
import { defaultDatabaseFile } from "../../../store/database.ts";
import { note, print, terminalPaint } from "../../output.ts";
import { describeRating } from "../catalog/entry-text.ts";
import { startServer, untilStopped } from "../serve/run.ts";

const SIGNATURE = { by: "the demo", why: "to have something to show" };

/** Makes today's puzzles in a database of its own, beside the user's, prints them, and serves them. */
export async function runDemo(flags: Omit<ServeOptions, "onFault">): Promise<void> {
  const catalog = new Catalog(join(dirname(defaultDatabaseFile()), "demo.db"), { onNote: note });
  try {
    note("Making and verifying today's puzzles, in a demo database apart from your catalog.");
    for await (const { family, entry } of fill(catalog, { ...SIGNATURE, days: 1, auto: true })) {
      if (!entry) note(`No fair ${familyNamed(family).title} puzzle could be made. Start again for another try.`);
      if (entry?.status === "verified") await catalog.accept(entry.id, { ...SIGNATURE, duplicate: true });
    }
    for (const daily of await new PublicView(catalog).on(catalog.today)) {
      const { puzzle, date, mode } = daily;
      const { title, view } = familyNamed(puzzle.family);
      await print(
        `\n${title} for ${date}: ${describeRating(daily)}, ${describeMinutes(daily.minutes)}, ${mode}\n\n${view.text(puzzle, undefined, terminalPaint(), {})}\n`,
      );
    }
    const server = await startServer(catalog, flags).catch((error) =>
      error instanceof PortInUse && flags.port === undefined
        ? startServer(catalog, { ...flags, port: 0 })
        : Promise.reject(error),
    );
    await untilStopped(server);
  } finally {
    await catalog.close();
  }
}
