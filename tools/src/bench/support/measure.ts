/** This process's CPU time for an action, in milliseconds. */
export async function cpuTime(action: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each subject's measurements. They take turns, so that a busy moment falls on all alike. */
export async function interleave<Subject, Figure>(
  subjects: readonly Subject[],
  runs: number,
  measure: (subject: Subject) => Figure | Promise<Figure>,
): Promise<Figure[][]> {
  const figures: Figure[][] = subjects.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, subject] of subjects.entries()) figures[index].push(await measure(subject));
  }
  return figures;
}

/** Each subject's least CPU time for an action, in milliseconds. */
export async function leastTimes<Subject>(
  subjects: readonly Subject[],
  runs: number,
  action: (subject: Subject) => unknown,
): Promise<number[]> {
  const times = await interleave(subjects, runs, (subject) => cpuTime(() => action(subject)));
  return times.map((ofSubject) => Math.min(...ofSubject));
}

export function printRow(name: string, small: number, large: number, unit: string): void {
  const figures = [small, large].map((value) => `${value.toFixed(2)} ${unit}`.padStart(14));
  console.log(`${name.padEnd(16)}${figures.join('')}${(large / small).toFixed(2).padStart(8)}×`);
}

export function printHeading(title: string, small: string, large: string): void {
  console.log(`\n${title.padEnd(16)}${small.padStart(14)}${large.padStart(14)}    ratio`);
}
