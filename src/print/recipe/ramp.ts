/** The share of a pool's slowest puzzles that the ramp does not reach for, since they lie far apart. */
const OUTLIER_SHARE = 0.06;

/**
 * `count` of the pool in the order of their times, which rise by as even a ratio as the pool allows. Dynamic
 * programming matches them to a geometric series, with the least squared error in their logarithms.
 */
export function chooseRamp<Timed>(pool: readonly Timed[], count: number, time: (one: Timed) => number): Timed[] {
  const sorted = pool.toSorted((a, b) => time(a) - time(b));
  const logs = sorted.map((one) => Math.log(time(one)));
  const spare = sorted.length - count;
  const [low, high] = [logs[0], logs[sorted.length - 1 - Math.min(spare, Math.round(OUTLIER_SHARE * sorted.length))]];
  // errors[k][skipped] is the least error of places 0 to k, with at most that many puzzles passed over.
  const errors: number[][] = [];
  for (let k = 0; k < count; k++) {
    const target = low + ((high - low) * k) / Math.max(1, count - 1);
    errors.push([]);
    for (let skipped = 0; skipped <= spare; skipped++) {
      const taking = (errors[k - 1]?.[skipped] ?? 0) + (logs[k + skipped] - target) ** 2;
      errors[k].push(Math.min(taking, errors[k][skipped - 1] ?? Infinity));
    }
  }
  const ramp: Timed[] = [];
  for (let [k, skipped] = [count - 1, spare]; k >= 0; k--) {
    skipped = errors[k].indexOf(errors[k][skipped]);
    ramp.push(sorted[k + skipped]);
  }
  return ramp.reverse();
}
