// Fits the model of the AI's chance to build an endgame's twin, for where no table has it.
import { createEngine, twinWanted } from '@kibitz/engine';
import { buildsFeatures, questionOf, rank } from '@kibitz/engine/internal';
import { Command } from 'commander';
import { playEndgame, someTrials } from '../endgames.ts';
import { number } from '../flags.ts';
import { FIRST_TUNING_SEED, pick, seededRandom } from '../seeds.ts';
import { openStudy } from '../study.ts';
import { fitAndWrite, type Sample, someFourRate } from './fit.ts';

const ENDGAMES = 6000;
const TRIALS_EACH = 10;
const HIDDEN_UNITS = 16;

async function run({ scale }: { scale: number }): Promise<void> {
  const engine = await createEngine();
  const study = await openStudy();
  const random = seededRandom(FIRST_TUNING_SEED);
  let seed = FIRST_TUNING_SEED;
  const samples: Sample[] = [];
  for (let count = 0; count < ENDGAMES * scale; count++) {
    const fourRate = random() < 0.6 ? 0.1 : someFourRate(random);
    const trials = await someTrials(engine, { fourRate, seed: seed++, count: TRIALS_EACH }, random);
    for (const { board, direction } of trials) {
      const level = pick(['fast', 'normal'] as const, random);
      const features = await study(questionOf(board, { fourRate }), (position) => {
        const move = rank(position, level).moves.find((each) => each.direction === direction);
        const tile = twinWanted(board) ?? 0;
        const isBuilt = twinWanted(engine.slide(board, direction)?.board ?? board) !== tile;
        return (
          move && !move.exact && move.risk < 1 && !isBuilt && buildsFeatures(position, tile, move)
        );
      });
      if (!features) continue;
      const start = engine.newGame({ board, fourRate, goal: null, seed: seed++ }).move(direction);
      samples.push({ features, outcome: (await playEndgame(engine, start)).isBuilt });
    }
  }
  fitAndWrite('builds', samples, HIDDEN_UNITS);
}

export const builds = new Command('builds')
  .description("refit the chance to build an endgame's twin, and write it into the engine")
  .option('--scale <factor>', 'of the number of endgames', number, 1)
  .action(run);
