// Fits the model of a player's own chance to build their next tile.
import { type Board, createEngine, type Engine, type Game } from '@kibitz/engine';
import {
  afterLoss,
  judge,
  type Loss,
  lossOf,
  nextTileFor,
  playerFeatures,
  predict,
  questionOf,
  type Study,
} from '@kibitz/engine/internal';
import { Command } from 'commander';
import { mean, median, sum } from 'simple-statistics';
import { lateBoard } from '../careless.ts';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { moverFor, playAs, playOut, somePerson } from '../people/person.ts';
import { KNOWN_STYLES, someBlend } from '../people/styles.ts';
import { FIRST_TUNING_SEED, pick, seededRandom } from '../seeds.ts';
import { openStudy } from '../study.ts';
import { fitAndWrite, type Sample, someFourRate } from './fit.ts';

const SIZE = { rows: 4, cols: 4 };
/** The endgame network's values are true chances, so the model does not depend on that file. */
const FILES = ['late.bin', 'weights.bin', 'fours.bin'];
const HIDDEN_UNITS = 12;
const PEOPLE = 600;
const GAMES_EACH = 15;
/** Moves close together have much the same outcome. */
const LOOKS_PER_GAME = 6;
/** Each plays on from the best move of a board, its own or someone else's. */
const TRIALS_EACH = 90;
const PLAYS_PER_TRIAL = 2;
/** In this share of trials it also plays on from a worse move. */
const SLIP_SHARE = 0.25;
/** No script is as strong as the best people, so the AI with this share of random moves stands for them. */
const LAPSES = [0.02, 0.01, 0.004];

const random = seededRandom(FIRST_TUNING_SEED);
let seed = FIRST_TUNING_SEED;

/** What came of a move that was not the best. */
interface Slip {
  readonly features: readonly number[];
  readonly loss: Loss;
  readonly outcome: number;
}

interface Look {
  readonly next: number;
  readonly features: readonly number[];
  /** The board that each move leaves and its loss, best first. */
  readonly moves: readonly { readonly after: Uint8Array; readonly loss: Loss }[];
}

const slips: Slip[] = [];

function look(
  study: Study,
  board: Board,
  { fourRate, skill }: { fourRate: number; skill: number },
): Promise<Look> {
  return study(questionOf(board, { fourRate }), (position) => {
    const { judgements } = judge(position);
    const next = nextTileFor(position, skill);
    const features = playerFeatures(position, skill, next, judgements[0].move.chance);
    const moves = judgements.map(({ move, better }) => ({
      after: position.after(move.direction).cells,
      loss: lossOf(position, move, better),
    }));
    return { next, features, moves };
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

async function fromPerson(engine: Engine, study: Study, others: Game[]): Promise<Sample[]> {
  const styles = random() < 0.7 ? { blend: someBlend(random) } : KNOWN_STYLES;
  const [person, fourRate] = [somePerson(random, styles), someFourRate(random)];
  const games = Array.from({ length: GAMES_EACH }, () =>
    playAs(person, engine.newGame({ fourRate, goal: null, seed: seed++ })),
  );
  others.push(games[0]);
  const samples: Sample[] = [];

  const skill = median(games.map(({ score }) => score));
  const mover = moverFor(person, SIZE);
  for (let trial = 0; trial < TRIALS_EACH; trial++) {
    const game = pick(random() < 0.85 ? games : others, random);
    const board =
      random() < 0.4 ? game.at(Math.floor(random() * game.moveCount)).board : someBoard(game);
    const { next, features, moves } = await look(study, board, { fourRate, skill });
    const rules = { size: SIZE, fourRate, until: next };
    const outcomeOf = (after: Uint8Array): number =>
      mean(
        Array.from({ length: PLAYS_PER_TRIAL }, () =>
          Number(playOut(mover, after.slice(), rules, random).isBuilt),
        ),
      );
    samples.push({ features, outcome: outcomeOf(moves[0].after) });
    const { after, loss } = pick(moves, random);
    if (loss.cost > 0 && random() < SLIP_SHARE)
      slips.push({ features, loss, outcome: outcomeOf(after) });
  }
  return samples;
}

/** `DANGER_POWER` in the coach should be the one with the least error. */
function reportPowers(weights: readonly number[]): void {
  for (const power of [0, 0.2, 0.4, 0.6, 0.8, 1, 1.2]) {
    const errors = slips.map(
      ({ features, loss, outcome }) => afterLoss(predict(weights, features), loss, power) - outcome,
    );
    const squares = mean(errors.map((error) => error ** 2));
    console.log(
      `  a power of ${power}: a mean squared error of ${squares.toFixed(4)}, and too high by ${mean(errors).toFixed(3)}`,
    );
  }
}

async function run({ scale }: { scale: number }): Promise<void> {
  const engine = await createEngine();
  const study = await openStudy();
  const samples: Sample[] = [];
  const others: Game[] = [];
  for (let count = 0; count < PEOPLE * scale; count++)
    samples.push(...(await fromPerson(engine, study, others)));
  for (const randomShare of LAPSES) {
    for (const fourRate of [0.1, 0.5]) {
      const games: Game[] = [];
      while (games.length < GAMES_EACH) {
        games.push(
          await play(engine, engine.newGame({ fourRate, goal: null, seed: seed++ }), {
            randomShare,
          }),
        );
      }
      // Such games are few, so each is looked at several times over.
      for (let round = 0; round < 8; round++) samples.push(...(await fromGames(study, games)));
    }
  }
  reportPowers(fitAndWrite('yours', FILES, samples, HIDDEN_UNITS));
}

export const yours = new Command('yours')
  .description("refit a player's own chance, and write it into the engine")
  .option('--scale <factor>', 'of the number of scripted people', number, 1)
  .action(run);
