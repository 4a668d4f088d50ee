const SMALL = 2500;
const FACTOR = 8;
/** Against as much input in small pieces, linear work takes the same time and quadratic work `FACTOR` times as long. */
const MOST_EXCESS = 3.5;
/** Milliseconds. What is quicker than this at the larger size is not quadratic, and too quick to compare. */
const NEGLIGIBLE = 40;

async function cpuTime(work: () => unknown, times: number): Promise<number> {
  const before = process.threadCpuUsage();
  for (let left = times; left > 0; left--) await work();
  const { user, system } = process.threadCpuUsage(before);
  return (user + system) / 1000;
}

/** Says how the time grows, if that is faster than the input does. Noise is ruled out by trying again. */
export async function excessGrowth(prepare: (n: number) => () => unknown): Promise<string | undefined> {
  const [small, large] = [prepare(SMALL), prepare(SMALL * FACTOR)];
  let [short, long] = [Infinity, Infinity];
  for (let round = 1; round <= 3; round++) {
    long = Math.min(long, await cpuTime(large, 1));
    if (long < NEGLIGIBLE) return undefined;
    short = Math.min(short, await cpuTime(small, FACTOR));
    if (round > 1 && long < short * MOST_EXCESS) return undefined;
  }
  return `${Math.round(long)} ms, against ${Math.round(short)} ms for as much input in ${FACTOR} pieces`;
}
