import { parseArgs } from 'node:util';

/** Runs the benchmarks named on the command line, or all of them. */
export async function runSections(
  sections: Record<string, () => void | Promise<void>>,
): Promise<void> {
  const known = Object.keys(sections);
  const asked = parseArgs({ strict: false, allowPositionals: true }).positionals;
  if (asked.some((name) => !known.includes(name))) {
    console.error(`The benchmarks are ${known.join(', ')}.`);
    process.exit(2);
  }
  for (const name of asked.length > 0 ? asked : known) await sections[name]();
}
