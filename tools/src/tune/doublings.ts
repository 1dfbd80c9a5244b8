// Measures how often the AI doubles each tile on the small boards, for `evaluators/small/forecast.ts`.
import { createEngine } from '@kibitz/engine';
import { Command } from 'commander';
import { play } from '../games.ts';
import { FIRST_TUNING_SEED } from '../seeds.ts';

const PLANS = [
  { rows: 2, cols: 4, from: 128, games: 1500 },
  { rows: 3, cols: 3, from: 256, games: 1500 },
  { rows: 3, cols: 4, from: 1024, games: 300 },
];

async function run(): Promise<void> {
  const engine = await createEngine();
  for (const { rows, cols, from, games } of PLANS) {
    const tiles: number[] = [];
    for (let seed = FIRST_TUNING_SEED; tiles.length < games; seed++) {
      tiles.push(
        (await play(engine, engine.newGame({ size: { rows, cols }, goal: null, seed }), {}))
          .maxTile,
      );
    }
    const reaching = (tile: number): number => tiles.filter((each) => each >= tile).length;
    const shares: string[] = [];
    for (let tile = from; reaching(tile) > 0; tile *= 2) {
      shares.push(`${tile}: ${(reaching(2 * tile) / reaching(tile)).toFixed(3)}`);
    }
    console.log(`'${rows}x${cols}': { ${shares.join(', ')} },`);
  }
}

export const doublings = new Command('doublings')
  .description('measure how often the AI doubles each tile on the small boards')
  .action(run);
