import { Batch } from "../src/batch/batch.ts";
import type { Weeks } from "../src/catalog/calendar/week.ts";
import type { Entry } from "../src/catalog/shapes.ts";
import { planDay } from "../src/core/contract/week.ts";
import { dayAfter, weekdayOf } from "../src/core/days.ts";
import { familyNamed } from "../src/registry.ts";

/** What is wrong with some days of a calendar, found by comparing every two of them: a sentence for each fault. */
export function auditDailies(entries: readonly Entry[], weeks: Weeks, first: string, count: number): string[] {
  const days = Array.from({ length: count }, (_, k) => dayAfter(first, k));
  return Object.entries(weeks).flatMap(([family, week]) => {
    const whole = familyNamed(family);
    const dailies = days.map((day) => {
      const entry = entries.find((one) => one.day === day && one.family === family && one.status === "published");
      if (!entry) return undefined;
      const { settings } = planDay(week, day);
      const traits = whole.traits?.(entry.puzzle, whole.generator.draftOf?.(new Batch(family, settings).order.request));
      const figure = settings.figure ? [`figure:${settings.figure}`] : [];
      return { stars: Number(entry.stars), minutes: Number(entry.minutes), marks: [...(traits ?? []), ...figure] };
    });
    return days.flatMap((day, k) => {
      const [daily, before] = [dailies[k], weekdayOf(day) > 0 ? dailies[k - 1] : undefined];
      if (!daily) return `${family} has a gap on ${day}`;
      const month = dailies.slice(Math.max(0, k - 30), k).flatMap((other) => other?.marks ?? []);
      const shared = daily.marks.find((mark) => month.includes(mark));
      const falls = before && (daily.stars < before.stars || daily.minutes <= before.minutes);
      return [
        ...(shared ? [`${family} of ${day} shares ${shared} with an earlier day of the month`] : []),
        ...(falls ? [`${family} does not rise on ${day}`] : []),
      ];
    });
  });
}
