import { randomAt, randomTile, STREAM, tileSum } from '../../board/spawn.ts';
import { arraysFor, type Simulator, type SimulatorSettings, seedAfter } from '../simulator.ts';
import { legalMoves, play } from './moves.ts';
import { cells, MOVED, ROOT, setShape, shape } from './shape.ts';

const isOutOfRange = (action: number): boolean => action > 3;

export function newSimulator(settings: SimulatorSettings): Simulator {
  const { count, rows, cols, fourRate } = settings;
  const arrays = arraysFor(settings, (_, Type, length) => new Type(length));
  const { actions, boards, legal, rewards, moves, ended, scores, seeds } = arrays;
  const cellCount = rows * cols;
  /** The games' own boards. As in WASM, writing to `boards` changes no game. */
  const states = new Uint8Array(count * cellCount);
  /** The board of the game whose turn it is. ROOT holds it too, with its padding. */
  const board = new Uint8Array(cellCount);
  setShape(rows, cols);
  const places = board.map((_, cell) => Math.floor(cell / cols) * shape.stride + (cell % cols));

  function pickUp(game: number): void {
    for (let cell = 0; cell < cellCount; cell++) {
      board[cell] = cells[ROOT + places[cell]] = states[game * cellCount + cell];
    }
  }

  function putDown(game: number, mask: number): void {
    for (let cell = 0, at = game * cellCount; cell < cellCount; cell++, at++) {
      states[at] = boards[at] = board[cell];
    }
    legal[game] = mask;
  }

  function spawn(game: number): void {
    const tile = randomTile(board, seeds[game], fourRate);
    board[tile >> 2] = cells[ROOT + places[tile >> 2]] = tile & 3;
  }

  /** Makes a move, adds its tile, and gives its points, or -1 if it is blocked. */
  function move(game: number, direction: number): number {
    const points = play(direction);
    if (points < 0) return points;
    for (let cell = 0; cell < cellCount; cell++) {
      board[cell] = cells[ROOT + places[cell]] = cells[MOVED + places[cell]];
    }
    spawn(game);
    return points;
  }

  function randomMove(game: number, mask: number): number {
    const choices = (mask & 1) + ((mask >> 1) & 1) + ((mask >> 2) & 1) + (mask >> 3);
    let skip = Math.floor(randomAt(seeds[game], tileSum(board), STREAM.move) * choices);
    let direction = -1;
    while (skip >= 0) skip -= (mask >> ++direction) & 1;
    return direction;
  }

  /** Shows the game in hand in the arrays, and replaces it if it has ended. */
  function report(game: number, mask: number, points: number): void {
    rewards[game] = points;
    scores[game] += points;
    ended[game] = Number(mask === 0);
    putDown(game, mask);
    if (mask !== 0) return;
    arrays.finalBoards.set(board, game * cellCount);
    arrays.finalScores[game] = scores[game];
    seeds[game] = seedAfter(seeds[game], count);
    dealGame(game);
  }

  function dealGame(game: number): void {
    board.fill(0);
    cells.fill(0, ROOT, ROOT + shape.boardBytes);
    spawn(game);
    spawn(game);
    scores[game] = 0;
    putDown(game, legalMoves());
  }

  // The shape is set at every call, because other batches and the search share it.
  return {
    ...arrays,
    deal() {
      setShape(rows, cols);
      for (let game = 0; game < count; game++) dealGame(game);
    },
    loadBoards() {
      setShape(rows, cols);
      states.set(boards);
      scores.fill(0);
      for (let game = 0; game < count; game++) {
        seeds[game] = seedAfter(seeds[game], count);
        pickUp(game);
        legal[game] = legalMoves();
      }
    },
    step(skipsEnded) {
      if (actions.some(isOutOfRange)) return false;
      setShape(rows, cols);
      for (let game = 0; game < count; game++) {
        pickUp(game);
        const points = skipsEnded && ended[game] ? -1 : move(game, actions[game]);
        moves[game] = Number(points >= 0);
        report(game, legalMoves(), Math.max(points, 0));
      }
      return true;
    },
    playOut(maxMoves) {
      setShape(rows, cols);
      for (let game = 0; game < count; game++) {
        pickUp(game);
        let mask = legalMoves();
        let points = 0;
        let turn = 0;
        for (; mask !== 0 && turn < maxMoves; turn++) {
          const isGiven = turn === 0 && (mask >> actions[game]) & 1;
          points += move(game, isGiven ? actions[game] : randomMove(game, mask));
          mask = legalMoves();
        }
        moves[game] = turn;
        report(game, mask, points);
      }
    },
    findAfterstates() {
      setShape(rows, cols);
      for (let index = 0; index < 4 * count; index++) {
        if (index % 4 === 0) pickUp(index / 4);
        arrays.afterRewards[index] = Math.max(play(index % 4), 0);
        for (let cell = 0; cell < cellCount; cell++) {
          arrays.afterBoards[index * cellCount + cell] = cells[MOVED + places[cell]];
        }
      }
    },
  };
}
