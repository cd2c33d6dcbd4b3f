import { setTimeout } from "node:timers/promises";

const [DAY, LONGEST_FILE] = [86_400_000, 6 * 60_000];

/** For tests that share today with another process. If the day could turn over while they run, this waits for the next. */
export async function avoidMidnight() {
  const left = DAY - (Date.now() % DAY);
  if (left < LONGEST_FILE) await setTimeout(left + 1000);
}
