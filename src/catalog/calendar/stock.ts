import { distanceFromRange, readMinutes } from "../../core/contract/difficulty.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { readOption, type Settings } from "../../core/contract/options.ts";
import type { Catalog } from "../catalog.ts";
import type { Passed } from "../examine.ts";
import { readSealed, selectRows, streamRows, whereRated } from "../rows.ts";
import { isFreeFor } from "../secrecy.ts";
import { readStars } from "../stars.ts";
import { meetsWishes, readWishes } from "../techniques.ts";

type Test = (puzzle: Passed["puzzle"], asked: never) => boolean;

/** These say how to search, and ask nothing of the puzzle. */
const SEARCH_OPTIONS = ["effort", "aim", "seed", "attempts", "timeout"];
/** `findStock` sees to these itself. */
const QUERIED_OPTIONS = ["stars", "keys", "uses", "avoids"];
const SHARED_TESTS: Readonly<Record<string, Test>> = {
  level: ({ grade }, level: string) => grade.level === level,
  minutes: ({ grade }, range: string) => distanceFromRange(grade.minutes, readMinutes(range)) === 0,
};

/**
 * The accepted puzzles, the oldest first, that are fair, are kept for nothing else, and have all that some settings ask
 * for. There are none if the settings ask for something that the family cannot test, such as a draft.
 */
export async function* findStock(
  catalog: Catalog,
  { name: family, generator, review }: WholeFamily,
  settings: Settings,
): AsyncGenerator<{ id: string; passed: Passed }> {
  const tests = { ...SHARED_TESTS, ...review.fits };
  const specs = generator.options.filter(
    ({ name }) => settings[name] !== undefined && !SEARCH_OPTIONS.includes(name) && !QUERIED_OPTIONS.includes(name),
  );
  if (specs.some(({ name }) => !tests[name])) return;
  const asked = specs.map((spec) => [tests[spec.name], readOption(spec, settings[spec.name]) as never] as const);
  const wishes = readWishes(settings, family);
  const { stars = "fair", keys } = settings as { stars?: number; keys?: number };
  const stock = whereRated(selectRows(catalog.database), readStars(stars), keys)
    .where((row) => row.and({ status: "accepted", family, outdated: 0 }))
    .where(isFreeFor("fill", catalog));
  for await (const row of streamRows(stock)) {
    const passed = readSealed(row);
    if (!passed) catalog.reportDamage(row.id);
    else if (
      asked.every(([test, value]) => test(passed.puzzle, value)) &&
      (!wishes || meetsWishes(passed.puzzle, wishes))
    )
      yield { id: row.id, passed };
  }
}
