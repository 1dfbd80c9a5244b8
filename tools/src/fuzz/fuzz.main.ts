import { readFlags } from '../flags.ts';
import { fuzzCalls, fuzzFiles } from './fuzz.ts';

const { seed: first, rounds } = readFlags({ seed: 1, rounds: 50 });

for (let seed = first; seed < first + rounds; seed++) {
  for (const backend of ['wasm', 'ts'] as const) {
    const files = await fuzzFiles({ backend, seed, runs: 5000 });
    const calls = await fuzzCalls({ backend, seed, runs: 300 });
    console.log(JSON.stringify({ seed, backend, files, calls }));
  }
}
