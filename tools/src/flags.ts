import { parseArgs } from 'node:util';
import { InvalidArgumentError } from 'commander';

/** Commander's parser for a flag that takes a number: `.option('--games <count>', '…', number, 5)`. */
export function number(text: string): number {
  if (text.trim() !== '' && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError('It takes a number, 0 or more.');
}

/** Reads `--name value` for each default, as a number where the default is one. */
export function readFlags<Flags extends Record<string, number | string>>(defaults: Flags): Flags {
  const names = Object.keys(defaults);
  try {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
    const flags: Record<string, number | string> = { ...defaults };
    for (const [name, text] of Object.entries(parseArgs({ options }).values)) {
      const value = typeof defaults[name] === 'number' ? Number(text) : String(text);
      if (typeof value === 'number' && !(value >= 0)) {
        throw new Error(`--${name} takes a number, 0 or more, not "${text}"`);
      }
      flags[name] = value;
    }
    return flags as Flags;
  } catch (error) {
    const usage = names.map((name) => `--${name} ${defaults[name]}`).join(' ');
    console.error(`${(error as Error).message}\nThe flags and their defaults: ${usage}`);
    process.exit(2);
  }
}
