import { createEngine, isMistake } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { CORNER_PLAYERS, playScript } from '../players.ts';

const SIZES = [4, 3, 5];

async function run({ games }: { games: number }): Promise<void> {
  const engine = await createEngine();
  console.log(`\nReasons for the mistakes and blunders of each scripted player's ${games} games`);
  for (const size of SIZES) {
    const counts = new Map<string, number>();
    let total = 0;
    let seed = 1;
    for (const script of Object.values(CORNER_PLAYERS)) {
      for (let count = 0; count < games; count++) {
        const game = playScript(engine, engine.newGame({ size, seed: seed++ }), script);
        for (const { grade, reason } of (await engine.review(game)).moves) {
          if (!isMistake(grade)) continue;
          const kind = reason?.kind ?? 'none';
          counts.set(kind, (counts.get(kind) ?? 0) + 1);
          total++;
        }
      }
    }
    const share = (count: number): string => `${((100 * count) / total).toFixed(0)}%`;
    const kinds = [...counts].sort(([, one], [, other]) => other - one);
    console.log(
      `  ${size}×${size}: ${share(total - (counts.get('none') ?? 0))} of ${total} have one`,
    );
    console.log(`    ${kinds.map(([kind, count]) => `${kind} ${share(count)}`).join(', ')}`);
  }
}

export const benchmark = new Command('reasons')
  .description('how many mistakes get a reason')
  .option('--games <count>', 'for each script and size', number, 20)
  .action(run);
