import { readFile } from 'node:fs/promises';
import { createEngine } from '../../src/index.ts';

/** An engine that lacks some data files, and the list of those that it asks for. */
export function engineWithout(...absent) {
  const asked = [];
  const data = (name) => {
    asked.push(name);
    if (absent.includes(name)) throw new Error('it is not here');
    return readFile(new URL(`../../data/${name}`, import.meta.url));
  };
  return createEngine({ data }).then((lesser) => ({ lesser, asked }));
}
