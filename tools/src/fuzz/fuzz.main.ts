import { program } from 'commander';
import { number } from '../flags.ts';
import { fuzzCalls, fuzzFiles } from './fuzz.ts';
import { fuzzProtocol } from './protocol.ts';

const { seed: first, rounds } = program
  .name('npm run fuzz --')
  .option('--seed <first>', 'the seed of the first round', number, 1)
  .option('--rounds <count>', 'how many rounds', number, 50)
  .parse()
  .opts<{ seed: number; rounds: number }>();

for (let seed = first; seed < first + rounds; seed++) {
  for (const backend of ['wasm', 'ts'] as const) {
    const files = await fuzzFiles({ backend, seed, runs: 5000 });
    const calls = await fuzzCalls({ backend, seed, runs: 300 });
    const protocol = fuzzProtocol({ backend, seed, runs: 2000 });
    console.log(JSON.stringify({ seed, backend, files, calls, protocol }));
  }
}
