/** In milliseconds. */
export function cpuTime(action: () => void): number {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each subject's best time. They take turns, so that a busy moment falls on all alike. */
export function leastTimes<T>(subjects: T[], runs: number, action: (subject: T) => void): number[] {
  const rounds = Array.from({ length: runs }, () =>
    subjects.map((subject) => cpuTime(() => action(subject))),
  );
  return subjects.map((_, index) => Math.min(...rounds.map((times) => times[index])));
}

export function printRow(name: string, small: number, large: number, unit: string): void {
  const figures = [small, large].map((value) => `${value.toFixed(2)} ${unit}`.padStart(14));
  console.log(`${name.padEnd(16)}${figures.join('')}${(large / small).toFixed(2).padStart(8)}×`);
}

export function printHeading(title: string, small: string, large: string): void {
  console.log(`\n${title.padEnd(16)}${small.padStart(14)}${large.padStart(14)}    ratio`);
}

/** The least CPU time of each action, in milliseconds, as they take turns. */
export async function leastAsyncTimes(
  actions: readonly (() => Promise<unknown>)[],
  runs: number,
): Promise<number[]> {
  const least = actions.map(() => Infinity);
  for (let run = 0; run < runs; run++) {
    for (const [index, action] of actions.entries()) {
      const start = process.cpuUsage();
      await action();
      const { user, system } = process.cpuUsage(start);
      least[index] = Math.min(least[index], (user + system) / 1000);
    }
  }
  return least;
}
