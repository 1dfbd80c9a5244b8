// Fits the model of a player's own chance to build their next tile.
import {
  type Board,
  createEngine,
  DIRECTIONS,
  type Direction,
  type Engine,
  type Game,
  isMarkedDown,
} from '@kibitz/engine';
import { nextTileFor, questionOf, rank, type Study, yoursFeatures } from '@kibitz/engine/internal';
import { Command } from 'commander';
import { mean, median, sum } from 'simple-statistics';
import { lateBoard } from '../careless.ts';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { cellsOf } from '../people/board.ts';
import { moverFor, playAs, playOut, somePerson } from '../people/person.ts';
import { KNOWN_STYLES, someBlend } from '../people/styles.ts';
import { FIRST_TUNING_SEED, pick, seededRandom } from '../seeds.ts';
import { openStudy } from '../study.ts';
import { fitAndWrite, type Sample, someFourRate } from './fit.ts';

const SIZE = { rows: 4, cols: 4 };
const HIDDEN_UNITS = 32;
const PEOPLE = 1200;
const GAMES_EACH = 15;
/** Moves close together have much the same outcome. */
const LOOKS_PER_GAME = 12;
/** Each plays on from any move of a board that is in doubt, its own or someone else's. */
const TRIALS_EACH = 220;
const PLAYS_PER_TRIAL = 3;
/** Its own slips decide the key move, so they are tried too, each beside the better move. */
const SLIPS_SOUGHT = 350;
/** No script is as strong as the best people, so the AI with this share of random moves stands for them. */
const LAPSES = [0.02, 0.01, 0.005, 0.002, 0.001];

const random = seededRandom(FIRST_TUNING_SEED);
let seed = FIRST_TUNING_SEED;

interface Look {
  readonly after: Uint8Array;
  readonly next: number;
  readonly features: readonly number[];
}

/** At the move that was played, or else at any. Nothing, where the outcome is certain. */
function look(
  study: Study,
  board: Board,
  { fourRate, skill }: { fourRate: number; skill: number },
  played?: Direction,
): Promise<Look | undefined> {
  return study(questionOf(board, { fourRate }), (position) => {
    const { moves } = rank(position, random() < 0.15 ? 'normal' : 'fast');
    const move = moves.find(({ direction }) => direction === played) ?? pick(moves, random);
    const after = position.after(move.direction).cells;
    const next = nextTileFor(position.question.grid, null, skill);
    if (move.risk === 1 || after.includes(Math.log2(next))) return undefined;
    return { after, next, features: yoursFeatures(position, move, next, skill) };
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

/** The moves that were played. A game's own score would give its outcome away, so the others' tell the skill. */
async function fromGames(study: Study, games: readonly Game[]): Promise<Sample[]> {
  const samples: Sample[] = [];
  const stride = median(games.map(({ moveCount }) => moveCount)) / LOOKS_PER_GAME;
  for (const game of games) {
    const skill = median(games.filter((other) => other !== game).map(({ score }) => score));
    for (let at = random() * stride; at < game.moveCount; at += 2 * random() * stride) {
      const [{ board, direction }] = game.turns(Math.floor(at), Math.floor(at) + 1);
      const seen = await look(study, board, { ...game.settings, skill }, direction);
      if (seen) samples.push({ features: seen.features, outcome: game.maxTile >= seen.next });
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
  const samples = await fromGames(study, games);

  const skill = median(games.map(({ score }) => score));
  const mover = moverFor(person, SIZE);
  async function tryOut(board: Board, direction?: Direction): Promise<void> {
    const seen = await look(study, board, { fourRate, skill }, direction);
    if (!seen) return;
    const rules = { size: SIZE, fourRate, until: seen.next };
    const playOnce = (): number =>
      Number(playOut(mover, seen.after.slice(), rules, random).isBuilt);
    const outcome = mean(Array.from({ length: PLAYS_PER_TRIAL }, playOnce));
    samples.push({ features: seen.features, outcome });
  }
  for (let trial = 0; trial < TRIALS_EACH; trial++) {
    await tryOut(someBoard(pick(random() < 0.75 ? games : others, random)));
  }
  for (let trial = 0; trial < SLIPS_SOUGHT; trial++) {
    const board = someBoard(pick(games, random));
    const wish = DIRECTIONS[mover(cellsOf(board), random)];
    const { grade, best } = await engine.gradeMove(board, wish, { fourRate, level: 'fast' });
    if (isMarkedDown(grade)) for (const direction of [best, wish]) await tryOut(board, direction);
  }
  return samples;
}

async function run({ scale }: { scale: number }): Promise<void> {
  const engine = await createEngine();
  const study = await openStudy();
  const samples: Sample[] = [];
  const others: Game[] = [];
  for (let count = 0; count < PEOPLE * scale; count++)
    samples.push(...(await fromPerson(engine, study, others)));
  for (const randomShare of LAPSES) {
    for (const fourRate of [0.1, 0.1, 0.5]) {
      const games: Game[] = [];
      while (games.length < GAMES_EACH) {
        games.push(
          await play(engine, engine.newGame({ fourRate, goal: null, seed: seed++ }), {
            randomShare,
          }),
        );
      }
      // Such games are few, so each is looked at several times over.
      for (let round = 0; round < 4; round++) samples.push(...(await fromGames(study, games)));
    }
  }
  fitAndWrite('yours', samples, HIDDEN_UNITS);
}

export const yours = new Command('yours')
  .description("refit a player's own chance, and write it into the engine")
  .option('--scale <factor>', 'of the number of scripted people', number, 1)
  .action(run);
