import { createEngine } from '@kibitz/engine';
import { Command } from 'commander';
import { mean } from 'simple-statistics';
import { play } from '../games.ts';

async function run(): Promise<void> {
  const engine = await createEngine();
  const edges = [0, 0.5, 0.7, 0.9, 0.97];
  console.log('\nThe chance shown, and the share of those positions that `fast` lived through');
  for (const [size, games, stretch] of [
    [3, 100, 50],
    [4, 12, 1000],
  ]) {
    const bands = edges.map(() => ({ shown: [] as number[], lived: [] as number[] }));
    for (let seed = 1; seed <= games; seed++) {
      const game = await play(engine, engine.newGame({ size, goal: null, seed }), {});
      const { moves } = await engine.review(game, { level: 'fast' });
      for (const [index, { chance }] of moves.entries()) {
        const band = bands[edges.findLastIndex((edge) => chance >= edge)];
        band.shown.push(chance);
        band.lived.push(moves.length - index > stretch ? 1 : 0);
      }
    }
    const percent = (values: number[]): string => `${(100 * mean(values)).toFixed(1)}%`;
    const cells = bands
      .filter(({ shown }) => shown.length > 0)
      .map(({ shown, lived }) => `${percent(shown)} → ${percent(lived)}`);
    console.log(`  ${size}×${size}, ${games} games, ${stretch} moves on: ${cells.join('   ')}`);
  }
}

export const benchmark = new Command('calibration')
  .description('how far the chance shown can be trusted')
  .action(run);
