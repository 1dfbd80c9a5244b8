// Fits the model of a player's own chance to build their next tile.
import { type Board, createEngine, type Engine, type Game, type Size } from '@kibitz/engine';
import { nextTileFor, playerFeatures, questionOf, rank, type Study } from '@kibitz/engine/internal';
import { Argument, Command } from 'commander';
import { mean, median, sum } from 'simple-statistics';
import { lateBoard } from '../careless.ts';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { moverFor, playAs, playOut, somePerson } from '../people/person.ts';
import { KNOWN_STYLES, someBlend } from '../people/styles.ts';
import { FIRST_TUNING_SEED, pick, seededRandom } from '../seeds.ts';
import { openStudy } from '../study.ts';
import { fitAndWrite, type Sample, someFourRate } from './fit.ts';

interface Plan {
  readonly size: Size;
  /** The data files that the AI's chance comes from, but for those whose values are true chances. */
  readonly files: readonly string[];
  readonly people: number;
  /** For each person: their games, the boards that they play on from, and how often from each. */
  readonly games: number;
  readonly trials: number;
  readonly plays: number;
  /** No script is as strong as the best people, so the AI with each share of random moves stands for them. */
  readonly lapses: readonly number[];
}

/** A shape has a player's chance once it has a line here, and has been fitted. */
const PLANS: Record<string, Plan> = {
  '4x4': {
    size: { rows: 4, cols: 4 },
    files: ['late.bin', 'weights.bin', 'fours.bin'],
    people: 600,
    games: 15,
    trials: 90,
    plays: 2,
    lapses: [0.02, 0.01, 0.004],
  },
  // Its games are ten times as long.
  '5x5': {
    size: { rows: 5, cols: 5 },
    files: ['5x5.bin'],
    people: 220,
    games: 9,
    trials: 50,
    plays: 1,
    lapses: [],
  },
};

const HIDDEN_UNITS = 12;
/** Moves close together have much the same outcome. */
const LOOKS_PER_GAME = 6;

const random = seededRandom(FIRST_TUNING_SEED);
let seed = FIRST_TUNING_SEED;

interface Look {
  readonly next: number;
  readonly features: readonly number[];
  /** The board that the best move leaves. */
  readonly after: Uint8Array;
}

function look(
  study: Study,
  board: Board,
  { fourRate, skill }: { fourRate: number; skill: number },
): Promise<Look> {
  return study(questionOf(board, { fourRate }), (position) => {
    const [best] = rank(position, 'normal').moves;
    const next = nextTileFor(position, skill);
    const features = playerFeatures(position, skill, next, best.chance);
    return { next, features, after: position.after(best.direction).cells };
  });
}

/** A board whose tiles add up to the next one, where a move can decide most, or else one near the end. */
function someBoard(game: Game): Board {
  for (let tries = random() < 0.3 ? 20 : 0; tries > 0; tries--) {
    const { board, maxTile } = game.at(Math.floor(random() ** 0.5 * game.moveCount));
    if (sum(board.flat()) >= 2 * maxTile) return board;
  }
  return lateBoard(game, random);
}

/** A game's own score would give its outcome away, so the others' tell the skill. */
async function fromGames(study: Study, games: readonly Game[]): Promise<Sample[]> {
  const samples: Sample[] = [];
  const stride = median(games.map(({ moveCount }) => moveCount)) / LOOKS_PER_GAME;
  for (const game of games) {
    const skill = median(games.filter((other) => other !== game).map(({ score }) => score));
    for (let at = random() * stride; at < game.moveCount; at += 2 * random() * stride) {
      const { board } = game.at(Math.floor(at));
      const { features, next } = await look(study, board, { ...game.settings, skill });
      samples.push({ features, outcome: game.maxTile >= next });
    }
  }
  return samples;
}

/** A person plays on from the best move of some boards, their own or someone else's. */
async function fromPerson(
  engine: Engine,
  study: Study,
  plan: Plan,
  others: Game[],
): Promise<Sample[]> {
  const { size, trials, plays } = plan;
  const styles = random() < 0.7 ? { blend: someBlend(random) } : KNOWN_STYLES;
  const [person, fourRate] = [somePerson(random, styles), someFourRate(random)];
  const games = Array.from({ length: plan.games }, () =>
    playAs(person, engine.newGame({ size, fourRate, goal: null, seed: seed++ })),
  );
  others.push(games[0]);
  // With no AI to stand for stronger players, the long games' own outcomes are all the more needed.
  const samples = plan.lapses.length > 0 ? [] : await fromGames(study, games);

  const skill = median(games.map(({ score }) => score));
  const mover = moverFor(person, size);
  for (let trial = 0; trial < trials; trial++) {
    const game = pick(random() < 0.85 ? games : others, random);
    const board =
      random() < 0.4 ? game.at(Math.floor(random() * game.moveCount)).board : someBoard(game);
    const { next, features, after } = await look(study, board, { fourRate, skill });
    const rules = { size, fourRate, until: next };
    const playOn = (): number => Number(playOut(mover, after.slice(), rules, random).isBuilt);
    samples.push({ features, outcome: mean(Array.from({ length: plays }, playOn)) });
  }
  return samples;
}

async function run(shape: string, { scale }: { scale: number }): Promise<void> {
  const plan = PLANS[shape];
  const { size, files, people, lapses } = plan;
  const engine = await createEngine();
  const study = await openStudy();
  const samples: Sample[] = [];
  const others: Game[] = [];
  for (let count = 0; count < people * scale; count++)
    samples.push(...(await fromPerson(engine, study, plan, others)));
  for (const randomShare of lapses) {
    for (const fourRate of [0.1, 0.5]) {
      const games: Game[] = [];
      while (games.length < plan.games) {
        games.push(
          await play(engine, engine.newGame({ size, fourRate, goal: null, seed: seed++ }), {
            randomShare,
          }),
        );
      }
      // Such games are few, so each is looked at several times over.
      for (let round = 0; round < 8; round++) samples.push(...(await fromGames(study, games)));
    }
  }
  fitAndWrite(`yours ${shape}`, files, samples, HIDDEN_UNITS);
}

export const yours = new Command('yours')
  .description("refit a player's own chance, and write it into the engine")
  .addArgument(new Argument('[shape]').choices(Object.keys(PLANS)).default('4x4'))
  .option('--scale <factor>', 'of the number of scripted people', number, 1)
  .action(run);
