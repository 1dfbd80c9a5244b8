import { parseArgs } from 'node:util';
import { fuzzCalls, fuzzFiles } from './fuzz.ts';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, rounds: { type: 'string', default: '50' } },
});
const first = Number(values.seed);
const rounds = Number(values.rounds);
if (!Number.isInteger(first) || !(rounds >= 1)) {
  console.error('usage: npm run fuzz -- [--seed FIRST] [--rounds COUNT]');
  process.exit(2);
}

for (let seed = first; seed < first + rounds; seed++) {
  for (const backend of ['wasm', 'ts'] as const) {
    const files = await fuzzFiles({ backend, seed, runs: 5000 });
    const calls = await fuzzCalls({ backend, seed, runs: 300 });
    console.log(JSON.stringify({ seed, backend, files, calls }));
  }
}
